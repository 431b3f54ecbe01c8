"""`plainword train`."""

import argparse
import os
from collections import Counter
from pathlib import Path

from plainword.cli.outputs import require_safe_output, stop
from plainword.cli.pages import add_formats_flag
from plainword.cli.terminal import CLEAN, complain, count, printable
from plainword.errors import PlainwordError
from plainword.formats.parsing import parse
from plainword.language.spelled import keys_in
from plainword.project.models import shipped_vocabulary
from plainword.project.reading import format_of, read_text
from plainword.project.sources import read_source
from plainword.project.walking import find_documents
from plainword.settings import Settings
from plainword.storage.atomic import write_atomically
from plainword.training import team_model
from plainword.training.labels import read_labels

_SMALL_CORPUS = 100_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's flags."""
    parser.add_argument(
        "--corpus",
        type=Path,
        nargs="+",
        action="extend",
        required=True,
        metavar="PATH",
        help="files and folders of text that your readers find easy",
    )
    parser.add_argument(
        "--labels",
        type=Path,
        required=True,
        metavar="FILE",
        help="a CSV or TSV file of word and label (1 or hard, 0 or plain)",
    )
    parser.add_argument(
        "--output", type=Path, required=True, metavar="FILE", help="the model file to write"
    )
    add_formats_flag(parser)


def run(options: argparse.Namespace) -> int:
    """Train, write the model and print its cross-validated scores."""
    labelled, first_line = read_labels(read_text(options.labels), str(options.labels))
    team_model.require_both_classes(labelled, str(options.labels))
    documents, notes = find_documents(
        options.corpus, stop, Settings(formats=options.formats or ()).formats
    )
    require_safe_output(options.output, [options.labels, *documents], "a model")
    labels_file = os.path.realpath(options.labels)
    counts = _count_words([path for path in documents if os.path.realpath(path) != labels_file])
    model, scores = team_model.train(counts, labelled, shipped_vocabulary())
    write_atomically(options.output, model.to_bytes())

    hard = sum(label for _, label in labelled)
    print(f"Corpus: {count(counts.total(), 'word')} in {count(len(documents), 'file')}.", *notes)
    print(f"Labels: {hard:,} hard and {len(labelled) - hard:,} plain, from line {first_line} on.")
    print("\nCross-validated scores, on labelled words that were held out in turn:")
    print(f"{'level':<10}{'precision':>10}{'recall':>8}{'accuracy':>10}{'G':>7}")
    for level, (precision, recall, accuracy, g) in scores.items():
        print(f"{level:<10}{precision:>10.3f}{recall:>8.3f}{accuracy:>10.3f}{g:>7.3f}")
    print(
        f"\nWrote {printable(options.output.as_posix())}. Use it with --model or the model setting."
    )
    if counts.total() < _SMALL_CORPUS:
        complain("the corpus is small, and every word that it lacks will count as hard", "warning")
    return CLEAN


def _count_words(documents: list[Path]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for path in documents:
        for block in parse(read_source(path), format_of(path)).blocks:
            counts.update(filter(str.isalpha, keys_in(block.text)))
    if not counts:
        raise PlainwordError("the corpus has no words; give it documents, and see --formats")
    return counts
