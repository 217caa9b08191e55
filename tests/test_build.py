import ast
import re
import subprocess
import sys
import types

import pytest

from tools.build.bytecode import imports_in
from tools.build.modules import reachable, split
from tools.build.postponing import parse_library, postpone
from tools.build.runtime import WASM, runtime_files
from tools.build.site import build_site
from tools.build.toolchain import PYODIDE, BuildError, install_node_modules, run

SOURCE = """
import json
from . import sibling
if TYPE_CHECKING:
    import typed_only
def main():
    try:
        pass
    except ValueError:
        from urllib.parse import quote
if __name__ == "__main__":
    import argparse
"""


def test_imports_are_found_inside_functions_and_error_paths():
    found = set(imports_in(ast.parse(SOURCE), "app", library=False))
    assert found == {("json", False), ("app.sibling", False), ("urllib.parse.quote", True)}


def test_the_library_is_trimmed_to_what_can_be_reached():
    library = {
        "urllib/__init__.pyc": [],
        "urllib/parse.pyc": [("unicodedata", False), ("ipaddress", True), ("pdb", True)],
        "urllib/request.pyc": [],
        "ipaddress.pyc": [("urllib.parse", False)],
        "pdb.pyc": [],
    }
    at_once = {"urllib/__init__.pyc", "urllib/parse.pyc"}
    assert reachable(["urllib.parse.quote"], library, lazily=False) == at_once
    assert reachable(["urllib.parse.quote"], library, lazily=True) == at_once | {"ipaddress.pyc"}
    assert reachable(["pdb"], library, lazily=True) == {"pdb.pyc"}


def test_the_first_deal_gets_only_what_main_imports_at_the_top():
    game = {
        "app/__init__.pyc": [],
        "app/main.pyc": [("app.table.draw", False), ("app.coach", True)],
        "app/table.pyc": [("colorsys", True)],
        "app/coach.pyc": [("csv", False)],
        "app/browser/network.pyc": [("app.table", False), ("wave", False)],
    }
    library = {"colorsys.pyc": [("difflib", True)], "csv.pyc": [], "difflib.pyc": [], "re.pyc": [], "wave.pyc": []}
    library["zipapp.pyc"] = []
    first, rooms, later = split(game, library, ["re"])
    assert first == {"app/__init__.pyc", "app/main.pyc", "app/table.pyc", "colorsys.pyc", "re.pyc"}
    assert rooms == {"app/browser/network.pyc", "wave.pyc"}
    assert later == {"app/coach.pyc", "csv.pyc", "difflib.pyc"}


def test_seating_a_guest_loads_neither_the_coach_nor_the_history(pytestconfig):
    script = "import sys, app.control.page, app.control.rooms.rooms; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=pytestconfig.rootpath, text=True).split()
    assert "app.control.rooms.visiting" in loaded
    assert not {"engine.bots.evaluator", "engine.coach.advice", "engine.history"} & set(loaded)


def test_the_build_never_writes_over_something_else(tmp_path):
    (tmp_path / "index.html").write_text("my blog")
    with pytest.raises(BuildError, match="new or empty folder"):
        build_site(tmp_path)
    assert (tmp_path / "index.html").read_text() == "my blog"


def test_a_runtime_without_the_ios_guard_is_refused(tmp_path):
    install_node_modules()
    for name, content in runtime_files(patched=False).items():
        # This is how Pyodide 314.0.8 differs.
        (tmp_path / name).write_bytes(re.sub(rb"let isIOS=[^;]*;if\(isIOS\)\{return 0\}", b"", content))
    with pytest.raises(BuildError, match="iPhones"):
        runtime_files(tmp_path)


def test_a_runtime_that_a_patch_no_longer_fits_is_refused(tmp_path):
    install_node_modules()
    for name, content in runtime_files().items():
        (tmp_path / name).write_bytes(content)
    with pytest.raises(BuildError, match="Revise PATCHES"):
        runtime_files(tmp_path)


COUNT_INDIRECT_CALLS = """
const { BinaryReader, BinaryReaderState, OperatorCode } = require("wasmparser");
const bytes = new Uint8Array(require("node:fs").readFileSync(process.argv[1]));
const reader = new BinaryReader();
reader.setData(bytes.buffer, 0, bytes.length);
let count = 0;
while (reader.read()) {
  count += reader.state === BinaryReaderState.CODE_OPERATOR && reader.result.code === OperatorCode.call_indirect;
}
console.log(count);
"""


def test_most_indirect_calls_are_pooled(tmp_path):
    install_node_modules()
    (tmp_path / WASM).write_bytes(runtime_files()[WASM])
    stock, ours = (int(run("node", "-e", COUNT_INDIRECT_CALLS, folder / WASM)) for folder in (PYODIDE, tmp_path))
    assert 0 < ours < stock / 5


def test_a_postponed_import_waits_for_its_first_use():
    tree = ast.parse("from colorsys import ONE_THIRD, ONE_SIXTH as sixth\ndef both(): return ONE_THIRD + sixth")
    postpone(tree, {"sixth"})
    assert set(imports_in(tree, "", library=True)) == {("colorsys.ONE_THIRD", False), ("colorsys.ONE_SIXTH", True)}
    module = types.ModuleType("colours")
    exec(compile(tree, "colours", "exec"), vars(module))
    assert (module.both(), module.sixth) == (0.5, 1 / 6)
    assert not hasattr(module, "seventh")


@pytest.mark.parametrize("path", ["html/__init__.py", "asyncio/sslproto.py"])
def test_a_library_that_no_longer_fits_its_changes_stops_the_build(path):
    with pytest.raises(ValueError, match=r"nothing imports|no longer holds"):
        parse_library(path, b"import re")
