"""The site's Python: the game as bytecode, and as much of the standard library as it can reach."""

import io
import json
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from tools.build.toolchain import HERE, NODE_MODULES, ROOT, browser_packages, cached, pyodide_command, run

Imports = Mapping[str, Iterable[tuple[str, bool]]]

# Imported from C or JavaScript, or looked up by name, so that no import statement shows them.
CODECS = "ascii latin_1 cp437 utf_8 utf_8_sig utf_16 utf_16_le utf_16_be utf_32 unicode_escape raw_unicode_escape"
UNSEEN = [
    *("pyscript", "pathlib", "traceback", "warnings", "linecache", "_strptime", "_pylong", "_ast_unparse"),
    *(f"encodings.{codec}" for codec in CODECS.split()),
]
# The library imports these only inside functions for terminals, debuggers and processes, which a page cannot use.
# They are still shipped if the game imports them itself.
DEAD_ENDS = {"pydoc", "pdb", "doctest", "unittest", "_pyrepl", "argparse", "multiprocessing", "http", "email", "xml"}


class Python(NamedTuple):
    stdlib_zip: bytes
    app_zip: bytes
    prerendered: dict[str, str]


def reachable(roots: Iterable[str], library: Imports) -> set[str]:
    """The library's files that importing these names can lead to, at once or later."""
    found: set[str] = set()
    names = list(roots)
    while names:
        name = names.pop()
        if "." in name:
            names.append(name.rpartition(".")[0])
        stem = name.replace(".", "/")
        for path in {f"{stem}.pyc", f"{stem}/__init__.pyc"} & library.keys() - found:
            found.add(path)
            names += [module for module, lazy in library[path] if not (lazy and module.split(".")[0] in DEAD_ENDS)]
    return found


def compiled_libraries() -> Path:
    """A cached folder with the whole standard library and the third-party packages as bytecode."""

    def make(folder: Path) -> None:
        pyscript = NODE_MODULES / "@pyscript" / "core" / "src" / "stdlib"
        mounts = {"/out": folder, "/build": HERE, "/packages": browser_packages(), "/pyscript": pyscript}
        # What Pyodide and msgspec load for themselves is noted before the compiler adds its own modules.
        code = (
            "import sys; sys.path += ['/packages']; import msgspec; loaded = list(sys.modules)\n"
            "import runpy; runpy.run_path('/build/bytecode.py')['compile_libraries'](loaded)"
        )
        run("node", *pyodide_command(code, mounts))

    inputs = [ROOT / "package-lock.json", ROOT / "requirements-browser.txt", HERE / "bytecode.py"]
    return cached("libraries", inputs, make)


def build_python(source: Path, scratch: Path) -> Python:
    libraries = compiled_libraries()
    mounts = {"/out": scratch, "/build": HERE, "/packages": browser_packages(), "/source": source}
    code = (
        "import runpy, sys; sys.path += ['/packages', '/source']\n"
        "runpy.run_path('/build/bytecode.py')['compile_game']()"
    )
    run("node", *pyodide_command(code, mounts, stdlib=libraries / "stdlib.zip"))

    game: Imports = json.loads((scratch / "game.json").read_bytes())
    library: Imports = json.loads((libraries / "stdlib.json").read_bytes())
    packages: Imports = json.loads((libraries / "packages.json").read_bytes())
    roots = [*UNSEEN, *json.loads((libraries / "loaded.json").read_bytes())]
    roots += [module for imports in (*game.values(), *packages.values()) for module, _ in imports]
    needed = reachable(roots, library)
    stdlib = {path: content for path, content in _unzip(libraries / "stdlib.zip").items() if path in needed}
    app = _unzip(scratch / "game.zip") | _unzip(libraries / "packages.zip")
    return Python(_zip(stdlib), _zip(app), json.loads((scratch / "prerendered.json").read_bytes()))


def _unzip(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _zip(files: Mapping[str, bytes]) -> bytes:
    """The same files give the same bytes, so that an update does not fetch them again."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
