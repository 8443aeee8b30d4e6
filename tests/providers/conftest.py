import json

import pytest

from providers.cases import PICK
from providers.mock_provider import KEY, MockProvider


@pytest.fixture
def mock():
    with MockProvider(PICK) as server:
        yield server


@pytest.fixture(params=["gemini", "openai"])
def provider(request):
    return request.param


@pytest.fixture
def run(cli):
    """Decide requests in one process, and check that the key shows nowhere."""

    def decide(variables, *requests):
        done = cli("run", stdin="".join(json.dumps(r) + "\n" for r in requests), env=variables)
        assert KEY[-8:] not in done.stdout + done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    return decide
