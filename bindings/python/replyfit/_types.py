"""The request and the decision. Each `_Required...` class holds the keys that are always there."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, TypedDict

Action = Literal[
    "execute",
    "advance",
    "decline",
    "open",
    "confirm",
    "clarify",
    "refine",
    "explain",
    "exit",
    "ignore",
    "pass",
]

Ambiguity = Literal[
    "no_deterministic_match",
    "multi_match_no_exact_winner",
    "command_selection_collision",
    "typo_ambiguous",
]

State = dict[str, Any]
"""Opaque JSON: keep it on your own side and send it back unchanged."""

Verdict = str | Mapping[str, Any]
"""A model's text, that text parsed, or `{"error": cause}`."""

Similarities = Mapping[str, float] | Mapping[str, str]
"""Each id's best cosine with the reply, or `{"error": cause}`."""


class _RequiredOption(TypedDict):
    id: str
    label: str


class Option(_RequiredOption, total=False):
    aliases: Sequence[str] | None
    description: str | None
    examples: Sequence[str] | None
    attributes: Mapping[str, str | float | bool | None] | None
    risky: bool | None
    recommended: bool | None
    meta: Any


class AskFields(TypedDict, total=False):
    id: str | None
    numbered: bool | None
    spoken: bool | None
    fixed_order: bool | None
    required: bool | None
    explain: str | Sequence[str] | None
    duration: str | None
    examples: str | None
    meta: Any


class ChoiceFields(AskFields, total=False):
    prompt: str | None
    multi: bool | None
    lettered: bool | None
    topics: bool | None


class ConsentFields(AskFields, total=False):
    risky: bool | None
    remember: bool | None


class ApprovalFields(AskFields, total=False):
    prompt: str | None
    remember: bool | None


class SaidFields(ConsentFields, total=False):
    multi: bool | None
    topics: bool | None


class Ask(ChoiceFields, ConsentFields, total=False):
    kind: Literal["choice", "consent", "approval"] | None
    options: Sequence[str | Option] | None
    said: str | None
    expires: str | None


class _RequiredQuestion(TypedDict):
    kind: Literal["choice", "consent", "approval"]


class Question(_RequiredQuestion, total=False):
    """What a host draws: an ask in which every option has an id and a label."""

    id: str
    prompt: str
    options: list[Option]
    numbered: bool
    lettered: bool
    multi: bool


class Config(TypedDict, total=False):
    execute_confidence: float | None
    confirm_confidence: float | None
    classifier: bool | None
    auto_execute: bool | None
    auto_execute_confidence: float | None
    auto_execute_reasons: Sequence[Ambiguity] | None
    suggest: bool | None
    suggest_similarity: float | None
    suggest_margin: float | None
    repair_turns: int | None
    resume_turns: int | None
    max_attempts: int | None
    templates: Mapping[str, str] | None
    meta: Any


class TurnFields(TypedDict, total=False):
    alternatives: Sequence[str] | None
    now: str | None
    reply_to: str | None
    message_id: str | None
    lang: str | None
    targets: Sequence[str | Option] | None
    config: Config | None
    verdict: Verdict | None
    similarities: Similarities | None
    answer: bool | None
    trace: bool | None
    id: Any


class Request(TurnFields, total=False):
    """Has exactly one of `reply`, `picked` and `close`, though an ask with `said` needs none.
    None counts as left out."""

    reply: str | None
    picked: str | None
    close: bool | None
    ask: Ask | None
    state: State | None


class Consult(TypedDict):
    """A prompt for a model, and the JSON Schema that its answer must fit."""

    system: str
    user: str
    schema: dict[str, Any]


Model = Callable[[Consult], Verdict | None | Awaitable[Verdict | None]]


class Compare(TypedDict):
    """The texts to embed: the reply, and each option's by its id."""

    reply: str
    options: dict[str, list[str]]


Embed = Callable[[list[str]], Iterable[Iterable[float]] | Awaitable[Iterable[Iterable[float]]]]
"""Gives one vector for each text, in order."""


class _RequiredTelemetry(TypedDict):
    response_fit_intent: str
    response_fit_confidence: float
    prevented_low_confidence_execute: bool
    negative_overrode_label_match: bool
    asked_confirm_instead_of_execute: bool
    clarification_fit_fallback_used: bool


class Telemetry(_RequiredTelemetry, total=False):
    clarification_fit_intent: str
    clarification_fit_confidence: float
    clarification_fit_choiceId: str | None
    model_error: str


class _RequiredTraceWord(TypedDict):
    text: str
    role: str
    start: int
    end: int


class TraceWord(_RequiredTraceWord, total=False):
    sound: str
    read_as: str
    option: str
    roles: list[str]
    traits: list[str]
    setting: str
    negated: bool
    doubts: list[str]


class TraceLeftOut(TypedDict):
    """Some of the reply that is not the person's own words. Offsets count UTF-8 bytes."""

    text: str
    why: str
    start: int
    end: int


class _RequiredTraceValue(TypedDict):
    text: str
    kind: str
    value: str


class TraceValue(_RequiredTraceValue, total=False):
    attribute: str


class _RequiredTraceOption(TypedDict):
    id: str
    label: str
    evidence: str
    score: float
    negated: bool


class TraceOption(_RequiredTraceOption, total=False):
    values: list[TraceValue]
    ruled_out_by: str
    similarity: float
    verdict: str


class _RequiredTrace(TypedDict):
    rule: str
    execute_confidence: float
    confirm_confidence: float
    words: list[TraceWord]
    options: list[TraceOption]


class Trace(_RequiredTrace, total=False):
    doubts: list[str]
    left_out: list[TraceLeftOut]
    said_rule: str
    suggest_similarity: float
    suggest_margin: float
    values: list[TraceValue]


class _RequiredDecision(TypedDict):
    intent: str
    action: Action
    choice: str | None
    confidence: float
    source: Literal["rule", "model"]
    reason: str
    state: State
    telemetry: Telemetry


class Decision(_RequiredDecision, total=False):
    """`choice` is None unless one option is executed."""

    choices: list[str]
    rejected: list[str]
    scope: Literal["always"]
    ask: Question
    suggested: str
    suggestions: list[str]
    target: str
    options: list[str]
    positions: list[str]
    say: str
    rest: str
    ask_id: str
    reasks: int
    ambiguity: Ambiguity
    compare: Compare
    consult: Consult
    answer: str
    answer_error: str
    warning: str
    trace: Trace
    id: Any
