"""Made-up languages in the shape of CLDR's packages, and the generator run on them."""

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ENGLISH = ("yes:y", "no:n", "{0} and {1}", "{0} or {1}")


def forms(wide, abbreviated):
    return {"format": {"wide": wide, "abbreviated": abbreviated}}


def span(start, end):
    return {"_from": f"{start:02}:00", "_before": f"{end:02}:00"}


def unit(**patterns):
    return {f"unitPattern-count-{count}": text for count, text in patterns.items()}


def locale_files(calendar=None, fields=None, currencies=None, units=None, words=ENGLISH):
    yes, no, both, either = words
    lists = {"listPattern-type-standard": {"2": both}, "listPattern-type-or": {"2": either}}
    plain = {name: forms({}, {}) for name in ("days", "months", "dayPeriods")}
    plain["dateFormats"] = {"long": "MMMM d, y", "short": "M/d/yy"}
    return {
        "dates/ca-gregorian": {"dates": {"calendars": {"gregorian": plain | (calendar or {})}}},
        "dates/dateFields": {"dates": {"fields": {"day": fields or {}, "week": {}, "month": {}}}},
        "numbers/numbers": {
            "numbers": {"symbols-numberSystem-latn": {"decimal": ",", "group": "\u202f"}}
        },
        "numbers/currencies": {"numbers": {"currencies": currencies or {}}},
        "units/units": {"units": {"long": {}, "short": units or {}}},
        "misc/posix": {"posix": {"messages": {"yesstr": yes, "nostr": no}}},
        "misc/listPatterns": {"listPatterns": lists},
    }


LOCALES = {
    "und": locale_files(),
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
WRITTEN = "[pack]\nformat = 2\ntag = qaa\nname = Test\nscript = latin\nprefixes = b, ub\n"
SUPPLEMENTAL = {
    "dayPeriods": {"dayPeriodRuleSet": {"qaa": RULES | {"noon": {"_at": "12:00"}}}},
    "parentLocales": {"parentLocales": {"parentLocale": {"nb": "no"}}},
    "currencyData": {"currencyData": {"region": {"QA": [{"XQA": {}}, {"XQB": {"_to": "2000"}}]}}},
}


class MadeUpCldr:
    def __init__(self, folder):
        self.folder = folder
        self.likely, self.coverage, self.aliases = {}, {}, {}
        for tag, files in LOCALES.items():
            self.add(tag, files)
        for name, value in SUPPLEMENTAL.items():
            self.write(f"cldr-core/supplemental/{name}.json", {"supplemental": value})
        self.write("cldr-core/defaultContent.json", {"defaultContent": []})
        self.write_lang("qaa/qaa.pack", WRITTEN)

    def write(self, name, value):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(value))

    def write_lang(self, name, text):
        path = self.folder / "lang" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def add(self, tag, files, script="Latn", level="modern"):
        self.likely[tag] = f"{tag}-{script}-{'QA' if tag == 'qaa' else 'ZZ'}"
        if level:
            self.coverage[tag] = level
        for name, value in files.items():
            package, file = name.split("/")
            self.write(f"cldr-{package}-full/main/{tag}/{file}.json", {"main": {tag: value}})

    def add_number_rules(self, tag, **groups):
        self.write(f"cldr-rbnf/rbnf/{tag}.json", {"rbnf": {"rbnf": groups}})

    def generate(self, *args, code=0):
        aliases = {tag: {"_replacement": target} for tag, target in self.aliases.items()}
        for name, value in {
            "likelySubtags": {"likelySubtags": self.likely},
            "aliases": {"metadata": {"alias": {"languageAlias": aliases}}},
        }.items():
            self.write(f"cldr-core/supplemental/{name}.json", {"supplemental": value})
        self.write("cldr-core/coverageLevels.json", {"effectiveCoverageLevels": self.coverage})
        script = ROOT / "tools/generate_cldr.py"
        command = [sys.executable, script, "--cldr", ".", "--root", "lang", *args]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, timeout=60)
        assert done.returncode == code, done.stderr
        return done.stderr

    def lines(self, name):
        """Those of a file under lang/ that are neither empty nor comments."""
        lines = (self.folder / "lang" / name).read_text(encoding="utf-8").splitlines()
        assert lines[0].startswith("# Generated")
        return [line for line in lines if line and line[0] != "#"]
