"""A long, rough editing session. Set SOAK_EDITS=20000 for the full one."""

import os
import random

import psutil

import plainword
from plainword.settings import RULES
from tests.fragments import MARKUP, SPACES

EDITS = int(os.getenv("SOAK_EDITS", "400"))
PAGES = 50
SENTENCES = (
    "Take an analgesic if you have dyspnoea. ",
    "Your ECG shows hypertension (high blood pressure).\n\n",
    "Do not take more than 500 mg a day. 💊 ",
    "Ask about a biopsy prior to surgery.\r\n",
)
LEVELS = ("relaxed", "standard", "strict")


class Writer:
    def __init__(self, client, folder):
        self.client = client
        self.random = random.Random(0)
        self.asked = set()
        self.answered = []
        self.uris = [(folder / f"page {number}.md").as_uri() for number in range(PAGES)]
        self.texts = {uri: "".join(self.random.choices(SENTENCES, k=20)) for uri in self.uris}
        for uri, text in self.texts.items():
            client.open(text, uri=uri)

    def span(self, uri, longest):
        text = self.texts[uri]
        start = self.random.randrange(len(text) + 1)
        ends = (start, min(len(text), start + self.random.randrange(longest)))
        return [at - (text[at - 1 : at + 1] == "\r\n") for at in ends]

    def edit(self, uri):
        text = self.texts[uri]
        start, end = self.span(uri, 60 if len(text) > 1000 else 5)
        typed = "".join(self.random.choices("abcdeilnorst ", k=8))
        new = self.random.choice([typed, *map(self.random.choice, (SENTENCES, MARKUP, SPACES))])
        self.client.change({"range": self.client.range(text, start, end), "text": new}, uri=uri)
        self.texts[uri] = text[:start] + new + text[end:]

    def ask(self, method, params):
        number = f"soak {len(self.asked)}"
        self.asked.add(number)
        self.client.send({"jsonrpc": "2.0", "id": number, "method": method, "params": params})
        return number

    def disturb(self, uri):
        place = self.client.range(self.texts[uri], *self.span(uri, 200))
        about = {"textDocument": {"uri": uri}}
        match self.random.randrange(40):
            case 0:
                argument = {"uri": uri, "range": place, "reference": {"text": SENTENCES[2]}}
                command = {"command": "plainword.compare", "arguments": [argument]}
                self.client.notify(
                    "$/cancelRequest", id=self.ask("workspace/executeCommand", command)
                )
            case 1 if self.random.random() < 0.2:
                self.set_level(self.random.choice([*LEVELS, "wrong"]))
            case 2:
                method = self.random.choice(["textDocument/hover", "workspace/executeCommand", "x"])
                self.ask(method, self.random.choice([None, [], about, {"position": "here"}]))
            case 3:
                self.client.send(self.random.choice([b"{", b"[]", b"\xff", b'{"method": 1}']))
            case 4 | 5 | 6 | 7:
                self.ask("textDocument/hover", {**about, "position": place["start"]})
            case 8 | 9:
                self.ask(
                    "textDocument/codeAction",
                    {**about, "range": place, "context": {"diagnostics": []}},
                )

    def set_level(self, level):
        self.client.notify("workspace/didChangeConfiguration", settings={"level": level})

    def await_answers(self):
        self.client.request("textDocument/nothing")
        answers = [
            m for m in self.client.passed_over if "method" not in m and m["id"] in self.asked
        ]
        while len(answers) < self.unanswered():
            answers.append(self.client.wait_for(lambda m: m.get("id") in self.asked))
        self.answered += answers
        self.client.passed_over.clear()

    def unanswered(self):
        return len(self.asked) - len(self.answered)


def test_it_answers_everything_levels_off_and_ends_as_a_fresh_check(client, tmp_path):
    writer = Writer(client.initialize(), tmp_path)
    megabytes = []
    for number in range(1, EDITS + 1):
        uri = writer.random.choice(writer.uris)
        writer.edit(uri)
        writer.disturb(uri)
        if number % 20 == 0:
            writer.await_answers()
        if number % (EDITS // 10) == 0:
            megabytes.append(round(psutil.Process(client.process.pid).memory_info().rss / 1e6))
    print(f"{len(writer.asked)} requests; MB after each tenth: {megabytes}")  # noqa: T201
    assert sorted(answer["id"] for answer in writer.answered) == sorted(writer.asked)
    assert [a for a in writer.answered if a.get("error", {}).get("code") == -32603] == []
    assert megabytes[-1] < 1.15 * megabytes[5]

    writer.set_level("strict")
    for uri, text in writer.texts.items():
        shown = client.diagnostics(client.change(uri=uri))
        fresh = plainword.check(text, settings=plainword.Settings(level="strict"))
        assert [(d["range"], d["message"]) for d in shown if d["code"] in RULES] == [
            (client.range(text, f.start.offset, f.end.offset), f.message) for f in fresh
        ]
