"""Where pygls's protocol falls short: it leaves some requests unanswered."""

from json import JSONDecodeError
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcException, JsonRpcInvalidParams
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol, lsp_method

from plainword.lsp.trimming import trimmed


class Protocol(LanguageServerProtocol):
    """Answers every request, and leaves keeping documents to our own handlers."""

    @property
    def was_shut_down(self) -> bool:
        """Whether the client has sent `shutdown`."""
        return self._shutdown

    def structure_message(self, data: dict[str, Any]) -> Any:
        """Refuse a request whose parameters are invalid, where pygls would stay silent."""
        if "jsonrpc" in data and "method" in data:
            data["params"] = trimmed(data["method"], data.get("params"))
        try:
            return super().structure_message(data)
        except JsonRpcException:
            self._refuse(data, types.ErrorCodes.InvalidParams, "invalid parameters")
            return None

    def handle_message(self, message: Any) -> None:
        """Refuse a request that is no JSON-RPC, or that comes before `initialize` or too late."""
        if message is None:
            return
        if getattr(message, "jsonrpc", None) != self.VERSION:
            self._refuse(message, types.ErrorCodes.InvalidRequest, "not a JSON-RPC 2.0 message")
        elif getattr(message, "method", None) in (types.INITIALIZE, types.EXIT, None):
            super().handle_message(message)
        elif self._workspace is None:
            self._refuse(message, types.ErrorCodes.ServerNotInitialized, "send initialize first")
        elif self._shutdown:
            self._refuse(message, types.ErrorCodes.InvalidRequest, "the server is shutting down")
        else:
            super().handle_message(message)

    def publish(self, params: str) -> None:
        """Send diagnostics that are JSON already. To convert a thousand objects takes 50 ms."""
        method = types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS
        body = f'{{"jsonrpc":"{self.VERSION}","method":"{method}","params":{params}}}'.encode()
        if self.writer:
            self.writer.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))

    def refuse_unparsed(self) -> None:
        """Answer a message that is not JSON, and so has no id."""
        error = {"code": types.ErrorCodes.ParseError, "message": "not valid JSON"}
        self._send_data({"jsonrpc": self.VERSION, "id": None, "error": error})

    def _refuse(self, message: Any, code: int, reason: str) -> None:
        fields = message if isinstance(message, dict) else _fields_of(message)
        is_response = "method" not in fields and ("result" in fields or "error" in fields)
        if isinstance(request := fields.get("id"), int | str) and not is_response:
            self._send_response(request, error=types.ResponseError(code, reason))

    @lsp_method(types.TEXT_DOCUMENT_DID_OPEN)
    def lsp_text_document__did_open(self, params: types.DidOpenTextDocumentParams) -> None:
        """Skip pygls's own copy of the document."""
        self.fm.features[types.TEXT_DOCUMENT_DID_OPEN](params)

    @lsp_method(types.TEXT_DOCUMENT_DID_CHANGE)
    def lsp_text_document__did_change(self, params: types.DidChangeTextDocumentParams) -> None:
        """Skip pygls's own copy of the document."""
        self.fm.features[types.TEXT_DOCUMENT_DID_CHANGE](params)

    @lsp_method(types.WORKSPACE_EXECUTE_COMMAND)
    async def lsp_workspace__execute_command(self, params: types.ExecuteCommandParams) -> Any:  # type: ignore[override]
        """Run a command in the request's own task: pygls's would go on when that is cancelled."""
        if (command := self.fm.commands.get(params.command)) is None:
            raise JsonRpcInvalidParams(
                f"unknown command; use one of: {', '.join(self.fm.commands)}"
            )
        return await command(*params.arguments or ())


class Server(LanguageServer):
    """A server that never repeats a message's content, which may be a patient's data."""

    protocol: Protocol

    def report_server_error(self, error: Exception, source: object) -> None:  # noqa: ARG002
        """Log only the kind of error."""
        if isinstance(error, JSONDecodeError | UnicodeDecodeError | RecursionError):
            self.protocol.refuse_unparsed()
        else:
            message = f"A message could not be handled ({type(error).__name__})."
            self.window_log_message(types.LogMessageParams(types.MessageType.Warning, message))


def _fields_of(message: object) -> dict[str, Any]:
    names = ("id", "method", "result", "error")
    return {name: getattr(message, name) for name in names if hasattr(message, name)}
