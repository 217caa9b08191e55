import argparse
import sys
from pathlib import Path

from tools.build.site import build_site
from tools.build.toolchain import ROOT, BuildError


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.build", description="Build the static site.")
    parser.add_argument("--out", type=Path, default=ROOT / "build" / "site", help="default: build/site")
    out = parser.parse_args().out
    try:
        version = build_site(out)
    except BuildError as error:
        sys.exit(f"The build failed. {error}")
    print(f"Built version {version} in {out}")


main()
