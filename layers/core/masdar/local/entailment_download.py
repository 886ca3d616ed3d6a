"""Fetching the entailment model's weights, and turning them into the graph that is run."""

import json
import shutil

from masdar.entailment.model import GRAPH, REPOSITORY, REVISION, TOKENIZER
from masdar.entailment.runner import OnnxEntailment
from masdar.errors import SourceError

_CONFIG, _WEIGHTS = "config.json", "model.safetensors"


def download(model: OnnxEntailment) -> None:
    """The graph appears last and whole, so a download that is stopped leaves the model missing, not damaged."""
    if model.is_present:
        return
    from filelock import FileLock
    from huggingface_hub import hf_hub_download
    from safetensors import safe_open

    from masdar.entailment.graph import build_graph

    fetched = model.folder / "download"
    fetched.mkdir(parents=True, exist_ok=True)
    with FileLock(model.folder / "lock"):  # Another Masdar may be doing the same.
        if not model.is_present:
            try:
                for name in (_CONFIG, TOKENIZER, _WEIGHTS):
                    hf_hub_download(REPOSITORY, name, revision=REVISION, local_dir=fetched)
            except Exception as error:  # the hub's, the HTTP client's or the disk's
                raise SourceError(
                    f"The model {REPOSITORY} could not be fetched from Hugging Face ({type(error).__name__})."
                    " Run `masdar load model` when it can be reached."
                ) from error
            with safe_open(fetched / _WEIGHTS, "np") as weights:
                graph = build_graph(json.loads((fetched / _CONFIG).read_bytes()), weights.get_tensor)
            (fetched / GRAPH).write_bytes(graph.SerializeToString())
            for name in (TOKENIZER, GRAPH):
                (fetched / name).replace(model.folder / name)
        shutil.rmtree(fetched, ignore_errors=True)
