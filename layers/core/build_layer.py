"""Build a Lambda layer, for python3.13 on x86-64 Linux, from any Python on Linux or macOS.

build_layer.py FOLDER          build the core layer into FOLDER/python
build_layer.py FOLDER --model  build the model function's layer there
build_layer.py --python        print the path of the Python 3.13 that it builds with
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
VERSION = "3.13"
# Lambda's python3.13 runs on glibc 2.34, and pip must be told each older tag.
PLATFORMS = ["manylinux2014_x86_64", *(f"manylinux_2_{minor}_x86_64" for minor in range(17, 35))]
NOT_FOR_LAMBDA = ["cli", "ingest", "local", "__main__.py"]
FOR_THE_MODEL = ["__init__.py", "alias_finder.py", "aliases.py", "errors.py", "aws", "entailment"]
UNUSED = [
    "bin",
    "numpy/**/tests",
    "onnxruntime/quantization",
    "onnxruntime/tools",
    "onnxruntime/transformers",
]
CONDA_INSTALLER = HERE / "masdar" / "local" / "conda_installer.py"


def run(*command: object) -> None:
    subprocess.run([str(word) for word in command], check=True, stdout=sys.stderr)


def has_pip(python: object) -> bool:
    return subprocess.run([str(python), "-m", "pip", "--version"], capture_output=True).returncode == 0


def find_python() -> Path:
    """Bytecode is particular to a version of Python. Where there is no 3.13, one comes from conda-forge."""
    own = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "masdar" / f"python{VERSION}"
    for candidate in (f"python{VERSION}", str(own / "bin" / "python")):
        if (found := shutil.which(candidate)) and has_pip(found):
            return Path(found)
    with tempfile.TemporaryDirectory() as tools:
        run(sys.executable, "-m", "venv", tools)
        run(f"{tools}/bin/python", "-m", "pip", "install", "--quiet", "py-rattler>=0.30")
        run(f"{tools}/bin/python", "-I", CONDA_INSTALLER, own, f"python={VERSION}", "pip")
    return own / "bin" / "python"


def build(site: Path, for_the_model: bool) -> None:
    python = find_python()
    requirements = HERE / ("model-requirements.txt" if for_the_model else "requirements.txt")
    run(
        *(python, "-m", "pip", "install", "--quiet", "--target", site, "-r", requirements),
        *(
            "--require-hashes",
            "--no-deps",
            "--only-binary=:all:",
            "--no-compile",
            "--root-user-action=ignore",
        ),
        *(f"--platform={platform}" for platform in PLATFORMS),
    )
    package = HERE / "masdar"

    def left_out(folder: str, names: list) -> list:
        unwanted = set(names) - set(FOR_THE_MODEL) if for_the_model else NOT_FOR_LAMBDA
        return ["__pycache__", *(unwanted if Path(folder) == package else [])]

    shutil.copytree(package, site / "masdar", ignore=left_out)
    if not for_the_model:
        shutil.copytree(HERE / "ranges", site / "ranges")
    for folder in [found for pattern in UNUSED for found in site.glob(pattern)]:
        shutil.rmtree(folder, ignore_errors=True)
    # Lambda cannot write bytecode, and a zip does not keep the times that ordinary bytecode is checked by.
    run(
        *(python, "-m", "compileall", "-q", "-j0", "--invalidation-mode=unchecked-hash"),
        *("-s", site, "-p", "/opt/python", site),
    )
    run("chmod", "-R", "a+rX", site)  # Lambda reads the files as another user.


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[2:] not in ([], ["--model"]):
        sys.exit(__doc__)
    if sys.argv[1] == "--python":
        print(find_python())
    else:
        build(Path(sys.argv[1]).resolve() / "python", for_the_model=len(sys.argv) == 3)
