"""Fetches and reads the JSON form of Unicode's Common Locale Data Repository."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

VERSION = "48.0.0"
PACKAGES = ["cldr-core", "cldr-dates-full", "cldr-numbers-full", "cldr-units-full"]


def fetch(folder: Path) -> Path:
    """Installs the packages under `folder`, and returns the folder that holds them."""
    flags = ["--no-save", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    pinned = [f"{name}@{VERSION}" for name in PACKAGES]
    subprocess.run(["npm", "install", "--prefix", str(folder), *flags, *pinned], check=True)
    return folder / "node_modules"


def read(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Locale:
    folder: Path
    tag: str

    def _main(self, package: str, name: str) -> Any:
        return read(self.folder / package / "main" / self.tag / f"{name}.json")["main"][self.tag]

    def _supplemental(self, name: str, key: str) -> Any:
        return read(self.folder / "cldr-core/supplemental" / f"{name}.json")["supplemental"][key]

    def _nearest(self, table: Any) -> Any:
        """The entry for the tag, or else for the nearest shorter one; or None."""
        parts = self.tag.split("-")
        tags = ("-".join(parts[:count]) for count in range(len(parts), 0, -1))
        return next((table[tag] for tag in tags if tag in table), None)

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
