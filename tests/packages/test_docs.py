import os
import re
import sys

import pytest
from doc_examples import blocks

# These need an agent or a bot, so each adapter's own tests run them.
ADAPTER = re.compile(r"replyfit(\.langchain|\.openai_agents|/ai|/grammy)")


@pytest.mark.parametrize(
    ("page", "language"),
    [("javascript", "js"), ("python", "python"), ("agents", "js"), ("agents", "python")],
)
def test_docs_print_what_their_comments_say(page, language, root, frameworks_app, server, sh):
    examples = blocks(root / "docs" / f"{page}.md", language)
    assert examples
    command = ["node", "--input-type=module"] if language == "js" else [sys.executable]
    env = os.environ | {"REDIS_URL": f"unix://{server.socket}"}
    for code in examples:
        if not ADAPTER.search(code):
            expected = re.findall(r"(?:console\.log|print)\(.*(?://|#) (.*)", code)
            printed = sh(*command, input=code, cwd=frameworks_app, env=env)
            assert expected and printed.splitlines() == expected, code
