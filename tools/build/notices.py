"""The notices that ship with the site: our summary, then each shipped package's own licence."""

import json
from collections.abc import Iterator

from tools.build.toolchain import HERE, ROOT, browser_packages


def notices() -> str:
    sections = [
        (ROOT / "THIRD-PARTY-NOTICES.md").read_text("utf-8"),
        *(f"{title}\n\n{text.strip()}\n" for title, text in _licences()),
    ]
    return f"\n{'=' * 79}\n".join(sections)


def _licences() -> Iterator[tuple[str, str]]:
    yield "Whiskey Poker", (ROOT / "LICENSE").read_text("utf-8")
    yield "Python", (HERE / "python-licence.txt").read_text("utf-8")
    for path in sorted(browser_packages().glob("*.dist-info/licenses/*")):
        yield path.parents[1].stem, path.read_text("utf-8")
    for folder, entry in json.loads((ROOT / "package-lock.json").read_bytes())["packages"].items():
        name = folder.rpartition("node_modules/")[2]
        if name and not (entry.get("dev") or entry.get("optional") or name.startswith("@types/")):
            files = sorted(path for path in (ROOT / folder).iterdir() if path.name.lower().startswith("licen"))
            texts = [path.read_text("utf-8") for path in files if path.is_file()]
            title = f"{name} {entry['version']} ({entry.get('license', 'see below')})"
            yield title, "\n".join(texts) or "The package names its licence and includes no text of it."
