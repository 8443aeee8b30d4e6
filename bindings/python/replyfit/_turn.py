"""Takes a decision through the models that it wants: embeddings, classifier, answer."""

from __future__ import annotations

import time

from . import _core
from ._carrier import carry, record
from ._embed import embed_inputs
from ._jobs import Steps
from ._model import consult_model
from ._types import Embed, Model


class Turn:
    """Its embeddings and its classifier share `seconds`, from now."""

    def __init__(self, decision: _core.Decision, seconds: float) -> None:
        self._decision = decision
        self._deadline = time.monotonic() + seconds

    def embed(self, caller: _core.Caller, embed: Embed) -> Steps:
        while call := _core.caller_next_embedding(caller, self._decision):
            if not _core.call_error(call):
                yield from embed_inputs(call, embed, self._seconds_left())
            record(caller, call)
            _core.call_apply(call, self._decision)

    def consult(self, model: Model) -> Steps:
        if consult := _core.decision_read(self._decision).get("consult"):
            yield from consult_model(self._decision, model, consult, self._seconds_left())

    def call_named(self, caller: _core.Caller, only_job: int | None = None) -> Steps:
        """Calls the models that the variables name."""
        while call := _core.caller_next(caller, self._decision):
            job = _core.call_job(call)
            if only_job not in (None, job):
                return
            yield from carry(caller, call, None if job == _core.ANSWER else self._seconds_left())
            _core.call_apply(call, self._decision)

    def _seconds_left(self) -> float:
        return self._deadline - time.monotonic()
