"""Set everything up, then play or test. Needs only Python 3.11+ and Node 20+.

python3 tools/run.py play [--port N] [--no-browser]
python3 tools/run.py test
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def python(*arguments: str) -> None:
    """Run the environment's Python, and stop if it fails."""
    if code := subprocess.call([str(PYTHON), *arguments], cwd=ROOT):
        sys.exit(code)


def make_environment() -> None:
    if PYTHON.exists() and any(PYTHON.parent.glob("pip*")):
        return
    print("Creating .venv", flush=True)
    try:
        venv.create(ROOT / ".venv", with_pip=True, symlinks=os.name != "nt")
    except subprocess.CalledProcessError:
        sys.exit("This Python cannot create an environment with pip. On Debian or Ubuntu, install python3-venv.")


def main() -> None:
    command, *rest = sys.argv[1:] or [""]
    if command not in ("play", "test"):
        sys.exit(__doc__)
    if sys.version_info < (3, 11):  # noqa: UP036 - this is the one file that an older Python gets to run.
        sys.exit(f"Python 3.11 or newer is needed, and this is {sys.version.split()[0]}.")
    make_environment()
    if command == "play":
        print("Building the game. The first build downloads what it needs and takes a minute or so.", flush=True)
        python("-m", "tools.build")
        launch = "import pathlib, tools.launcher.cli as cli; cli.main(site=pathlib.Path('build/site'))"
        python("-c", launch, *rest)
    else:
        print("Installing the test tools", flush=True)
        python("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r", "requirements-dev.txt")
        python("-m", "tools.check", *rest)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
