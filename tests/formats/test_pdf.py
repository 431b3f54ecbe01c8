from pathlib import Path

import pytest

from plainword import PlainwordError, PlainwordWarning
from plainword.formats.parsing import parse
from plainword.project.sources import source_of
from tests.office import SCAN, column, line, pdf_file

LEFT = (
    "Take one tablet in the morning and\none more tablet at night with your\nmeal.\n\n"
    "Do not drive or use any machines if"
)
RIGHT = (
    "you feel sleepy after taking them or\nyou cannot see well.\n\n"
    "Keep the box in a cool and dry place\naway from children."
)
IN_ORDER = [
    "Take one tablet in the morning and one more tablet at night with your meal.",
    "Do not drive or use any machines if you feel sleepy after taking them or you cannot see well.",
    "Keep the box in a cool and dry place away from children.",
]


def read(data):
    return source_of(data, Path("a.pdf"))


def paragraphs(*pages):
    return read(pdf_file(*pages)).splitlines()


@pytest.mark.parametrize(
    "draw",
    [
        lambda left, right: left + right,
        lambda left, right: right + left,
        lambda left, right: [each for pair in zip(left, right, strict=True) for each in pair],
    ],
    ids=["left first", "right first", "row by row"],
)
def test_columns_are_read_in_turn_however_they_are_drawn(draw):
    title = line("How to take your new tablets at home", top=60, size=18)
    page = [title, *draw(column(LEFT), column(RIGHT, left=320))]
    assert paragraphs(page) == ["How to take your new tablets at home", *IN_ORDER]


def test_a_paragraph_runs_over_a_page_past_its_running_lines():
    def page(text, number):
        return [line("Ward Six", top=30), *column(text), line(f"Page {number} of 2", top=780)]

    text = read(pdf_file(page(LEFT, 1), page(RIGHT, 2)))
    assert text.splitlines() == ["Ward Six", *IN_ORDER]
    lines = parse(text, "pdf").lines
    places = [lines.position(text.index(word)) for word in ("machines", "sleepy")]
    assert [(place.line, place.page) for place in places] == [(3, 1), (3, 2)]


def test_lines_that_differ_in_a_dose_are_no_running_header():
    pages = ([line(f"Take {dose} mg", top=30)] for dose in (5, 10))
    assert paragraphs(*pages) == ["Take 5 mg", "Take 10 mg"]


def test_a_hyphen_at_a_line_end_stays_only_if_it_is_meant():
    page = column("Take fifty of the micro-\ngrams before your follow-\nup visit.")
    assert paragraphs(page) == ["Take fifty of the micrograms before your follow-up visit."]


def test_a_raised_figure_stays_raised():
    page = [line("Over 10"), line("9", left=92, top=96, size=6), line(" cells", left=96)]
    assert paragraphs(page) == ["Over 10⁹ cells"]


def test_headings_lists_and_tables():
    rows = [("Drug", "Dose"), ("Aspirin", "one tablet"), ("Codeine", "two tablets")]
    cells = [
        line(text, 50 + 150 * across, 200 + 18 * down)
        for down, row in enumerate(rows)
        for across, text in enumerate(row)
    ]
    page = [line("Doses", top=70, size=16), *column("• Rest well.\n2. Then go."), *cells]
    blocks = parse(read(pdf_file(page)), "pdf").blocks
    assert [(b.role, b.text) for b in blocks[:3]] == [
        ("heading", "Doses"),
        ("item", "Rest well."),
        ("item", "Then go."),
    ]
    assert [(b.cell.row, b.text) for b in blocks[3:]] == [
        (n, t) for n, r in enumerate(rows) for t in r
    ]


def test_a_tight_table_keeps_each_cell_in_its_row():
    cells = [("Aspirin", "Take one with\nfood"), ("Codeine", "two at night")]
    page = [
        drawn
        for top, row in zip((100, 124), cells, strict=True)
        for left, text in zip((50, 150), row, strict=True)
        for drawn in column(text, left, top)
    ]
    assert paragraphs(page) == ["Aspirin", "Take one with food", "Codeine", "two at night"]


def test_narrow_columns_are_no_table():
    page = column("Rest.\n\nEat well.\n\nDo not") + column("drive.\n\nWalk.\n\nSleep.", left=200)
    assert paragraphs(page) == ["Rest.", "Eat well.", "Do not drive.", "Walk.", "Sleep."]


def test_a_justified_line_stays_whole():
    spread = [line(word, left, 112) for word, left in (("of", 50), ("your", 101), ("pills", 164))]
    page = [line("Take just one or two out"), *spread, line("each day.", top=124)]
    assert paragraphs(page) == ["Take just one or two out of your pills each day."]


def test_scanned_pages_and_unreadable_words_are_named():
    with pytest.warns(PlainwordWarning) as caught:
        read(pdf_file(column(LEFT), [SCAN], [SCAN], [line("Take of\x01ce pills")]))
    assert [str(warning.message).split(": ")[1] for warning in caught] == ["pages 2, 3", "page 4"]


KEY = "00" * 32
LOCK = f"/ID [<00><00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{KEY}> /U <{KEY}> >>"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: pdf_file([SCAN], [SCAN]), "is a scan"),
        (lambda: pdf_file(column(LEFT), trailer=LOCK), "has a password"),
        (lambda: pdf_file(column(LEFT), column(RIGHT))[:-300], "cut short"),
        (lambda: b"%PDF-1.7\n%%EOF", "damaged"),
        (lambda: b"Rest.", "not a PDF"),
        (lambda: pdf_file(*[[]] * 1001), "limit of 1,000 pages"),
        (lambda: pdf_file([" " * 110_000_000]), "limit of 100 MB"),
    ],
)
def test_a_bad_file_gets_its_cause(data, cause):
    with pytest.raises(PlainwordError, match=rf"^a\.pdf: .*{cause}"):
        read(data())
