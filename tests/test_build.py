import ast

import pytest

from tools.build.bytecode import imports_in
from tools.build.python import reachable
from tools.build.site import build_site
from tools.build.toolchain import BuildError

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
    assert reachable(["urllib.parse.quote"], library) == {"urllib/__init__.pyc", "urllib/parse.pyc", "ipaddress.pyc"}
    assert reachable(["pdb"], library) == {"pdb.pyc"}


def test_the_build_never_writes_over_something_else(tmp_path):
    (tmp_path / "index.html").write_text("my blog")
    with pytest.raises(BuildError, match="new or empty folder"):
        build_site(tmp_path)
    assert (tmp_path / "index.html").read_text() == "my blog"
