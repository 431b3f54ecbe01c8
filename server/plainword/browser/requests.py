"""Answer the page's requests. `web/src/checker/protocol.ts` gives their shapes."""

import json
import warnings
from pathlib import Path
from typing import Any

from plainword.browser.marking import card, marks_and_figures
from plainword.browser.rich_text import FORMAT, RichText
from plainword.browser.team import Team
from plainword.checking.checker import Checker
from plainword.editing.documents import OpenDocument
from plainword.errors import PlainwordError, PlainwordWarning
from plainword.review.originals import Original


class Responder:
    """Each request brings all that it needs, so a worker that was restarted has lost nothing."""

    def __init__(self, folder: str) -> None:
        self._team = Team(Path(folder))
        self._document = OpenDocument("draft", None, FORMAT, "")

    def answer(self, name: str, arguments: str, data: bytes | None = None) -> str | bytes:
        """A file's bytes, or JSON that holds a `result` or else an `error` for the writer."""
        try:
            result = self._result(name, json.loads(arguments), data or b"")
        except PlainwordError as error:
            return json.dumps({"error": self._team.without_folder(str(error))})
        return result if isinstance(result, bytes) else json.dumps({"result": result})

    def _result(self, name: str, given: dict[str, Any], data: bytes) -> object:
        match name:
            case "addTeamFile":
                self._team.add_file(given["name"], data)
                return None
            case "wantedFiles":
                return self._team.wanted()
            case "settle":
                return self._settled()
        checker = self._team.checker(given["choices"])
        if name == "check":
            return marks_and_figures(*self._checked(given, checker))
        if name == "card":
            return card(*self._checked(given, checker), given["code"], given["position"])
        return _slow_result(name, given, data, checker)

    def _settled(self) -> dict[str, Any]:
        with warnings.catch_warnings(record=True, action="always") as caught:
            faults = self._team.settle()
        doubts = (str(each.message) for each in caught or () if each.category is PlainwordWarning)
        settings = self._team.checker({}).settings
        return {
            "faults": [*faults, *map(self._team.without_folder, doubts)],
            "level": settings.level,
            "style": settings.style or "",
            "dialect": settings.dialect,
        }

    def _checked(self, given: dict[str, Any], checker: Checker) -> tuple[OpenDocument, RichText]:
        rich = RichText(given["doc"])
        self._document.take(rich.text)
        self._document.check(checker)
        return self._document, rich


def _slow_result(name: str, given: dict[str, Any], data: bytes, checker: Checker) -> object:
    """The first marks do not wait for this code to load."""
    from plainword.browser import comparing, opening, saving  # noqa: PLC0415

    if name == "open":
        return opening.opened(data, given["name"], checker.settings, given["mostCharacters"])
    if name == "compare":
        rewrite, reference = map(RichText, given["docs"])
        return comparing.compared(rewrite, reference, checker.settings)
    source = given["source"] and _original(given["source"])
    if name == "report":
        return saving.report(checker, _original(given["draft"]), source)
    return saving.annotated_copy(checker, given["name"], data, source)


def _original(named: dict[str, Any]) -> Original:
    return Original(named["name"], RichText(named["doc"]).text, FORMAT)
