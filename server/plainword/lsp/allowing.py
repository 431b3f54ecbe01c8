"""The command that adds a term to the dictionary."""

import asyncio
from typing import Any

from pygls.exceptions import JsonRpcInvalidParams
from pygls.lsp.server import LanguageServer

from plainword.errors import PlainwordError
from plainword.lsp.arguments import text_in
from plainword.lsp.documents import path_of
from plainword.lsp.messages import show
from plainword.lsp.session import Session
from plainword.project.dictionary import add_term
from plainword.storage.user_folders import NO_HOME

ALLOW_TERM = "plainword.allowTerm"


async def allow_term(server: LanguageServer, session: Session, *arguments: Any) -> None:
    """Write the term to the dictionary that applies to a document, and recheck them all."""
    uri, term = text_in(arguments, "uri"), text_in(arguments, "term")
    if not term.strip():
        raise JsonRpcInvalidParams("the term is empty")
    try:
        if not (dictionary := session.dictionary_for(path_of(uri))):
            raise PlainwordError(f"{NO_HOME} for a dictionary; save the page in a folder first")
        # The write may wait for another editor's.
        await asyncio.to_thread(add_term, dictionary, term)
    except PlainwordError as error:
        show(server, error, is_warning=True)
    else:
        session.recheck()
