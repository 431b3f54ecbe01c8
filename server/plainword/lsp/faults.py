"""Faults in the settings, dictionary or glossary: told once, and marked until they are mended."""

import os
from collections.abc import Callable, Iterable
from itertools import groupby
from pathlib import Path

from plainword.lsp.documents import ClientDocument
from plainword.lsp.messages import show, show_in_file
from plainword.lsp.protocol import Server
from plainword.project.faults import Fault


class Faults:
    """A closed page keeps its faults: to open the faulty file often closes the page."""

    def __init__(self, server: Server, mark: Callable[[Path], None]) -> None:
        """`mark` is called when a file's faults have changed."""
        self._server = server
        self._mark = mark
        self._of_document: dict[ClientDocument, frozenset[Fault]] = {}
        self.closed: set[ClientDocument] = set()
        """The closed documents whose files are still to be watched."""

    def note(self, document: ClientDocument, faults: frozenset[Fault]) -> None:
        """Take in all that a document's files have wrong now."""
        before = self._all()
        self._of_document[document] = faults
        if document in self.closed:
            self.close(document)
        after = self._all()
        for file, new in groupby(_in_order(after - before), lambda fault: fault.file):
            self._tell(file, list(new))
        for file in {fault.file for fault in before ^ after}:
            if file:
                self._mark(file)

    def close(self, document: ClientDocument) -> None:
        """It is kept only while no other closed document has its faults."""
        own = self._of_document.get(document, frozenset())
        self.closed.discard(document)
        if own.difference(*(self._of_document[other] for other in self.closed)):
            self.closed.add(document)
        else:
            self._of_document.pop(document, None)

    def in_file(self, file: Path | None) -> list[Fault]:
        """By line."""
        return _in_order(f for f in self._all() if file and f.file and is_same(f.file, file))

    def _all(self) -> frozenset[Fault]:
        return frozenset().union(*self._of_document.values())

    def _tell(self, file: Path | None, faults: list[Fault]) -> None:
        if not file:
            for fault in faults:
                show(self._server, fault.reason, is_warning=True)
            return
        first, others = faults[0], len(faults) - 1
        rest = f"; {others} more {'is' if others == 1 else 'are'} marked there" if others else ""
        show_in_file(self._server, file, first.line, first.reason + rest)


def is_same(one: Path, other: Path) -> bool:
    """A setting may reach a file by way of `..`, and Windows in any letter case."""
    return os.path.normcase(os.path.normpath(one)) == os.path.normcase(os.path.normpath(other))


def _in_order(faults: Iterable[Fault]) -> list[Fault]:
    return sorted(faults, key=lambda f: (str(f.file), f.line is None, f.line or 0, f.reason))
