"""Reads the Unicode Character Database as Debian's unicode-data installs it."""

from collections.abc import Iterator
from pathlib import Path


def from_hex(field: str) -> str:
    return "".join(chr(int(code, 16)) for code in field.split())


class Database:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        title = (folder / "Scripts.txt").read_text("utf-8").partition("\n")[0]
        self.version = title.removeprefix("# Scripts-").removesuffix(".txt")
        self.category = self._values("extracted/DerivedGeneralCategory.txt")
        self.script = self._values("Scripts.txt")
        self.case_folding = {
            char: from_hex(row[1])
            for char, row in self._rows("CaseFolding.txt")
            if row[0] in ("C", "F")
        }
        self.name: dict[str, str] = {}
        self.number: dict[str, str] = {}
        self.combining_class: dict[str, int] = {}
        self.decomposition: dict[str, str] = {}
        for char, row in self._rows("UnicodeData.txt"):
            self.name[char] = row[0]
            self.combining_class[char] = int(row[2])
            self.number[char] = row[7]
            if row[4]:
                self.decomposition[char] = from_hex(row[4].rpartition(">")[2])

    def having(self, file: str, *properties: str) -> set[str]:
        return {char for char, row in self._rows(file) if row[0] in properties}

    def _values(self, file: str) -> dict[str, str]:
        return {char: row[0] for char, row in self._rows(file)}

    def _rows(self, file: str) -> Iterator[tuple[str, list[str]]]:
        for line in (self.folder / file).read_text("utf-8").splitlines():
            codes, *row = (field.strip() for field in line.partition("#")[0].split(";"))
            if codes:
                first, _, last = codes.partition("..")
                for code in range(int(first, 16), int(last or first, 16) + 1):
                    yield chr(code), row
