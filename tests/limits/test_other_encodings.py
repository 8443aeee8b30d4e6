"""Text saved in a Windows code page has lost its letters, so it is refused and not guessed at."""

import json

import pytest

CODE_PAGES = {"cp1252": ("Café", "thé"), "cp1255": ("תה", "לא"), "cp1251": ("чай", "нет")}

pytestmark = pytest.mark.parametrize("page", CODE_PAGES)


def test_a_request_is_refused_by_name(cli, page):
    label, reply = CODE_PAGES[page]
    text = json.dumps({"ask": {"options": [label, "Soup"]}, "reply": reply}, ensure_ascii=False)
    error = json.loads(cli("run", stdin=text.encode(page), code=1).stdout)["error"]
    assert "options[0]" in error["message"] and "UTF-8" in error["message"]


@pytest.mark.parametrize(
    ("flag", "text"),
    [
        ("--config", '{\n"templates":\n\n{"exit": "%s"}}'),
        ("--pack", "[pack]\ntag = en\n[yes]\n%s\n"),
    ],
)
def test_a_config_or_pack_is_refused_with_its_line(cli, tmp_path, page, flag, text):
    (tmp_path / "saved").write_bytes((text % CODE_PAGES[page][0]).encode(page))
    message = cli("run", flag, tmp_path / "saved", code=2).stderr
    assert "saved:4: " in message and "save the file as UTF-8" in message
