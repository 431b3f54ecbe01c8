"""The commands that choose a reference and compare a passage with it."""

import asyncio
from dataclasses import asdict, replace
from functools import partial
from itertools import chain
from typing import Any

from pygls.lsp.server import LanguageServer

from plainword.comparison.results import NOT_COMPARED, Comparison
from plainword.editing.comparing import Compared, compare_selections, passage_in
from plainword.editing.selections import Selection
from plainword.errors import PlainwordError
from plainword.formats.parsing import EXTRACTED
from plainword.lsp.arguments import place_in
from plainword.lsp.background import with_progress
from plainword.lsp.documents import ClientDocument, path_of
from plainword.lsp.messages import show
from plainword.lsp.positions import Positions
from plainword.lsp.session import Session
from plainword.project.reading import format_of
from plainword.project.sources import read_source
from plainword.settings import Settings
from plainword.text.lines import Lines

SET_REFERENCE = "plainword.setReference"
COMPARE = "plainword.compare"
RECOMPARED = "$/plainword/recompared"
"""Notifies of the result after an edit, in the shape that `COMPARE` returns."""

_NO_REFERENCE = (
    'there is no reference yet; select the original and choose "Use selection as reference"'
)


class Comparing:
    """A mistake of the writer's is shown as a message, and the command then returns null."""

    def __init__(self, server: LanguageServer, session: Session) -> None:
        self._server = server
        self._session = session
        self._reference: Selection | None = None
        self._rechecking: dict[str, asyncio.Task[None]] = {}
        session.after_check = self._recheck_if_edited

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
        """Return the comparison, show its summary and mark its differences."""
        try:
            document, rewrite = self._selected(arguments)
            reference = self._reference_for(arguments[0].get("reference"), document)
            earlier = document.compared.marks if document.compared else []
            document.compared = compared = Compared(rewrite, reference, earlier)
            comparison = await self._run(document, compared)
        except PlainwordError as error:
            show(self._server, error, is_warning=True)
            return None
        if arguments[0].get("showMessage") is not False:
            is_serious = any(difference.serious for difference in comparison.differences)
            show(
                self._server,
                comparison.summary(),
                is_warning=is_serious or comparison.band == NOT_COMPARED,
            )
        return _with_ranges(comparison, {"rewrite": rewrite, "reference": reference}, document)

    async def _run(self, document: ClientDocument, compared: Compared) -> Comparison:
        rewrite, settings = (
            compared.rewrite,
            document.checker.settings if document.checker else Settings(),
        )
        work = partial(compare_selections, rewrite, compared.reference, settings)
        try:
            comparison = await with_progress(self._server, work)
        except PlainwordError:
            # No mark may be left that nothing will recheck.
            if document.compared is compared:
                document.compared = None
                self._session.publish(document)
            raise
        if compared.take(comparison, rewrite):
            self._session.publish(document)
        else:
            self._recheck_if_edited(document)
        return comparison

    def _recheck_if_edited(self, document: ClientDocument) -> None:
        if not ((compared := document.compared) and compared.is_stale):
            return

        async def recheck() -> None:
            passages = {"rewrite": compared.rewrite, "reference": compared.reference}
            try:
                comparison = await self._run(document, compared)
            except PlainwordError as error:
                show(self._server, f"the comparison has ended: {error}", is_warning=True)
            else:
                self._server.protocol.notify(
                    RECOMPARED, _with_ranges(comparison, passages, document)
                )

        if running := self._rechecking.get(document.uri):
            running.cancel()
        self._rechecking[document.uri] = asyncio.create_task(recheck())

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
        path = path_of(uri)
        # An editor that opens a Word file or a PDF as text sends only its bytes.
        is_text = not path or format_of(path) not in EXTRACTED
        if is_text and (other := self._session.current(uri)):
            return other.select(*other.offsets(span))
        if not path or not path.is_file():
            raise PlainwordError(f"{path or uri}: there is no such file; choose another reference")
        text = read_source(path)
        offsets = (
            Positions(Lines(text), document.encoding).offsets(span) if span else (0, len(text))
        )
        return Selection(uri, text, format_of(path), *offsets)


def _with_ranges(
    comparison: Comparison, selections: dict[str, Selection], document: ClientDocument
) -> dict[str, Any]:
    result = asdict(comparison)
    is_deep = bool(document.checker and document.checker.settings.deep)
    result.update(summary=comparison.summary(), tally=comparison.tally(), deep=is_deep, passages={})
    for name, selection in selections.items():
        positions = Positions(Lines(selection.source), document.encoding)
        result["passages"][name] = {
            "uri": selection.uri,
            "range": positions.range_of(selection.start, selection.end),
            "offset": selection.start,
            "text": selection.source[selection.start : selection.end],
        }
        places = [
            owner[name] for owner in (*result["differences"], *result["lines"]) if owner[name]
        ]
        for excerpt in chain.from_iterable(p if isinstance(p, tuple) else [p] for p in places):
            span = positions.range_of(excerpt["start"]["offset"], excerpt["end"]["offset"])
            excerpt.update(uri=selection.uri, range=span)
    return result
