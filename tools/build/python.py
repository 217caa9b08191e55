"""The site's Python: the game as bytecode, and as much of the standard library as it can reach."""

import gzip
import io
import json
import re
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
# Libraries import these only inside functions for terminals, processes, sockets, installers and other file formats,
# which the page does not use. They are still shipped if the game imports them itself.
DEAD_ENDS = re.compile(
    r"(pydoc|pdb|doctest|unittest|_pyrepl|rlcompleter|argparse|multiprocessing|ctypes|plistlib|tarfile|tomllib"
    r"|statistics|http|email|xml|urllib\.request|importlib\.metadata|concurrent\.futures\.(process|interpreter))\b"
)
# Imported only on Windows, or where a C module that Pyodide has is missing.
OTHER_PLATFORMS = re.compile(r"asyncio\.windows_|_pydatetime|_pydecimal|_py_abc")


class Python(NamedTuple):
    stdlib: bytes
    app: bytes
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
            names += _followed(library[path])
    return found


def _followed(imports: Iterable[tuple[str, bool]]) -> list[str]:
    return [name for name, lazy in imports if not (OTHER_PLATFORMS.match(name) or (lazy and DEAD_ENDS.match(name)))]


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

    inputs = [
        ROOT / "package-lock.json",
        ROOT / "requirements-browser.txt",
        HERE / "bytecode.py",
        HERE / "run-pyodide.mjs",
    ]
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
    roots += [module for imports in game.values() for module, _ in imports]
    roots += [module for imports in packages.values() for module in _followed(imports)]
    needed = reachable(roots, library)
    stdlib = {path: content for path, content in _unzip(libraries / "stdlib.zip").items() if path in needed}
    app = _unzip(scratch / "game.zip") | _unzip(libraries / "packages.zip")
    return Python(_pack(stdlib), _pack(app), json.loads((scratch / "prerendered.json").read_bytes()))


def _unzip(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _pack(files: Mapping[str, bytes]) -> bytes:
    """An uncompressed zip, gzipped as a whole: that is smaller, and the browser inflates it faster than Python.

    The same files give the same bytes, so that an update does not fetch them again.
    """
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return gzip.compress(buffer.getvalue(), compresslevel=8, mtime=0)
