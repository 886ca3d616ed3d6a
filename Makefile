PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test check-corpora lint install requirements

## Serve on loopback. Pass options as ARGS="--port 8080".
run: .venv/local.installed
	@exec $(BIN)/masdar serve $(ARGS)

test: .venv/dev.installed
	$(BIN)/pytest $(ARGS)

## The slow checks over whole corpora. MASDAR_MIRROR must name a copy of the sources.
check-corpora: .venv/dev.installed
	$(BIN)/pytest -m corpora $(ARGS)

lint: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

install: .venv/local.installed

## Pin the dependencies again, after a change to pyproject.toml. Needs uv.
requirements:
	uv export --quiet --no-header --no-annotate --no-emit-project --extra local --no-dev --output-file requirements/local.txt
	uv export --quiet --no-header --no-annotate --no-emit-project --extra local --output-file requirements/dev.txt
	$(MAKE) -C layers/core requirements

.venv/%.installed: requirements/%.txt pyproject.toml
	@$(PYTHON) requirements/install.py $*
