"""A DeBERTa-v3 classifier as an 8-bit ONNX graph, built from its published weights.

The graph reads one sequence, so it has no padding and no mask, and a score never depends on another text.
"""

from collections.abc import Callable, Mapping
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper

from masdar.entailment.model import MOST_TOKENS

Array = NDArray[Any]
# With all 127, sums overflow on x86 processors that lack VNNI, and a score would depend on the machine.
_WEIGHT_LEVELS = 63
_RUNTIME_OPERATORS = "com.microsoft"
_FIRST_ROW = np.array([0])


def build_graph(config: Mapping[str, Any], weight: Callable[[str], Array]) -> ModelProto:
    """The graph takes `tokens`, and gives the probability of each of the configuration's labels, under its name."""
    return _Builder(config, weight).model()


class _Builder:
    def __init__(self, config: Mapping[str, Any], weight: Callable[[str], Array]) -> None:
        self._config, self._stored = config, weight
        self._heads: int = config["num_attention_heads"]
        self._head_size: int = config["hidden_size"] // self._heads
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []
        self._names = (f"v{number}" for number in count())

    def model(self) -> ModelProto:
        hidden, layers = self._embedded("tokens"), self._config["num_hidden_layers"]
        distances = _Distances(self.op, self._heads, self._distance_embeddings())
        for layer in range(layers):
            hidden = self._layer(
                f"deberta.encoder.layer.{layer}", hidden, distances, last=layer == layers - 1
            )
        pooled = self.op("Gelu", self._dense("pooler.dense", hidden))
        logits = self.op("MatMul", pooled, self._weight("classifier.weight").T)
        scores = self.op("Softmax", self.op("Add", logits, self._weight("classifier.bias")))
        labels = [label for _, label in sorted(self._config["id2label"].items())]
        self._nodes.append(helper.make_node("Split", [scores], labels, axis=1, num_outputs=len(labels)))
        graph = helper.make_graph(
            self._nodes,
            "entailment",
            [helper.make_tensor_value_info("tokens", TensorProto.INT64, ["length"])],
            [helper.make_tensor_value_info(label, TensorProto.FLOAT, [1, 1]) for label in labels],
            self._constants,
        )
        operators = [helper.make_opsetid("", 20), helper.make_opsetid(_RUNTIME_OPERATORS, 1)]
        return helper.make_model(graph, opset_imports=operators, ir_version=9)

    def op(self, kind: str, *inputs: str | Array, **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = next(self._names)
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def _constant(self, values: Array) -> str:
        self._constants.append(numpy_helper.from_array(values, next(self._names)))
        return self._constants[-1].name

    def _weight(self, name: str) -> Array:
        return self._stored(name).astype(np.float32)

    def _embedded(self, tokens: str) -> str:
        levels, scales = _quantised(self._stored("deberta.embeddings.word_embeddings.weight"))
        rows = self.op("Cast", self.op("Gather", levels, tokens), to=TensorProto.FLOAT)
        return self._normalised("deberta.embeddings", self.op("Mul", rows, self.op("Gather", scales, tokens)))

    def _distance_embeddings(self) -> Array:
        """A row for each distance between two tokens, from the most negative. Far ones share rows."""
        buckets = self._config["position_buckets"]
        near, farthest = buckets // 2, self._config["max_position_embeddings"] - 1
        distance = np.arange(1 - MOST_TOKENS, MOST_TOKENS)
        size = np.abs(distance)
        far = np.ceil(np.log(np.maximum(size, near) / near) / np.log(farthest / near) * (near - 1)) + near
        rows = np.where(size <= near, distance, np.sign(distance) * far).astype(int) + buckets
        table = self._weight("deberta.encoder.rel_embeddings.weight")[rows]
        spread = np.sqrt(table.var(axis=1, keepdims=True) + self._config["layer_norm_eps"])
        gain, bias = (self._weight(f"deberta.encoder.LayerNorm.{part}") for part in ("weight", "bias"))
        normalised: Array = (table - table.mean(axis=1, keepdims=True)) / spread * gain + bias
        return normalised

    def _layer(self, name: str, hidden: str, distances: "_Distances", *, last: bool) -> str:
        attended = self._attention(f"{name}.attention.self", hidden, distances)
        if last:  # The classifier reads only the first token.
            attended, hidden = self.op("Gather", attended, _FIRST_ROW), self.op("Gather", hidden, _FIRST_ROW)
        hidden = self._added(f"{name}.attention.output", attended, hidden)
        inner = self.op("Gelu", self._dense(f"{name}.intermediate.dense", hidden))
        return self._added(f"{name}.output", inner, hidden)

    def _attention(self, name: str, hidden: str, distances: "_Distances") -> str:
        """Each token weighs another by what both are, and by what each of them makes of their distance."""
        by_head = np.array([-1, self._heads, self._head_size])
        query, key, value = (
            self.op(
                "Transpose",
                self.op("Reshape", self._dense(f"{name}.{part}_proj", hidden), by_head),
                perm=[1, 0, 2],
            )
            for part in ("query", "key", "value")
        )

        def of_distances(part: str) -> Array:
            projected = distances.embeddings @ self._weight(f"{name}.{part}_proj.weight").T
            projected += self._weight(f"{name}.{part}_proj.bias")
            return projected.reshape(by_head).transpose(1, 2, 0)

        content = self.op("MatMul", query, self.op("Transpose", key, perm=[0, 2, 1]))
        outward = distances.scores(query, of_distances("key"))
        inward = self.op("Transpose", distances.scores(key, of_distances("query")[..., ::-1]), perm=[0, 2, 1])
        scale = np.array((3 * self._head_size) ** -0.5, np.float32)
        weights = self.op("Softmax", self.op("Mul", self.op("Sum", content, outward, inward), scale))
        mixed = self.op("Transpose", self.op("MatMul", weights, value), perm=[1, 0, 2])
        return self.op("Reshape", mixed, np.array([-1, self._heads * self._head_size]))

    def _added(self, name: str, values: str, residue: str) -> str:
        return self._normalised(name, self.op("Add", self._dense(f"{name}.dense", values), residue))

    def _normalised(self, name: str, values: str) -> str:
        gain, bias = (self._weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        return self.op("LayerNormalization", values, gain, bias, epsilon=self._config["layer_norm_eps"])

    def _dense(self, name: str, values: str) -> str:
        """The runtime rounds a whole input by one scale, and a few tokens have values far above the rest. So each
        token is first brought to the same range."""
        levels, scales = _quantised(self._weight(f"{name}.weight"), _WEIGHT_LEVELS)
        along_rows = np.array([1])
        ranges = self.op(
            "Sub", self.op("ReduceMax", values, along_rows), self.op("ReduceMin", values, along_rows)
        )
        product = self.op(
            "DynamicQuantizeMatMul",
            self.op("Div", values, ranges),
            np.ascontiguousarray(levels.T),
            scales.ravel(),
            np.zeros(len(scales), np.int8),
            domain=_RUNTIME_OPERATORS,
        )
        return self.op("Add", self.op("Mul", product, ranges), self._weight(f"{name}.bias"))


class _Distances:
    """The distances that occur in one sequence, and which of them each pair of tokens is apart."""

    def __init__(self, op: Callable[..., str], heads: int, embeddings: Array) -> None:
        self.embeddings, self._op = embeddings, op
        one, most = np.array([1]), np.array([MOST_TOKENS])
        length = op("Shape", "tokens")
        self._first, self._end = op("Sub", most, length), op("Add", most - 1, length)
        places = op("Range", np.array(0), op("Squeeze", length), np.array(1))
        pairs = op("Add", op("Sub", op("Unsqueeze", places, one), places), op("Sub", length, one))
        self._pairs = op("Expand", pairs, np.array([heads, 1, 1]))

    def scores(self, tokens: str, table: Array) -> str:
        """For each head and pair of tokens, the first one's product with the table's column for their distance."""
        columns = self._op("Slice", np.ascontiguousarray(table), self._first, self._end, np.array([2]))
        return self._op("GatherElements", self._op("MatMul", tokens, columns), self._pairs, axis=2)


def _quantised(rows: Array, levels: int = 127) -> tuple[Array, Array]:
    """Signed bytes, and the scale of each row."""
    scales = np.maximum(np.abs(rows).max(axis=1, keepdims=True).astype(np.float32), 1e-8) / levels
    return np.rint(rows / scales).astype(np.int8), scales
