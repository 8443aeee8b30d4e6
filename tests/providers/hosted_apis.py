"""Try each job against the hosted Gemini and OpenAI APIs, with the keys in the environment.

A provider with no key is skipped. Each other costs three small calls. GEMINI_MODEL, OPENAI_MODEL,
GEMINI_EMBEDDING_MODEL and OPENAI_EMBEDDING_MODEL name other models than the usual ones.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from mock_provider import clean_environment

Json = dict[str, Any]

MONITOR = '27" monitor'  # no strict schema may hold this id
ASK = {"prompt": "What shall I order?", "options": ["Desk chair", MONITOR, "Coffee beans"]}
UNSURE = {"ask": ASK, "reply": "a bigger screen for my computer"}


def first_set(*names: str, default: str = "") -> str:
    values = (os.environ.get(name, "").strip() for name in names)
    return next(filter(None, values), default)


@dataclass
class Provider:
    name: str
    key: str
    base_url: str
    model: str
    embedding_model: str
    embedding_path: str = ""  # from the base URL to where it speaks OpenAI's protocol

    def variables(self, job: str) -> dict[str, str]:
        if job == "REPLYFIT_EMBEDDING_MODEL":
            base, mark, query = self.base_url.partition("?")
            url = base.rstrip("/") + self.embedding_path + mark + query
            address = {"REPLYFIT_EMBEDDING_BASE_URL": url, "REPLYFIT_EMBEDDING_API_KEY": self.key}
            return address | {job: self.embedding_model}
        prefix = self.name.upper()
        address = {f"{prefix}_BASE_URL": self.base_url, f"{prefix}_API_KEY": self.key}
        return address | {job: f"{self.name}:{self.model}"}


def providers() -> list[Provider]:
    google = "https://generativelanguage.googleapis.com"
    return [
        Provider(
            "gemini",
            first_set("GEMINI_API_KEY", "GOOGLE_API_KEY"),
            first_set("GEMINI_BASE_URL", "GOOGLE_GEMINI_BASE_URL", default=google),
            first_set("GEMINI_MODEL", default="gemini-3.5-flash-lite"),
            first_set("GEMINI_EMBEDDING_MODEL", default="gemini-embedding-001"),
            "/v1beta/openai",
        ),
        Provider(
            "openai",
            first_set("OPENAI_API_KEY"),
            first_set("OPENAI_BASE_URL", default="https://api.openai.com/v1"),
            first_set("OPENAI_MODEL", default="gpt-6-luna"),
            first_set("OPENAI_EMBEDDING_MODEL", default="text-embedding-3-small"),
        ),
    ]


def verdict_fault(decision: Json) -> str | None:
    pick = decision["telemetry"].get("clarification_fit_choiceId")
    return None if pick == MONITOR else f"it picked {pick!r}, not {MONITOR!r}"


def answer_fault(decision: Json) -> str | None:
    return None if decision.get("answer") else "there is no answer"


def embedding_fault(decision: Json) -> str | None:
    cosines = {option["id"]: option.get("similarity", 0) for option in decision["trace"]["options"]}
    closest = max(cosines, key=cosines.__getitem__)
    return None if closest == MONITOR else f"the similarities are {cosines}"


CHECKS: list[tuple[str, str, Json, Callable[[Json], str | None]]] = [
    ("classifier", "CLARIFICATION_CLASSIFIER_MODEL", UNSURE, verdict_fault),
    ("answer", "ANSWER_MODEL", {"ask": ASK, "picked": MONITOR, "answer": True}, answer_fault),
    ("embeddings", "REPLYFIT_EMBEDDING_MODEL", UNSURE | {"trace": True}, embedding_fault),
]


def attempt(
    replyfit: str, variables: dict[str, str], request: Json, fault: Callable[[Json], str | None]
) -> str | None:
    """What went wrong, if anything."""
    done = subprocess.run(
        [replyfit, "run"],
        input=json.dumps(request),
        env=clean_environment() | variables | {"REPLYFIT_MODEL_TIMEOUT_MS": "30000"},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if done.returncode:
        return done.stderr.strip() or f"exit code {done.returncode}"
    decision = json.loads(done.stdout)
    error: str | None = decision["telemetry"].get("model_error") or decision.get("answer_error")
    return error or fault(decision)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replyfit", required=True)
    replyfit = parser.parse_args().replyfit

    faults = []
    for provider in providers():
        if not provider.key:
            print(f"SKIPPED {provider.name}: {provider.name.upper()}_API_KEY is not set")
            continue
        for name, job, request, find_fault in CHECKS:
            variables, start = provider.variables(job), time.monotonic()
            fault = attempt(replyfit, variables, request, find_fault)
            outcome = fault or f"{1000 * (time.monotonic() - start):.0f} ms"
            status = "FAILED" if fault else "ok"
            print(f"{status:7} {provider.name} {name} ({variables[job]}): {outcome}", flush=True)
            faults.append(fault)
    if not faults:
        print("No key is set, so no hosted API was tested.")
    elif any(faults):
        print("With the same variables, `replyfit doctor` shows the provider's own words.")
    return 1 if any(faults) else 0


if __name__ == "__main__":
    sys.exit(main())
