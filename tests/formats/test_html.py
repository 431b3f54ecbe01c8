import pytest

import plainword
from plainword.checking.allowing import allowing_edit
from plainword.formats.parsing import parse
from tests.marks import fixed, marked, prose

ARTICLE = "<p>Rest in bed for the first two days, and then walk about a little each day.</p>"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<!DOCTYPE html><head><title>a</title></head><p>One&nbsp;two&nbspthree", "One two three"),
        ("<SCRIPT>a<b</SCRIPT ><pre-foo>One</pre-foo><p>`Two`", "One | Two"),
        (
            "<p>Use <code>a</code><svg><text>b</text></svg> {{ c }} it<template>d</template>",
            "Use it",
        ),
        ("<nav>a</nav><main>One<nav>b</nav></main><p>c", "One"),
        ("<header>a</header><article><header>One</header></article><footer>b</footer>", "One"),
        ('<div role="navigation">a</div><form><p>One</p></form>', "One"),
        ("<nav>One<p>Two", "One | Two"),
        (
            '<div id="social-support"><h2>A</h2></div><p>One two three four',
            "A | One two three four",
        ),
        ("<ul><li>One<li>Two</ul>", "One | Two"),
    ],
)
def test_only_the_article_is_prose(source, expected):
    assert prose(source, "html") == expected


def test_a_class_drops_only_what_is_small_and_no_warning():
    page = (
        f'<div class="has-sidebar">{ARTICLE}<div id="cookieBanner">Cookies</div>'
        '<div class="alert-banner">Ring</div></div>'
    )
    assert prose(page, "html").split(" | ")[1:] == ["Ring"]


@pytest.mark.parametrize(
    ("markup", "is_read"),
    [
        ('<table><tr class="header"><th>Dose</th></tr></table>', True),
        ('<table><tr><td class="header">Dose</td></tr></table>', True),
        ('<table><tfoot class="table-footer"><tr><td>Dose</td></tr></tfoot></table>', True),
        ('<h2 class="header">Dose</h2>', True),
        ('<section><div class="header">Dose</div></section>', True),
        ('<div class="header">Dose</div>', False),
    ],
)
def test_the_header_of_a_table_or_a_section_is_no_banner(markup, is_read):
    assert ("Dose" in prose(markup + ARTICLE, "html")) == is_read


@pytest.mark.parametrize("selector", ["#text", "div.b", "[data-part=own]", "h6, .b"])
def test_a_setting_names_the_article(selector):
    page = (
        '<main>Your pruritus.</main><div id="text" class="a b" data-part="own">Your myalgia.</div>'
    )
    assert marked(page, "html", html_article=selector) == ["myalgia"]


def test_a_selector_that_finds_nothing_is_said_so():
    with pytest.warns(plainword.PlainwordWarning, match='"#gone"'):
        assert marked("<p>Your pruritus.", "html", html_article="#gone") == ["pruritus"]
    with pytest.raises(plainword.SettingsError, match="html-article must name one element"):
        plainword.Settings(html_article="main > p")


def test_fixes_keep_the_markup_and_stay_text(project):
    assert fixed("<p>Take an\r\n <b>analgesic</b>.", "html") == "<p>Take a\r\n <b>painkiller</b>."
    glossary = project("g.csv", "tummy,<i>gut</i> & so")
    assert fixed("<p>Your tummy.", "html", glossary=glossary) == (
        "<p>Your &lt;i&gt;gut&lt;/i&gt; &amp; so."
    )


def test_directives_count_anywhere_and_never_go_before_the_doctype():
    page = "<!doctype html>\n<body><nav><!-- plainword: allow pruritus --></nav>Your pruritus."
    assert marked(page, "html") == []
    edit = allowing_edit(parse("<!doctype html>\n<body>Your pruritus.", "html"), "pruritus")
    assert (edit.start.line, edit.text) == (2, "\n<!-- plainword: allow pruritus -->")


def test_nesting_past_the_limit_is_refused():
    with pytest.raises(plainword.PlainwordError, match="nested deeper"):
        plainword.check("<div>" * 2000, "html")
