import json
import re
from pathlib import Path

import pytest
from support.saved import SAVED_AS

ROOT = Path(__file__).resolve().parents[2]
TEAM_PACK = "[pack]\ntag = en\n\n[yes]\nzorp\n"


def names(header):
    return re.findall(r'X\([A-Z_]+, "(\w+)"', (ROOT / "src/pack" / header).read_text())


@pytest.mark.parametrize("tag", sorted(path.name for path in ROOT.glob("lang/*") if path.is_dir()))
def test_a_shipped_pack_is_whole_and_passes_its_examples(cli, tag):
    assert "examples pass" in cli("pack", "check", ROOT / "lang" / tag / f"{tag}.pack").stdout


def test_a_scaffold_has_every_section_and_template_and_is_not_yet_whole(cli, tmp_path):
    cli("pack", "new", "sv", cwd=tmp_path)
    text = (tmp_path / "lang/sv/sv.pack").read_text()
    assert set(names("roles.h")) <= set(re.findall(r"^\[(\w+)\]$", text, re.MULTILINE))
    assert set(names("templates.h")) <= set(re.findall(r"^#> (\w+) *=", text, re.MULTILINE))
    assert re.search(
        r"lang/sv/sv.pack:\d+: .*yes", cli("pack", "check", "lang", cwd=tmp_path, code=1).stdout
    )


def test_a_scaffold_passes_once_it_is_filled_in(cli, tmp_path):
    cli("pack", "new", "xx", tmp_path)
    pack, examples = tmp_path / "xx.pack", tmp_path / "examples.csv"
    pack.write_text(re.sub(r"^#> (?!(tag|format) *=)", "", pack.read_text(), flags=re.MULTILINE))
    assert "12 of 12 examples failed" in cli("pack", "check", tmp_path, code=1).stdout
    header, *rows = examples.read_text().splitlines()
    replies = [re.search(r'""([^"]+)""|plain (\w+)', row) for row in rows]
    filled = [f'"{reply[1] or reply[2]}"{row}' for reply, row in zip(replies, rows, strict=True)]
    examples.write_text("\n".join([header, *filled]))
    assert "all 12 examples pass" in cli("pack", "check", tmp_path).stdout


@pytest.mark.parametrize("name", ["sv.pack", "examples.csv"])
def test_nothing_is_overwritten_or_left_half_made(cli, tmp_path, name):
    (tmp_path / name).write_text("mine")
    assert f"{name}: File exists" in cli("pack", "new", "sv", tmp_path, code=1).stderr
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "mine")]


@pytest.mark.parametrize("tag", ["", "s", "../sv", "sv se", "sv\n[yes]"])
def test_a_bad_tag_makes_nothing(cli, tmp_path, tag):
    assert "not a language tag" in cli("pack", "new", tag, cwd=tmp_path, code=2).stderr
    assert not list(tmp_path.iterdir())


def test_a_mistake_has_its_file_and_line(cli, tmp_path):
    (tmp_path / "team.pack").write_text(TEAM_PACK + "[no]\nzorp\n")
    assert re.match(
        r"team.pack:[57]: .*zorp", cli("pack", "check", "team.pack", cwd=tmp_path, code=1).stdout
    )
    assert re.search(
        r"team.pack:[57]: ", cli("run", "--pack", "team.pack", cwd=tmp_path, code=2).stderr
    )


def test_examples_are_played_with_their_own_pack_alone(cli, tmp_path):
    for name, text in {"a [1]": TEAM_PACK, "b": TEAM_PACK.replace("zorp", "blick")}.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "team.pack").write_text(text)
        (tmp_path / name / "examples.csv").write_text("reply,expected\nyes,yes\nzorp,yes\n")
    shown = cli("pack", "check", "a [1]", "b", cwd=tmp_path, code=1).stdout.splitlines()
    assert shown[0] == "a [1]/team.pack: ok, and all 2 examples pass"
    assert shown[1].startswith('b/examples.csv:3: missed: "zorp"')


def test_a_folder_without_packs_fails(cli, tmp_path):
    assert "no .pack file" in cli("pack", "check", tmp_path, code=1).stderr


@pytest.mark.parametrize("form", SAVED_AS)
def test_the_pack_flag_adds_phrases_however_they_were_saved(cli, tmp_path, form):
    (tmp_path / "team.pack").write_bytes(SAVED_AS[form](TEAM_PACK))
    output = cli("ask", "zorp", "--consent", "--pack", tmp_path / "team.pack").stdout
    assert json.loads(output)["action"] == "advance"
