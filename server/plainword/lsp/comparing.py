"""The commands that choose a reference and compare a passage with it."""

from dataclasses import asdict, replace
from typing import Any

from pygls.lsp.server import LanguageServer

from plainword.comparison.results import Comparison
from plainword.editing.comparing import compare_selections, passage_in
from plainword.editing.selections import Selection
from plainword.errors import PlainwordError
from plainword.lsp.arguments import place_in
from plainword.lsp.background import in_background
from plainword.lsp.documents import ClientDocument, path_of
from plainword.lsp.messages import show
from plainword.lsp.positions import Positions
from plainword.lsp.session import Session
from plainword.project.reading import format_of, read_text
from plainword.settings import Settings
from plainword.text.lines import Lines

SET_REFERENCE = "plainword.setReference"
COMPARE = "plainword.compare"

_NO_REFERENCE = (
    'there is no reference yet; select the original and choose "Use selection as reference"'
)


class Comparing:
    """A mistake of the writer's is shown as a message, and the command then returns null."""

    def __init__(self, server: LanguageServer, session: Session) -> None:
        self._server = server
        self._session = session
        self._reference: Selection | None = None

    async def set_reference(self, *arguments: Any) -> None:
        """Remember a passage as it is now, so that it can then be rewritten in place."""
        try:
            document, selection = self._selected(arguments)
            passage_in(selection, "selection")
        except PlainwordError as error:
            show(self._server, error, is_warning=True)
            return
        self._reference = document.reference = selection
        show(
            self._server,
            'The reference is set. Select your rewrite and choose "Compare with reference".',
        )

    async def compare(self, *arguments: Any) -> dict[str, Any] | None:
        """Return the comparison, show its score and mark its differences."""
        try:
            document, selection = self._selected(arguments)
            reference = self._reference_for(arguments[0].get("reference"), document)
            document.compared = selection
            # The selection moves as the writer types on, so the work is done on a copy.
            rewrite, settings = (
                replace(selection),
                document.checker.settings if document.checker else Settings(),
            )
            comparison = await in_background(
                lambda pause: compare_selections(rewrite, reference, settings, pause)
            )
        except PlainwordError as error:
            show(self._server, error, is_warning=True)
            return None
        selection.differences = comparison.differences
        self._session.publish(document)
        is_serious = any(difference.serious for difference in comparison.differences)
        if arguments[0].get("showMessage") is not False:
            show(self._server, comparison.summary(), is_warning=is_serious)
        return _with_ranges(
            comparison, {"rewrite": rewrite, "reference": reference}, document.encoding
        )

    def _selected(self, arguments: tuple[Any, ...]) -> tuple[ClientDocument, Selection]:
        uri, span = place_in(arguments[0] if len(arguments) == 1 else None)
        if not (document := self._session.current(uri)):
            raise PlainwordError("that document is not open; open it first")
        selection = document.select(*document.offsets(span))
        if selection.start == selection.end:
            raise PlainwordError("the selection is empty; select a passage first")
        return document, selection

    def _reference_for(self, given: Any, document: ClientDocument) -> Selection:
        if given is None:
            if not self._reference:
                raise PlainwordError(_NO_REFERENCE)
            return replace(self._reference)
        if isinstance(given, dict) and isinstance(text := given.get("text"), str):
            return Selection(None, text, document.format_name, 0, len(text))
        uri, span = place_in(given)
        if other := self._session.current(uri):
            return other.select(*other.offsets(span))
        if not (path := path_of(uri)) or not path.is_file():
            raise PlainwordError(f"{path or uri}: there is no such file; choose another reference")
        text = read_text(path)
        offsets = (
            Positions(Lines(text), document.encoding).offsets(span) if span else (0, len(text))
        )
        return Selection(uri, text, format_of(path), *offsets)


def _with_ranges(
    comparison: Comparison, selections: dict[str, Selection], encoding: str
) -> dict[str, Any]:
    result = asdict(comparison)
    result.update(summary=comparison.summary(), passages={})
    for name, selection in selections.items():
        positions = Positions(Lines(selection.source), encoding)
        result["passages"][name] = {
            "uri": selection.uri,
            "range": positions.range_of(selection.start, selection.end),
            "offset": selection.start,
            "text": selection.source[selection.start : selection.end],
        }
        for difference, fields in zip(comparison.differences, result["differences"], strict=True):
            if excerpt := getattr(difference, name):
                fields[name] |= {
                    "uri": selection.uri,
                    "range": positions.range(excerpt.start, excerpt.end),
                }
    return result
