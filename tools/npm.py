"""Fetches the npm packages whose data the generators read."""

import subprocess
from collections.abc import Mapping
from pathlib import Path


def install(folder: Path, versions: Mapping[str, str]) -> Path:
    """Installs the packages under `folder`, and returns the folder that holds them."""
    flags = ["--no-save", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    pinned = [f"{name}@{version}" for name, version in versions.items()]
    subprocess.run(["npm", "install", "--prefix", str(folder), *flags, *pinned], check=True)
    return folder / "node_modules"
