"""An entailment model of the real format, with random weights and a few dozen numbers to a word."""

import json

import numpy as np
from safetensors.numpy import save_file

from masdar.entailment.graph import build_graph
from masdar.entailment.model import GRAPH, TOKENIZER
from masdar.entailment.runner import OnnxEntailment

LABELS = ["entailment", "neutral", "contradiction"]
WORDS = ["[UNK]", "[CLS]", "[SEP]", "deeds", "count", "by", "intentions", "tie", "your", "camel"]
_SIZE = 16
CONFIG = {
    "hidden_size": _SIZE,
    "num_attention_heads": 2,
    "num_hidden_layers": 2,
    "position_buckets": 8,
    "max_position_embeddings": 512,
    "layer_norm_eps": 1e-7,
    "id2label": dict(zip("012", LABELS, strict=True)),
}
_TOKENIZER = {
    "version": "1.0",
    "added_tokens": [],
    "normalizer": {"type": "Lowercase"},
    "pre_tokenizer": {"type": "Whitespace"},
    "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 1], "sep": ["[SEP]", 2]},
    "model": {
        "type": "WordPiece",
        "vocab": {word: number for number, word in enumerate(WORDS)},
        "unk_token": "[UNK]",
        "continuing_subword_prefix": "##",
        "max_input_chars_per_word": 100,
    },
}


def random_weights(always=None):
    """With `always`, a label or the likelihood of each label, that is the model's answer to everything."""
    draw = np.random.default_rng(1)
    layers = [f"deberta.encoder.layer.{number}" for number in range(CONFIG["num_hidden_layers"])]
    dense = ["attention.output.dense", "intermediate.dense", "output.dense"]
    dense += [f"attention.self.{part}_proj" for part in ("query", "key", "value")]
    norms = [f"{layer}.{part}" for layer in layers for part in ("attention.output", "output")]
    shapes = {f"{layer}.{part}": (_SIZE, _SIZE) for layer in layers for part in dense}
    shapes |= {f"{name}.LayerNorm": (_SIZE,) for name in [*norms, "deberta.embeddings", "deberta.encoder"]}
    shapes |= {
        "deberta.embeddings.word_embeddings": (len(WORDS), _SIZE),
        "deberta.encoder.rel_embeddings": (2 * CONFIG["position_buckets"], _SIZE),
        "pooler.dense": (_SIZE, _SIZE),
        "classifier": (3, _SIZE),
    }
    weights = {f"{name}.weight": draw.normal(len(shape) == 1, 0.3, shape) for name, shape in shapes.items()}
    weights |= {f"{name}.bias": draw.normal(0, 0.1, shape[0]) for name, shape in shapes.items()}
    if isinstance(always, str):
        weights["classifier.bias"][LABELS.index(always)] = 50
    elif always:
        weights["classifier.weight"] *= 1e-6
        weights["classifier.bias"] = np.log(always)
    return {name: values.astype(np.float32) for name, values in weights.items()}


def write_repository(folder):
    """The files as the hub has them."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "config.json").write_text(json.dumps(CONFIG))
    (folder / TOKENIZER).write_text(json.dumps(_TOKENIZER))
    save_file(random_weights(), folder / "model.safetensors")


def tiny_model(folder, always=None):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / TOKENIZER).write_text(json.dumps(_TOKENIZER))
    (folder / GRAPH).write_bytes(build_graph(CONFIG, random_weights(always).get).SerializeToString())
    return OnnxEntailment(folder)
