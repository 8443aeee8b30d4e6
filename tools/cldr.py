"""Reads the JSON form of Unicode's Common Locale Data Repository."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

VERSION = "48.0.0"
PACKAGES = {
    "cldr-core": VERSION,
    "cldr-dates-full": VERSION,
    "cldr-localenames-full": VERSION,
    "cldr-misc-full": VERSION,
    "cldr-numbers-full": VERSION,
    "cldr-units-full": VERSION,
    # It was not published as 48.0.0.
    "cldr-rbnf": "48.2.0",
}


@cache
def read(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def supplemental(folder: Path, name: str, key: str) -> Any:
    return read(folder / "cldr-core/supplemental" / f"{name}.json")["supplemental"][key]


def coverage(folder: Path) -> Any:
    """The level of each locale that is complete enough to have one: basic, moderate or modern."""
    return read(folder / "cldr-core/coverageLevels.json")["effectiveCoverageLevels"]


@dataclass(frozen=True)
class Locale:
    folder: Path
    tag: str

    def _main(self, package: str, name: str) -> Any:
        return read(self.folder / package / "main" / self.tag / f"{name}.json")["main"][self.tag]

    def _supplemental(self, name: str, key: str) -> Any:
        return supplemental(self.folder, name, key)

    def _nearest(self, table: Any) -> Any:
        """The entry for the tag, or else for the nearest shorter one; or None."""
        parts = self.tag.split("-")
        tags = ("-".join(parts[:count]) for count in range(len(parts), 0, -1))
        return next((table[tag] for tag in tags if tag in table), None)

    def exists(self) -> bool:
        return (self.folder / "cldr-misc-full/main" / self.tag).is_dir()

    def calendar(self) -> Any:
        return self._main("cldr-dates-full", "ca-gregorian")["dates"]["calendars"]["gregorian"]

    def date_fields(self) -> Any:
        return self._main("cldr-dates-full", "dateFields")["dates"]["fields"]

    def period_rules(self) -> Any:
        return self._nearest(self._supplemental("dayPeriods", "dayPeriodRuleSet")) or {}

    def number_symbols(self) -> Any:
        return self._main("cldr-numbers-full", "numbers")["numbers"]["symbols-numberSystem-latn"]

    def currencies(self) -> Any:
        return self._main("cldr-numbers-full", "currencies")["numbers"]["currencies"]

    def units(self) -> Any:
        return self._main("cldr-units-full", "units")["units"]

    def messages(self) -> Any:
        return self._main("cldr-misc-full", "posix")["posix"]["messages"]

    def list_patterns(self) -> Any:
        return self._main("cldr-misc-full", "listPatterns")["listPatterns"]

    def language_names(self) -> Any:
        try:
            names = self._main("cldr-localenames-full", "languages")
        except FileNotFoundError:
            return {}
        return names["localeDisplayNames"]["languages"]

    def script(self) -> str:
        """The ISO 15924 code in the tag, or else that of the language's likeliest script."""
        likely: dict[str, str] = self._supplemental("likelySubtags", "likelySubtags")
        parts = self.tag.split("-")
        return next(p for p in parts[1:] + likely[parts[0]].split("-")[1:] if len(p) == 4)

    def number_rules(self, group: str) -> dict[str, Any]:
        """The rule sets by name. Unlike the other packages, this one leaves inheriting to us."""
        parent = self._supplemental("parentLocales", "parentLocales")["parentLocale"].get(self.tag)
        rules: dict[str, Any] = {}
        for tag in (parent, self.tag):
            path = self.folder / "cldr-rbnf/rbnf" / f"{tag}.json"
            if tag != "und" and path.is_file():
                rules |= read(path)["rbnf"]["rbnf"].get(group, {})
        return {name: rule_set for name, rule_set in rules.items() if name.startswith("%")}

    def own_currencies(self) -> list[str]:
        """Those in use in the tag's region, or in the language's likeliest one."""
        regions = self._supplemental("currencyData", "currencyData")["region"]
        likely = self._nearest(self._supplemental("likelySubtags", "likelySubtags")) or ""
        used = regions.get(self.tag.split("-")[-1]) or regions.get(likely.split("-")[-1], [])
        return [
            code
            for entry in used
            for code, facts in entry.items()
            if "_to" not in facts and facts.get("_tender") != "false"
        ]
