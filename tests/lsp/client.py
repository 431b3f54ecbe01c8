"""A bare client that talks to a real server process, and can say what no editor should."""

import itertools
import json
import queue
import subprocess
import sys
import threading

URI = "untitled:page"
PATIENCE_SECONDS = 30
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Client:
    def __init__(self):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "plainword", "server", "--stdio"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
        self.encoding = "utf-16"
        self.passed_over = []
        self._inbox = queue.Queue()
        self._numbers = itertools.count(1)
        threading.Thread(target=self._listen, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def _listen(self):
        while header := self.process.stdout.readline():
            while self.process.stdout.readline().strip():
                pass
            self._inbox.put(json.loads(self.process.stdout.read(int(header.split(b":")[1]))))

    def send(self, message):
        body = message if isinstance(message, bytes) else json.dumps(message).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.process.stdin.flush()

    def wait_for(self, wanted):
        while not wanted(message := self._inbox.get(timeout=PATIENCE_SECONDS)):
            self.passed_over.append(message)
        return message

    def notify(self, method, **params):
        self.send({"jsonrpc": "2.0", "method": method, "params": params})

    def request(self, method, **params):
        number = next(self._numbers)
        self.send({"jsonrpc": "2.0", "id": number, "method": method, "params": params or None})
        return self.wait_for(
            lambda message: message.get("id") == number and "method" not in message
        )

    def initialize(self, params=None, **capabilities):
        params = {"processId": None, "capabilities": capabilities, **(params or {})}
        result = self.request("initialize", **params)["result"]
        self.encoding = result["capabilities"]["positionEncoding"]
        self.notify("initialized")
        return self

    def open(self, text, language="markdown", uri=URI):
        version = next(self._numbers)
        item = {"uri": uri, "languageId": language, "version": version, "text": text}
        self.notify("textDocument/didOpen", textDocument=item)
        return self.diagnostics(version)

    def change(self, *changes, uri=URI):
        version = next(self._numbers)
        document = {"uri": uri, "version": version}
        self.notify("textDocument/didChange", textDocument=document, contentChanges=changes)
        return version

    def diagnostics(self, version):
        def published(message):
            wanted = message.get("method") == "textDocument/publishDiagnostics"
            return wanted and message["params"].get("version") == version

        return self.wait_for(published)["params"]["diagnostics"]

    def next_marks(self, uri=URI):
        """The words that the next diagnostics of a document quote."""
        published = self.wait_for(lambda message: message.get("params", {}).get("uri") == uri)
        return [found["message"].split('"')[1] for found in published["params"]["diagnostics"]]

    def messages(self):
        shown = (m for m in self.passed_over if m.get("method") == "window/showMessage")
        return [message["params"]["message"] for message in shown]

    def position(self, text, offset):
        lines = text[:offset].replace("\r\n", "\n").replace("\r", "\n").split("\n")
        codec, width = _CODECS[self.encoding]
        return {"line": len(lines) - 1, "character": len(lines[-1].encode(codec)) // width}

    def range(self, text, start, end):
        return {"start": self.position(text, start), "end": self.position(text, end)}

    def range_of(self, text, part):
        return self.range(text, text.index(part), text.index(part) + len(part))
