"""Asks a host's `model` function for a verdict.

Nothing here raises for the model: the core turns an `error` verdict into `telemetry.model_error`.
"""

from __future__ import annotations

from . import _core
from ._jobs import Job, Steps
from ._json import to_json
from ._types import Consult, Model, Verdict

_MAX_ERROR_LENGTH = 200


def _as_verdict(answer: object) -> Verdict:
    if isinstance(answer, dict) and isinstance(error := answer.get("error"), str):
        return {"error": error[:_MAX_ERROR_LENGTH]}
    # Sent as text, a None or a number is a bad verdict rather than a bad request.
    text = answer if isinstance(answer, str) else to_json(answer).decode()
    too_long = len(text) > _core.MAX_MODEL_BODY_BYTES // 4
    return {"error": "the verdict is too long"} if too_long else text


def consult_model(
    decision: _core.Decision, model: Model, consult: Consult, seconds: float
) -> Steps:
    """Gives the decision the model's verdict."""
    job = Job(model, consult, _as_verdict, seconds)
    yield job
    verdict = {"error": job.cause("model")} if job.result is None else job.result
    _core.decision_give_verdict(decision, to_json(verdict))
