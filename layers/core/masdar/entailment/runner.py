"""Running the model on this machine's CPU."""

import threading
from pathlib import Path
from typing import Any

from masdar.entailment.model import FILES, GRAPH, MOST_TOKENS, TOKENIZER, Likelihoods, ModelMissing
from masdar.errors import Unavailable


class OnnxEntailment:
    """Opens the files when it is first asked, so they may arrive after it is made."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._runtime: tuple[Any, Any] | None = None
        self._lock = threading.Lock()

    @property
    def is_present(self) -> bool:
        return all((self.folder / name).exists() for name in FILES)

    def compare(self, premise: str, hypothesis: str) -> Likelihoods:
        import numpy as np

        tokenizer, session = self._opened()
        *first, separator = tokenizer.encode(premise).ids
        _, *second = tokenizer.encode(hypothesis).ids
        room = MOST_TOKENS - len(second) - 1
        if room < 2:  # To judge only a part of the hypothesis would pass the rest unread.
            return Likelihoods(0.0, 0.0)
        tokens = np.array([*first[:room], separator, *second], np.int64)
        return Likelihoods(*(each.item() for each in session.run(Likelihoods._fields, {"tokens": tokens})))

    def _opened(self) -> tuple[Any, Any]:
        with self._lock:
            self._runtime = self._runtime or self._open()
            return self._runtime

    def _open(self) -> tuple[Any, Any]:
        if not self.is_present:
            raise ModelMissing("The entailment model is not downloaded.")
        try:
            import onnxruntime
            from tokenizers import Tokenizer

            onnxruntime.disable_telemetry_events()
            tokenizer = Tokenizer.from_file(str(self.folder / TOKENIZER))
            tokenizer.padding = tokenizer.truncation = None
            options = onnxruntime.SessionOptions()
            options.intra_op_num_threads = 1  # Callers bring their own threads.
            return tokenizer.compile(), onnxruntime.InferenceSession(self.folder / GRAPH, options)
        except Exception as error:  # Neither library has an error class of its own to catch.
            raise Unavailable(f"The entailment model in {self.folder} cannot be opened: {error}") from error
