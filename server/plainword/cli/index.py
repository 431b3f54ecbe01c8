"""`plainword index`."""

import argparse
from pathlib import Path

from plainword.cli.outputs import require_safe_output, stop
from plainword.cli.pages import add_formats_flag, add_jobs_flag
from plainword.cli.progress import tqdm
from plainword.cli.terminal import CLEAN, complain, count, printable
from plainword.errors import PlainwordError
from plainword.project.corpus import is_corpus_file, read_corpus
from plainword.project.reading import unreadable
from plainword.project.walking import find_documents
from plainword.settings import Settings
from plainword.training.index_builder import build_index

_SMALL_CORPUS = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "paths",
        nargs="+",
        metavar="CORPUS",
        help="files and folders of text, Markdown or WikiExtractor's output; also .gz, .bz2, .xz",
    )
    parser.add_argument(
        "--output", type=Path, required=True, metavar="FILE", help="the index file to write"
    )
    parser.add_argument(
        "--positions", action="store_true", help="keep word positions, for the windows of opi"
    )
    add_formats_flag(parser)
    add_jobs_flag(parser)


def run(options: argparse.Namespace) -> int:
    """Build the index, with a progress bar on a terminal."""
    formats = Settings(formats=options.formats or ()).formats
    files, notes = find_documents(map(Path, options.paths), stop, formats, is_corpus_file)
    if not files:
        cause = "found no text, Markdown or WikiExtractor files in the corpus"
        raise PlainwordError(". ".join([cause, *notes]))
    require_safe_output(options.output, files, "an index")
    size = sum(map(_size, files))
    with tqdm(desc="Reading", total=size, unit="B", unit_scale=True, disable=None) as bar:

        def show_merging(parts: range) -> "tqdm[int]":
            bar.close()
            return tqdm(parts, "Merging", unit="part", disable=None)

        summary = build_index(
            (extract for file in files for extract in read_corpus(file, bar.update)),
            options.output,
            jobs=options.jobs,
            positions=options.positions,
            show_merging=show_merging,
        )
    words, paragraphs = count(summary.words, "word"), count(summary.paragraphs, "paragraph")
    print(f"Indexed {words} in {paragraphs} from {count(len(files), 'file')}.", *notes)
    print(
        f"Wrote {printable(options.output.as_posix())}. Use it with --index or the index setting."
    )
    if summary.words < _SMALL_CORPUS:
        complain("the corpus is small, so the index knows few words to be related", "warning")
    return CLEAN


def _size(file: Path) -> int:
    try:
        return file.stat().st_size
    except (OSError, ValueError) as error:
        raise unreadable(file, error) from error
