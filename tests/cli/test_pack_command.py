import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from support.saved import SAVED_AS

ROOT = Path(__file__).resolve().parents[2]
TEAM_PACK = "[pack]\ntag = en\n\n[yes]\nzorp\n"


def names(header):
    return re.findall(r'X\([A-Z_]+, "(\w+)"', (ROOT / "src/pack" / header).read_text())


@pytest.mark.parametrize(
    "tag", sorted(path.parent.name for path in ROOT.glob("lang/*/examples.csv"))
)
def test_a_shipped_pack_is_whole_and_passes_its_examples(cli, tag):
    shown = cli("pack", "check", ROOT / "lang" / tag).stdout
    written = [path for path in (ROOT / "lang" / tag).glob("*.pack") if path.name != "cldr.pack"]
    assert shown.count("examples pass") == len(written) and "cldr.pack" not in shown


def test_a_scaffold_has_every_section_and_template_and_is_not_yet_whole(cli, tmp_path):
    cli("pack", "new", "xx", cwd=tmp_path)
    text = (tmp_path / "lang/xx/xx.pack").read_text()
    assert set(names("roles.h")) <= set(re.findall(r"^\[(\w+)\]$", text, re.MULTILINE))
    assert set(names("templates.h")) <= set(re.findall(r"^#> (\w+) *=", text, re.MULTILINE))
    assert re.search(
        r"lang/xx/xx.pack:\d+: .*yes", cli("pack", "check", "lang", cwd=tmp_path, code=1).stdout
    )


@pytest.mark.parametrize(("tag", "basic"), [("da", "da"), ("no", "nb"), ("el-CY", "el")])
def test_a_scaffold_starts_from_the_basic_pack(cli, tmp_path, tag, basic):
    cli("pack", "new", tag, tmp_path)
    written = (tmp_path / f"{tag}.pack").read_text().splitlines()
    generated = (ROOT / "lang" / basic / "cldr.pack").read_text().splitlines()
    left_out = {line for line in generated if line not in written and not line.startswith("#")}
    assert left_out <= {f"tag = {basic}", "level = basic"}
    missing = cli("pack", "check", tmp_path, code=1).stdout
    assert "[exit]" in missing and "[yes]" not in missing


def test_a_basic_pack_and_a_variant_pass_by_themselves(cli):
    shown = cli("pack", "check", ROOT / "lang/da", ROOT / "lang/zh-Hant").stdout
    assert shown.count(": ok") == 2


def test_the_docs_list_the_languages_that_the_doctor_does(replyfit_bin):
    script = ROOT / "tools/generate_language_list.py"
    subprocess.run([sys.executable, script, replyfit_bin, "--check"], check=True)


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


@pytest.mark.parametrize("tag", ["en", "en-GB", "he", "pt-BR"])
def test_a_pack_for_a_full_language_is_short_and_passes_at_once(cli, tmp_path, tag):
    cli("pack", "new", tag, tmp_path)
    assert len((tmp_path / f"{tag}.pack").read_text().splitlines()) < 40
    assert "all 2 examples pass" in cli("pack", "check", "--strict", tmp_path).stdout


def test_the_samples_of_that_pack_are_new_to_english_and_work(cli, tmp_path):
    cli("pack", "new", "en", tmp_path)
    pack, examples = tmp_path / "en.pack", tmp_path / "examples.csv"
    examples.write_text(re.sub(r"^# ([a-z])", r"\1", examples.read_text(), flags=re.MULTILINE))
    assert "5 of 7 examples failed" in cli("pack", "check", tmp_path, code=1).stdout
    pack.write_text(pack.read_text().replace("\n#> ", "\n"))
    assert "all 7 examples pass" in cli("pack", "check", "--strict", tmp_path).stdout


def test_examples_need_their_labels(cli, tmp_path):
    (tmp_path / "team.pack").write_text(TEAM_PACK)
    (tmp_path / "examples.csv").write_text("reply,options\nzorp,\n")
    assert 'needs the column "expected"' in cli("pack", "check", tmp_path, code=1).stderr


@pytest.mark.parametrize("name", ["sv.pack", "examples.csv"])
def test_nothing_is_overwritten_or_left_half_made(cli, tmp_path, name):
    (tmp_path / name).write_text("mine")
    assert f"{name}: File exists" in cli("pack", "new", "sv", tmp_path, code=1).stderr
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "mine")]


@pytest.mark.parametrize("tag", ["", "s", "../sv", "sv se", "English", "sv\n[yes]"])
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
    assert shown[1] == "b/team.pack:5: not reached: [yes] blick"
    assert shown[3].startswith('b/examples.csv:3: missed: "zorp"')


HEAD = "[pack]\ntag = en\nformat = 2\n"


def unreached(cli, folder, lines, *rows, flags=(), head=HEAD):
    """Those of `lines` that are listed. A row is reply,options,prompt,lang and may fail."""
    (folder / "team.pack").write_text(head + "\n".join(lines))
    table = ["expected,reply,options,prompt,lang", *(f",{row}" for row in rows)]
    (folder / "examples.csv").write_text("\n".join([*table, "yes,fails on purpose"]))
    shown = cli("pack", "check", *flags, "team.pack", cwd=folder, code=1).stdout
    return re.findall(r"^team.pack:\d+: not reached: \[[\w.]+\] (.*)$", shown, re.MULTILINE)


def test_an_unreached_line_is_a_notice_unless_the_check_is_strict(cli, tmp_path):
    text = TEAM_PACK + "# no line\n[define]\nbeast = yak\n[no]\nblick <beast>\n"
    (tmp_path / "team.pack").write_text(text)
    examples = tmp_path / "examples.csv"
    examples.write_text("reply,expected\nzorp,yes\n")
    notice = (
        "team.pack:10: not reached: [no] blick <beast>\n"
        "team.pack: no example reaches 1 of 2 lines\n"
    )
    shown = cli("pack", "check", "team.pack", cwd=tmp_path).stdout
    assert shown == notice + "team.pack: ok, and all 1 examples pass\n"
    shown = cli("pack", "check", "--strict", "team.pack", cwd=tmp_path, code=1).stdout
    assert shown == notice + "team.pack: fails --strict, though all 1 examples pass\n"
    examples.write_text("reply,expected\nzorp,yes\nblick yak,no\n")
    shown = cli("pack", "check", "team.pack", "--strict", cwd=tmp_path).stdout
    assert shown == "team.pack: ok, and all 2 examples pass\n"


@pytest.mark.parametrize("form", SAVED_AS)
def test_without_examples_only_a_strict_check_lists_the_lines(cli, tmp_path, form):
    (tmp_path / "team.pack").write_bytes(SAVED_AS[form](TEAM_PACK))
    assert "not reached" not in cli("pack", "check", tmp_path).stdout
    shown = cli("pack", "check", "--strict", tmp_path, code=1).stdout
    assert re.search(r"team.pack:\d+: not reached: \[yes\] zorp\n", shown)


@pytest.mark.parametrize(
    ("lines", "rows", "left"),
    [
        (["[yes]", "zorp|blick [it]", "frob"], ["blick it"], ["frob"]),
        (["[yes]", "zorp", "zorp it", "it"], ["zorp it"], ["zorp", "it"]),
        (["[yes]", "zorp", "[polite]", "zorp"], ["zorp"], []),
        (["[glue]", "ahead"], ["go ahead"], ["ahead"]),
        (["[yes]", "zorp"], ["zorp,Zorp|Tea"], ["zorp"]),
        (["[command]", "zorp"], ["the zorp"], []),
        (["[yes]", "zorptastic"], ["zorptastci"], []),
        (["[yes]", "^ zorp", "[glue]", "zorp"], ["zorp"], ["zorp"]),
        (["[yes]", "^ zorp", "[glue]", "zorp"], ["um zorp"], ["zorp"]),
        (["[yes]", "^ zorp", "[glue]", "zorp"], ["table zorp"], ["^ zorp"]),
        (["[yes]", "^ zorp"], ["table zorp"], ["^ zorp"]),
        (["[yes]", "zorp $", "[glue]", "zorp"], ["zorp please"], ["zorp"]),
        (["[yes]", "zorp $", "[glue]", "zorp"], ["zorp table"], ["zorp $"]),
        (["[yes]", "zorp $", "zorp"], ["zorp"], ["zorp"]),
        (["[position]", "1 = zorp", "2 = blick"], ["zorp,Tea|Milk"], ["2 = blick"]),
        (["[numbered]", "zorp {n}", "zorp {nth}"], ["zorp 2,Tea|Milk"], ["zorp {nth}"]),
        (["[cardinal]", "20 = zorp", "2 = blick", "3 = frob"], ["zorp blick"], ["3 = frob"]),
        (["[cardinal]", "2 = zorp", "3 = zorp blick"], ["zorp blick"], ["2 = zorp"]),
        (["[cardinal]", "2 = zorp"], ["tea,Tea|Zorp cakes"], []),
        (["[ordinal]", "2 = zorpeth"], ["zorpteh,Tea|Milk"], []),
        (["[evening]", "0 = {n} zorp"], ["seven thirty zorp"], []),
        (["[evening]", "0 = {n} zorp"], ["99 zorp"], ["0 = {n} zorp"]),
        (["[unit]", "$ = {n} zorps"], ["tea,Tea|5 zorps"], []),
        (["[offer]", "zorp i", "blick i"], ["blick i,,Zorp I send it?"], ["blick i"]),
        (["[yes]", "zorp"], ["yes,,Zorp?"], ["zorp"]),
        (["[yes]", "zorp", "ja"], ["ja,,,de", "zorp,,,de"], ["ja"]),
    ],
    ids=str,
)
def test_a_line_is_reached_by_what_the_matcher_took(cli, tmp_path, lines, rows, left):
    assert unreached(cli, tmp_path, lines, *rows) == left


def test_a_pack_plays_the_examples_of_its_own_name_which_may_be_messages(cli, tmp_path):
    (tmp_path / "bot.pack").write_text(HEAD + "[proposal]\n^ zorp i\nblick i\n")
    (tmp_path / "examples.csv").write_text("reply,expected\nno,yes\n")
    rows = ['"Done.\nZorp I send it?",yes,yes', "Tea or milk?,milk,2", "Blicked.,yes,"]
    (tmp_path / "bot.csv").write_text("\n".join(["said,reply,expected", *rows]))
    assert cli("pack", "check", "bot.pack", cwd=tmp_path).stdout.splitlines() == [
        "bot.pack:6: not reached: [proposal] blick i",
        "bot.pack: no example reaches 1 of 2 lines",
        "bot.pack: ok, and all 3 examples pass",
    ]


def test_a_generated_pack_is_checked_with_the_one_beside_it_and_needs_no_examples(cli, tmp_path):
    (tmp_path / "team.pack").write_text(HEAD + "[yes]\nzorp\n")
    (tmp_path / "examples.csv").write_text("reply,expected\nzorp,yes\nblick,yes\n")
    (tmp_path / "cldr.pack").write_text(HEAD + "[yes]\nblick\nfrob\n")
    for operand, name in ((".", "./team.pack"), ("team.pack", "team.pack")):
        shown = cli("pack", "check", "--strict", operand, cwd=tmp_path).stdout
        assert shown == f"{name}: ok, and all 2 examples pass\n"
    (tmp_path / "cldr.pack").write_text(HEAD + "[no]\nzorp\n")
    assert "cldr.pack:" in cli("pack", "check", ".", cwd=tmp_path, code=1).stdout


def test_a_typo_reaches_the_line_of_a_shipped_pack(cli, tmp_path):
    lines = (ROOT / "lang/en/en.pack").read_text().splitlines()
    left = unreached(cli, tmp_path, lines, "the secnod,Tea|Milk", head="")
    assert [line for line in left if re.match(r"[23] = (second|third)\b", line)] == ["3 = third"]


def test_only_the_checked_file_is_listed(cli, tmp_path):
    (tmp_path / "base.pack").write_text(HEAD + "[define]\nbeast = yak\n[yes]\nfrob\n")
    lines, flags = ["[yes]", "zorp <beast>", "blick"], ["--pack", "base.pack"]
    assert unreached(cli, tmp_path, lines, "zorp yak", flags=flags) == ["blick"]


def test_a_regional_pack_is_reached_in_its_own_language(cli, tmp_path):
    head = HEAD.replace("en", "pt-BR")
    assert unreached(cli, tmp_path, ["[yes]", "zorp", "blick"], "zorp", head=head) == ["blick"]


def test_a_listed_line_is_short_and_safe_for_a_terminal(cli, tmp_path):
    lines = ["[yes]", "zorp\u202eblick", "é" * 100]
    assert unreached(cli, tmp_path, lines) == ["zorp\\u202eblick", "é" * 60 + "..."]


def test_a_folder_without_packs_fails(cli, tmp_path):
    assert "no .pack file" in cli("pack", "check", tmp_path, code=1).stderr


@pytest.mark.parametrize("form", SAVED_AS)
def test_the_pack_flag_adds_phrases_however_they_were_saved(cli, tmp_path, form):
    (tmp_path / "team.pack").write_bytes(SAVED_AS[form](TEAM_PACK))
    output = cli("ask", "zorp", "--consent", "--pack", tmp_path / "team.pack").stdout
    assert json.loads(output)["action"] == "advance"


def test_examples_may_give_the_time(cli, tmp_path):
    (tmp_path / "team.pack").write_text("[pack]\ntag = en\nformat = 2\n[relative_day]\n1 = zorp\n")
    row = "zorp,Tue 5 Jan|Wed 6 Jan,Tue 5 Jan,2027-01-04T09:00:00+01:00"
    (tmp_path / "examples.csv").write_text(f"reply,options,expected,now\n{row}\n")
    assert "all 1 examples pass" in cli("pack", "check", tmp_path).stdout
