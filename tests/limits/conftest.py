import re
import resource
import subprocess

import pytest

CPU_SECONDS = 10


@pytest.fixture(scope="module")
def capped(replyfit_bin, request):
    """Runs the command under the module's MEMORY_CAP, unless a sanitizer maps its terabytes."""
    is_sanitized = re.search(rb"__[at]san_init", replyfit_bin.read_bytes())

    def set_caps():
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
        if not is_sanitized:
            resource.setrlimit(resource.RLIMIT_AS, (request.module.MEMORY_CAP,) * 2)

    def run(*args, stdin=b""):
        command = [replyfit_bin, *args]
        return subprocess.run(command, input=stdin, capture_output=True, preexec_fn=set_caps)

    return run
