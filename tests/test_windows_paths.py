"""Windows paths, as far as they can be tried on another system."""

import ntpath
import os
from pathlib import PureWindowsPath
from types import SimpleNamespace

import pytest
from pygls import uris

from plainword.cli.formats import ci, sarif
from plainword.lsp import documents
from plainword.project import anchoring, patterns
from plainword.project.baseline import matching

HERE = "C:\\My Docs"


class WindowsPath(PureWindowsPath):
    @classmethod
    def cwd(cls):
        return cls(HERE)


@pytest.fixture(autouse=True)
def on_windows(monkeypatch):
    def absolute(path):
        return ntpath.normpath(ntpath.join(HERE, path))

    path = SimpleNamespace(**vars(ntpath) | {"abspath": absolute, "realpath": absolute})
    system = SimpleNamespace(name="nt", path=path, sep="\\", fsencode=os.fsencode)
    for module in (ci, sarif, documents, anchoring, patterns, matching):
        monkeypatch.setattr(module, "Path", WindowsPath)
        monkeypatch.setattr(module, "os", system, raising=False)
    monkeypatch.setattr(uris, "IS_WIN", True)


@pytest.mark.parametrize(
    ("uri", "path"),
    [
        ("file:///c%3A/My%20Docs/%C3%A9%23.md", "C:/My Docs/é#.md"),
        ("file:///C:/My Docs/a.md", "C:/My Docs/a.md"),
        ("file://ward/share/a.md", "//ward/share/a.md"),
    ],
)
def test_uris_from_editors(uri, path):
    assert documents.path_of(uri) == WindowsPath(path)


@pytest.mark.parametrize(
    "pattern", ["old", "site\\old\\", "C:\\My Docs\\site\\old", "c:/my docs/site"]
)
def test_patterns(pattern):
    anchored = anchoring.anchored("exclude", [pattern], WindowsPath(HERE))
    assert patterns.matches(anchored, WindowsPath("c:\\my docs\\site\\old\\a.md"))
    assert not patterns.matches(anchored, WindowsPath("D:\\My Docs\\site\\old\\a.md"))


def test_baseline_keys():
    keys = matching.FindingKeys(WindowsPath("base.json"))
    assert keys.of(WindowsPath("c:\\My Docs\\site\\e\u0301 b.md")) == "site/é b.md"
    assert keys.of(WindowsPath("D:\\a.md")) == "D:/a.md"


def test_paths_for_ci_systems():
    assert ci.repository_path(WindowsPath("site\\a b.md")) == "site/a b.md"
    uris = [sarif._artifact(WindowsPath(name))["uri"] for name in ("site\\a b.md", "D:\\a b.md")]
    assert uris == ["site/a%20b.md", "file:///D:/a%20b.md"]
