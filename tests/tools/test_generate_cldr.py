"""The generator, for a language with a written pack, and the aliases."""

import pytest
from made_up_cldr import MadeUpCldr, locale_files

EXPECTED = """
[pack]
format = 2
tag = qaa
grammar = day_first, decimal_comma, spaced_thousands
[weekday]
1 = [b]lundo
2 = [b]mardo
[weekday.short]
2 = [b]mar
[relative_day]
1 = [b]morgo
[period.morning]
[b]en morgo
[period.evening]
[b]post-tago
[period.afternoon]
[b]post-tago
[date_link]
de
[year]
{n} j
[month]
0 = {n} 月
4 = [b]aprilo
[month.short]
4 = mar
[seconds]
3600 = h | horoj
[seconds.whole]
7200 = duhoro
[millimetres]
1000000 = kiloj
[milligrams]
1000 = gr
[currency]
$ = dolaro
₽ = rublo
CA$ = kanadaj dolaroj
XQA = xqa | stelo
"""


@pytest.fixture
def cldr(tmp_path):
    return MadeUpCldr(tmp_path)


def test_it_writes_a_pack_that_loads(cldr, cli, tmp_path):
    cldr.generate("lang/qaa")
    assert cldr.lines("qaa/cldr.pack") == EXPECTED.strip().splitlines()
    cli("run", "--pack", "qaa/qaa.pack", "--pack", "qaa/cldr.pack", cwd=tmp_path / "lang")


def test_check_only_compares(cldr, tmp_path):
    assert "out of date" in cldr.generate("lang/qaa", "--check", code=1)
    assert not (tmp_path / "lang/qaa/cldr.pack").exists()
    cldr.generate("lang/qaa")
    cldr.generate("lang/qaa", "--check")


def test_a_language_that_cldr_lacks_is_named(cldr):
    assert "no data for qab" in cldr.generate("lang/qab", code=1)


def test_a_variant_of_a_written_language_gets_no_pack(cldr, tmp_path):
    cldr.write_lang("qaa-Hant/qaa-Hant.pack", "")
    cldr.generate()
    assert not (tmp_path / "lang/qaa-Hant/cldr.pack").exists()


def test_aliases_lead_only_to_shipped_languages(cldr):
    cldr.add("nb", locale_files(words=("ja", "nei", "", "")))
    cldr.write_lang("qaa-Hant/qaa-Hant.pack", "")
    cldr.aliases = {"old": "qaa", "mix": "qaa-Latn", "nor": "no", "far": "qzz"}
    cldr.aliases["qzz-far-too-long"] = "qaa"
    cldr.likely |= {"qaa-TW": "qaa-Hant-TW", "qaa-US": "qaa-Hant-US", "qaa-CN": "qaa-Hans-CN"}
    cldr.coverage |= {"qaa-Hant-TW": "modern", "qaa-Hans-CN": "modern"}
    cldr.generate()
    assert cldr.lines("aliases.txt") == [
        "mix = qaa",
        "no = nb",
        "nor = nb",
        "old = qaa",
        "qaa-tw = qaa-hant",
    ]


def test_check_covers_the_aliases(cldr):
    cldr.generate()
    cldr.generate("--check")
    cldr.aliases = {"old": "qaa"}
    assert "aliases.txt is out of date" in cldr.generate("--check", code=1)


def test_names_lead_only_to_one_shipped_language(cldr):
    def name(locale, languages):
        names = {"localeDisplayNames": {"languages": languages}}
        cldr.write(f"cldr-localenames-full/main/{locale}/languages.json", {"main": {locale: names}})

    cldr.write_lang("qaa-Hant/qaa-Hant.pack", "")
    name("en", {"qaa": "Qaaish", "qaa-QA-alt-short": "QA Qaaish", "qzz": "Unshipped"})
    name("qaa", {"qaa": "Qáa", "qaa-Hant": "QAAISH"})
    name("qaa-Hant", {"qaa": "Plain", "qaa-Hant": "qaa"})
    cldr.generate()
    assert cldr.lines("names.txt") == ["Plain = qaa", "QA Qaaish = qaa-QA", "Qaaish = qaa"]
