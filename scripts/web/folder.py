"""Put the static folder together."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from plainword import __version__
from scripts.web.libraries import Files
from scripts.web.notices import notices
from scripts.web.packs import packs
from scripts.web.programs import CACHE, WEB, install_packages, run

_ASSETS = "plainword-assets"
_PAGE = ("--format=iife", "--loader:.tsv=text")
# Pyodide imports these only in Node.js.
_WORKER = ("--format=esm", "--external:node:*", "--external:ws")


def build(output: Path) -> None:
    """Other files in `output`, such as the team's, are left as they are."""
    CACHE.mkdir(parents=True, exist_ok=True)
    install_packages()
    files = _files()
    (output / _ASSETS).mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (output / name).write_bytes(content)
    for older in (output / _ASSETS).iterdir():
        if f"{_ASSETS}/{older.name}" not in files:
            older.unlink()


def _files() -> Files:
    files: Files = {}

    def asset(name: str, suffix: str, content: bytes) -> str:
        """Its name changes with its content, so no cache can hold a stale one."""
        path = f"{_ASSETS}/{name}-{sha256(content).hexdigest()[:12]}{suffix}"
        files[path] = content
        return path

    # Every server knows `.bin`, and none takes it upon itself to unzip one.
    downloads = {name: asset(name, ".bin", content) for name, content in packs()}
    downloads["worker"] = asset("worker", ".js", _bundled("src/checker/worker.ts", *_WORKER))
    sized = {name: {"path": path, "bytes": len(files[path])} for name, path in downloads.items()}
    app = asset("page", ".js", _bundled("src/main.ts", *_PAGE, _defined("DOWNLOADS", sized)))
    gate = _bundled("src/gate.ts", *_PAGE, _defined("PAGE_SCRIPT", app), "--target=es2015").strip()
    filled = {
        "style": asset("page", ".css", _bundled("styles/all.css")),
        "icon": asset("icon", ".svg", (WEB / "icon.svg").read_bytes()),
        "version": __version__,
        "gate-hash": f"sha256-{b64encode(sha256(gate).digest()).decode()}",
        "gate": gate.decode(),
    }
    page = (WEB / "index.html").read_text("utf-8")
    for key, value in filled.items():
        page = page.replace(f"%{key}%", value)
    # With its byte order mark it reads rightly on a server that names no encoding.
    files["licences.txt"] = notices().encode("utf-8-sig")
    offline = {"edition": sha256(page.encode()).hexdigest()[:12], "files": list(files)}
    files["index.html"] = page.encode()
    files["offline.js"] = _bundled("src/offline/service-worker.ts", _defined("OFFLINE", offline))
    return files


def _bundled(entry: str, *options: str) -> bytes:
    return run("esbuild", entry, "--bundle", "--minify", "--log-level=error", *options)


def _defined(name: str, value: object) -> str:
    return f"--define:{name}={json.dumps(value)}"
