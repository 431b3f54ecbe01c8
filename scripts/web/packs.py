"""What the worker downloads: gzipped tar files, each fetched only when it is first needed."""

import gzip
import io
import sys
import tarfile
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from scripts.web.libraries import Files, library
from scripts.web.programs import CACHE, MODULES, ROOT, WEB, run

LIBRARIES = {
    "libraries": (
        "msgpack", "chardet", "PyYAML", "platformdirs", "Jinja2", "MarkupSafe",
    ),
    "pdf": ("pypdfium2",),
    "comparison": ("numpy", "snowballstemmer"),
}  # fmt: skip
"""By the pack that holds them."""

_MODELS = {
    "models": ("default", "lexicon", "lists", "tagger", "thesaurus", "words"),
    "index": ("index", "relations"),
    "pomona": ("pomona",),
}
_PYODIDE = MODULES / "pyodide"
_STANDARD_LIBRARY = "python_stdlib"
_NOT_IN_A_TAB = ("cli", "lsp", "deep")


def packs() -> Iterator[tuple[str, bytes]]:
    """Each after its name in `web/src/checker/protocol.ts`."""
    with ZipFile(_PYODIDE / f"{_STANDARD_LIBRARY}.zip") as archive:
        names = (name for name in archive.namelist() if not name.endswith("/"))
        runtime = {f"{_STANDARD_LIBRARY}/{name}": archive.read(name) for name in names}
    runtime["pyodide.asm.wasm"] = (_PYODIDE / "pyodide.asm.wasm").read_bytes()
    contents = {"runtime": runtime, "package": _package()}
    for pack, own in LIBRARIES.items():
        contents[pack] = {path: data for name in own for path, data in library(name).files.items()}
    contents["comparison"]["pyroaring.py"] = (WEB / "python/pyroaring.py").read_bytes()
    for pack, own in _MODELS.items():
        paths = (f"plainword_models/{name}.msgpack" for name in own)
        contents[pack] = {path: (ROOT / "models" / path).read_bytes() for path in paths}
    for pack, files in contents.items():
        yield pack, _cached(pack, files)


def _package() -> Files:
    files = _files_in(ROOT / "server", "plainword/**/*")
    files |= _files_in(ROOT / "models", "plainword_models/*.py")
    return {
        path: content
        for path, content in files.items()
        if "__pycache__" not in path and path.split("/")[1] not in _NOT_IN_A_TAB
    }


def _files_in(folder: Path, pattern: str) -> Files:
    found = (path for path in sorted(folder.glob(pattern)) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def _cached(pack: str, files: Files) -> bytes:
    """Packing takes seconds, and most packs seldom change."""
    makers = (Path(__file__), WEB / "compile.mjs", _PYODIDE / "package.json")
    checksum = sha256(b"".join(path.read_bytes() for path in makers))
    for path, content in sorted(files.items()):
        checksum.update(path.encode() + sha256(content).digest())
    kept = CACHE / f"{pack}-{checksum.hexdigest()[:12]}.bin"
    if kept.exists():
        return kept.read_bytes()
    print(f"Packing {pack} ...", file=sys.stderr)
    packed = _packed(_with_one_standard_library(_compiled(files)))
    for older in CACHE.glob(f"{pack}-*.bin"):
        older.unlink(missing_ok=True)
    (unfinished := kept.with_suffix(".part")).write_bytes(packed)
    unfinished.replace(kept)
    return packed


def _compiled(files: Files) -> Files:
    if not any(path.endswith(".py") for path in files):
        return files
    with TemporaryDirectory() as staged:
        for name, content in files.items():
            (path := Path(staged, name)).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        run("node", "compile.mjs", staged)
        return _files_in(Path(staged), "**/*")


def _with_one_standard_library(files: Files) -> Files:
    """Pyodide wants it as a zip file. The pack is compressed, so that file need not be."""
    own = [path for path in files if path.startswith(f"{_STANDARD_LIBRARY}/")]
    if not own:
        return files
    with ZipFile(zipped := io.BytesIO(), "w") as archive:
        for path in own:
            archive.writestr(ZipInfo(path.partition("/")[2]), files.pop(path))
    return files | {f"{_STANDARD_LIBRARY}.zip": zipped.getvalue()}


def _packed(files: Files) -> bytes:
    with tarfile.open(fileobj=(tar := io.BytesIO()), mode="w") as archive:
        for path, content in files.items():
            (entry := tarfile.TarInfo(path)).size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return gzip.compress(tar.getvalue(), compresslevel=6, mtime=0)
