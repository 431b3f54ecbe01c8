"""Build the page's static folder, and serve it on this computer to try."""

import argparse
import sys
from contextlib import suppress
from pathlib import Path

from scripts.web.folder import build
from scripts.web.programs import ROOT, BuildError
from scripts.web.serving import server_for


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 run.py web", description=__doc__)
    parser.add_argument(
        "--output", type=Path, default=ROOT / "dist/web", metavar="FOLDER", help="default: dist/web"
    )
    parser.add_argument("--build-only", action="store_true", help="do not serve it")
    parser.add_argument("--port", type=int, default=8419, help="default: 8419; 0 for any free one")
    options = parser.parse_args()
    try:
        build(options.output)
    except (BuildError, OSError) as error:
        sys.exit(f"Could not build the page: {error}")
    print(f"Built {options.output}. Copy that folder to any web server.", flush=True)
    if options.build_only:
        return
    try:
        server = server_for(options.output, options.port)
    except (OSError, OverflowError) as error:
        sys.exit(f"Could not serve on port {options.port}: {error}. Choose another with --port.")
    print(f"Open http://127.0.0.1:{server.server_port}/ to try it. Ctrl-C stops this.", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
