# `sam build` runs these in a copy of this folder.
build-CoreLayer:
	python3 build_layer.py "$(ARTIFACTS_DIR)"

build-ModelLayer:
	python3 build_layer.py "$(ARTIFACTS_DIR)" --model

PIN := uv pip compile --python-version 3.13 --python-platform x86_64-manylinux_2_34 \
	--only-binary :all: --generate-hashes --no-header --no-annotate --quiet

# Run `make -C layers/core requirements` after a change to the dependencies in pyproject.toml.
.PHONY: requirements
requirements:
	$(PIN) ../../pyproject.toml --output-file requirements.txt
	echo huggingface-hub | $(PIN) --group ../../pyproject.toml:model --excludes - --output-file model-requirements.txt
