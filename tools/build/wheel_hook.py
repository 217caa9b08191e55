"""Builds the site into the wheel, so that installing from git or a checkout needs no other step."""

import subprocess
import sys
import tempfile
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise SystemExit("There is no editable install. In a checkout, run: python3 tools/run.py play")
        self.site = tempfile.TemporaryDirectory()
        subprocess.run([sys.executable, "-m", "tools.build", "--out", self.site.name], cwd=self.root, check=True)
        build_data["force_include"][self.site.name] = "whiskey_poker/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.site.cleanup()
