import pytest

import plainword
from tests.marks import marked


@pytest.mark.parametrize("language", ["markdown", "mdx", "plaintext"])
def test_off_and_on(language):
    source = "<!-- plainword: off -->\nerythema\n<!--Plainword:ON-->\n\ndyspnoea"
    assert marked(source, language) == ["dyspnoea"]


def test_within_a_line():
    assert marked("A <!-- plainword: off -->myalgia<!-- plainword: on --> or syncope") == [
        "syncope"
    ]


def test_repeated_switches_do_not_cancel_out():
    assert marked(
        "<!-- plainword: on -->syncope\n" + "<!-- plainword: off -->" * 2 + "myalgia"
    ) == ["syncope"]


def test_a_missing_colon_is_forgiven_but_a_remark_is_no_directive():
    source = (
        "<!-- plainword off -->myalgia,<!-- plainword-on --><!-- plainword marks this --> syncope"
    )
    assert marked(source) == ["syncope"]
    assert marked("<!-- /plainword -->") == ["<!-- /plainword -->"]


def test_mdx_and_jinja_comments():
    assert marked("{/* plainword: off */}\n\nerythema", "mdx") == []
    assert marked("{# plainword: off #}\n\nerythema") == []


def test_a_directive_in_code_is_only_an_example():
    source = "`<!-- plainword: off -->`\n\n    <!-- plainword: off -->\n\nerythema"
    assert marked(source) == ["erythema"]


def test_allow_covers_the_whole_document():
    source = "Analgesics, erythema or syncope.\n\n<!-- plainword: allow analgesic,\n Syncope -->"
    assert marked(source) == ["erythema"]


def test_the_first_use_is_the_first_that_is_checked():
    source = "<!-- plainword: off -->syncope<!-- plainword: on -->\n\nsyncope"
    assert [finding.first_use for finding in plainword.check(source)] == [True]


def test_a_mistyped_directive_is_reported_even_where_checking_is_off():
    source = "<!-- plainword: off -->\n\n<!-- plainword: onn -->\n\nerythema"
    (finding,) = plainword.check(source)
    assert (finding.code, finding.text) == ("unknown-directive", "<!-- plainword: onn -->")
    assert marked(source, ignore=["unknown-directive"]) == []
