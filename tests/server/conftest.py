from contextlib import ExitStack

import pytest
from providers.mock_provider import MockProvider

from .running import VERDICT, serving


@pytest.fixture(scope="module")
def server(replyfit_bin):
    """A server with the default settings, shared by a file's tests."""
    with serving(replyfit_bin) as running:
        yield running


@pytest.fixture
def serve(replyfit_bin):
    """Starts servers of the test's own."""
    with ExitStack() as stack:
        yield lambda *flags, **more: stack.enter_context(serving(replyfit_bin, *flags, **more))


@pytest.fixture
def held():
    """A model that answers nothing until `held.closing` is set."""
    with MockProvider(VERDICT, delay=60) as mock:
        yield mock
