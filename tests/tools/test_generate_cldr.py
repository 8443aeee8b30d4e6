"""The generator, on a made-up language in the shape of CLDR's packages."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def forms(wide, abbreviated):
    return {"format": {"wide": wide, "abbreviated": abbreviated}}


def span(start, end):
    return {"_from": f"{start:02}:00", "_before": f"{end:02}:00"}


def unit(**patterns):
    return {f"unitPattern-count-{count}": text for count, text in patterns.items()}


def locale_files(calendar=None, fields=None, currencies=None, units=None):
    plain = {name: forms({}, {}) for name in ("days", "months", "dayPeriods")}
    plain["dateFormats"] = {"long": "MMMM d, y", "short": "M/d/yy"}
    return {
        "dates/ca-gregorian": {"dates": {"calendars": {"gregorian": plain | (calendar or {})}}},
        "dates/dateFields": {"dates": {"fields": {"day": fields or {}, "week": {}, "month": {}}}},
        "numbers/numbers": {
            "numbers": {"symbols-numberSystem-latn": {"decimal": ",", "group": "\u202f"}}
        },
        "numbers/currencies": {"numbers": {"currencies": currencies}},
        "units/units": {"units": {"long": {}, "short": units}},
    }


LOCALES = {
    "en": locale_files(
        currencies={
            "USD": {"symbol": "$"},
            "CAD": {"symbol": "CA$", "symbol-alt-narrow": "$"},
            "RUB": {"symbol": "RUB", "symbol-alt-narrow": "₽"},
        },
        units={"length-kilometer": unit(other="{0} km")},
    ),
    "qaa": locale_files(
        calendar={
            "days": forms({"mon": "Lundo", "tue": "Mardo"}, {"mon": "L", "tue": "mar."}),
            "months": forms({"3": "三月", "4": "Aprilo"}, {"3": "3月", "4": "mar."}),
            "dayPeriods": forms(
                {"am": "atm", "morning1": "frue", "morning2": "morgo", "evening1": "post-tago"},
                {"morning2": "en morgo", "noon": "mez."},
            ),
            "dateFormats": {"long": "d 'de' MMMM y 'j'.", "short": "d/M/y"},
        },
        fields={"relative-type-1": "morgo"},
        currencies={
            "USD": {"displayName": "dolaro", "symbol": "US$"},
            "CAD": {"displayName-count-other": "kanadaj dolaroj"},
            "RUB": {"displayName": "rublo"},
            "SEK": {"symbol": "kr"},
            "NOK": {"symbol": "kr"},
            "XQA": {"displayName": "stelo"},
        },
        units={
            "duration-hour": unit(one="{0} h", two="duhoro", other="{0} horoj"),
            "duration-year": unit(one="{0} a", other="{0} gr."),
            "length-kilometer": unit(one="{0} km", two="dukilo", other="{0} kiloj"),
            "length-inch": unit(one="{0} in", other="{0}″"),
            "mass-gram": unit(other="{0} gr"),
        },
    ),
}
RULES = {"morning1": span(0, 6), "morning2": span(6, 12), "evening1": span(12, 20)}
SUPPLEMENTAL = {
    "dayPeriods": {"dayPeriodRuleSet": {"qaa": RULES | {"noon": {"_at": "12:00"}}}},
    "likelySubtags": {"likelySubtags": {"qaa": "qaa-Latn-QA"}},
    "currencyData": {"currencyData": {"region": {"QA": [{"XQA": {}}, {"XQB": {"_to": "2000"}}]}}},
}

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


def write(path, value):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value))


@pytest.fixture
def generate(tmp_path):
    for tag, files in LOCALES.items():
        for name, value in files.items():
            package, file = name.split("/")
            write(tmp_path / f"cldr-{package}-full/main/{tag}/{file}.json", {"main": {tag: value}})
    for name, value in SUPPLEMENTAL.items():
        write(tmp_path / f"cldr-core/supplemental/{name}.json", {"supplemental": value})
    (tmp_path / "qaa").mkdir()
    (tmp_path / "qaa/qaa.pack").write_text(
        "[pack]\nformat = 2\ntag = qaa\nname = Test\nscript = latin\nprefixes = b, ub\n"
    )

    def run(*args, code=0):
        command = [sys.executable, ROOT / "tools/generate_cldr.py", "--cldr", ".", *args]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
        assert done.returncode == code, done.stderr
        return done.stderr

    return run


def test_it_writes_a_pack_that_loads(generate, cli, tmp_path):
    generate("qaa")
    lines = (tmp_path / "qaa/cldr.pack").read_text().splitlines()
    assert lines[0].startswith("# Generated")
    assert [line for line in lines if line and line[0] != "#"] == EXPECTED.strip().splitlines()
    cli("run", "--pack", "qaa/qaa.pack", "--pack", "qaa/cldr.pack", cwd=tmp_path)


def test_check_only_compares(generate, tmp_path):
    assert "out of date" in generate("qaa", "--check", code=1)
    assert not (tmp_path / "qaa/cldr.pack").exists()
    generate("qaa")
    generate("qaa", "--check")


def test_a_language_that_cldr_lacks_is_named(generate):
    assert "no data for qab" in generate("qab", code=1)
