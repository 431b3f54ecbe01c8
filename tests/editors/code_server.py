"""Real VS Code in a browser, driven as a writer would."""

import json
import os
import re
import signal
import subprocess
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.programs import program

SETTINGS = {
    "workbench.startupEditor": "none",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "telemetry.telemetryLevel": "off",
    "workbench.welcomePage.walkthroughs.openOnInstall": False,
    "chat.disableAIFeatures": True,
    "extensions.autoCheckUpdates": False,
    "editor.minimap.enabled": False,
    "editor.unicodeHighlight.invisibleCharacters": False,
}

# Found and measured in one step, since the editor replaces its squiggles whenever it draws.
_UNDERLINED = """([selector, count]) => {
    const boxes = [...document.querySelectorAll(selector)].map(one => one.getBoundingClientRect());
    return boxes.length === count && boxes
        .sort((one, other) => one.y - other.y)
        .map(({ left, right, y }) => {
            const range = document.caretRangeFromPoint(left + 1, y + 8);
            const end = document.caretRangeFromPoint(right - 1, y + 8);
            range.setEnd(end.startContainer, end.startOffset);
            return range.toString().replaceAll("\\xa0", " ");
        });
}"""

expect.set_options(timeout=60_000)


@contextmanager
def code_server(folder, extension, *, settings=None, trusts_all=True):
    """The address of a VS Code that has the extension installed."""
    (folder / "User").mkdir(parents=True, exist_ok=True)
    (folder / "User" / "settings.json").write_text(json.dumps(SETTINGS | (settings or {})))
    # As if started from a terminal, it keeps our PATH and does not ask a login shell for one.
    environment = {**os.environ, "EXTENSIONS_GALLERY": "{}", "VSCODE_CLI": "1"}
    command = [program("code-server"), "--user-data-dir", folder, "--extensions-dir", folder / "x"]
    subprocess.run([*command, "--install-extension", extension], env=environment, check=True)
    command += "--bind-addr 127.0.0.1:0 --auth none --disable-telemetry".split()
    command += "--disable-update-check --disable-proxy".split()
    command += ["--disable-workspace-trust"] * trusts_all
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as server:
        try:
            addresses = (re.search(r"http://127\S+", line) for line in server.stdout)
            yield next(filter(None, addresses))[0]
        finally:
            os.killpg(server.pid, signal.SIGKILL)


class Window:
    def __init__(self, browser, address, folder):
        self.page = browser.new_page(
            viewport={"width": 1280, "height": 720},
            permissions=["clipboard-read", "clipboard-write"],
        )
        self.page.set_default_timeout(60_000)
        self.page.goto(f"{address}?folder={folder}")
        self.status = self.page.locator("footer")
        self.press = self.page.keyboard.press
        self.panel = self.page.frame_locator("iframe.webview").frame_locator("#active-frame")

    def open(self, name, *, preview=False):
        """The next preview takes the place of this one."""
        self.page.get_by_role("treeitem", name=name).first.click(click_count=1 if preview else 2)
        editor = ".monaco-editor" if preview else ".monaco-editor.focused"
        self.page.locator(f'{editor}[data-uri$="{name}"]').wait_for()
        if preview:
            self.press("Control+1")

    def click_in_panel(self, button):
        """VS Code hears late that a panel has the focus, and would then take it from the editor."""
        button.focus()
        expect(self.page.locator(".editor-group-container.active .tab.active")).to_contain_text(
            "Comparison"
        )
        button.click()

    def message(self, words):
        return self.page.locator(".notification-list-item-message", has_text=words)

    def shoot(self, name):
        """A screenshot to look at, if SCREENSHOTS names a folder."""
        if folder := os.getenv("SCREENSHOTS"):
            self.page.screenshot(path=f"{folder}/{name}.png")

    def choose(self, typed, label):
        self.page.locator(".quick-input-box input").fill(typed)
        self.page.locator(".quick-input-list .monaco-list-row", has_text=label).first.click()

    def run(self, command):
        self.press("F1")
        self.choose(f">{command}", command)

    def go_to(self, line, column=1):
        self.press("Control+g")
        self.choose(f":{line}:{column}", f"line {line}")
        expect(self.status).to_contain_text(f"Ln {line},")

    def select_line(self, line):
        self.go_to(line)
        self.press("Shift+End")

    def marks(self, count, severity="info"):
        """The text under each squiggle, once there are so many."""
        selector = f".squiggly-{severity}"
        expect(self.page.locator(selector)).to_have_count(count)
        return self.page.wait_for_function(_UNDERLINED, arg=[selector, count]).json_value()

    def hover(self, words="Why:"):
        self.run("Show or Focus Hover")
        hover = self.page.locator(".monaco-hover:visible", has_text=words)
        return hover.inner_text()

    def act(self, title):
        """Choose the first action that starts so, and give the titles of all."""
        titles = self.lightbulb().all_inner_texts()
        for _ in range(next(at for at, text in enumerate(titles) if text.startswith(title))):
            self.press("ArrowDown")
        self.press("Enter")
        return titles

    def lightbulb(self):
        rows = self.page.locator(".action-widget .monaco-list-row.action")
        nothing = self.page.locator(".monaco-editor-overlaymessage")
        # Soon after the cursor moves VS Code asks by itself, which cancels a request under way.
        for _ in range(3):
            self.press("Control+.")
            expect(rows.or_(nothing).first).to_be_visible()
            if rows.count():
                break
            self.press("Escape")
            expect(nothing).to_have_count(0)
        expect(rows.first).to_be_visible()
        return rows
