import pytest

import plainword
from tests.marks import marked, prose


@pytest.mark.parametrize(
    "written",
    [
        "hyper&shy;tension",
        "hyper\u00adtension",
        "hyper\u00ad\ntension",
        "hyper-\ntension",
        "hyper\\-tension",
        "hyper**ten**sion",
        "hyper<wbr>tension",
        "&#104;ypertensio&#x6e;",
        "hypertênsion",
        "hyperte\u0302nsion",
    ],
)
def test_a_word_survives(written):
    (finding,) = plainword.check(f"You have {written} now.")
    assert (finding.text, finding.term) == (written, "hypertension")


def test_ligatures():
    terms = [f.term for f in plainword.check("You have atrial ﬁbrillation or a hæmorrhage.")]
    assert terms == ["atrial fibrillation", "hemorrhage"]


def test_plain_words_survive_too():
    assert marked("Come to&shy;mor&shy;row to the café ofﬁce, or e-mail our co-ordinator.") == []


@pytest.mark.parametrize("apostrophe", "'’")
def test_possessives_and_contractions(apostrophe):
    source = "The analgesic's box isn't here. We won't, can't and you'll see your child's nurse."
    source = source.replace("'", apostrophe)
    assert marked(source) == ["analgesic"]
    assert marked(source, allow=["analgesic"]) == []


def test_emphasis_stays_outside_the_span():
    assert marked("**dyspnoea**, _erythema_, <em>syncope</em> or [myalgia](x)") == [
        "dyspnoea",
        "erythema",
        "syncope",
        "myalgia",
    ]


@pytest.mark.parametrize("between", [" ", "\n", "\r\n> ", "\u00a0", "&nbsp;", "  \n> ", "** **"])
def test_a_phrase_survives(between):
    phrase = f"myocardial{between}infarction"
    assert marked(f"> He had a **{phrase}**.") == [phrase]


def test_a_phrase_survives_a_quoted_reply_in_plain_text():
    assert marked("> Do not eat prior\n> to the test.", "plaintext") == ["prior\n> to"]


@pytest.mark.parametrize(
    "source", ["Ask prior. To go", "prior `code` to", "prior\n\nto", "prior, to"]
)
def test_a_phrase_stops_at_punctuation_code_and_paragraphs(source):
    assert not any("to" in text.lower() for text in marked(source))


@pytest.mark.parametrize("language", ["markdown", "plaintext"])
@pytest.mark.parametrize(
    "address",
    [
        "https://example.org/dyspnoea?x=erythema#y",
        "WWW.example.org/dyspnoea",
        "example.nhs.uk/dyspnoea",
        "dyspnoea.clinic@example.org",
        "dyspnoea-leaflet.pdf",
        "DYSPNOEA.PDF",
        "leaflets/dyspnoea/index.html",
        "/conditions/dyspnoea",
        "C:\\Leaflets\\dyspnoea",
        "has_dyspnoea",
        "{{dyspnoea}}",
    ],
)
def test_addresses_are_not_words(address, language):
    assert prose(f"See ({address}) now.", language) == "See now"


def test_slashes_and_missing_spaces_are_not_addresses():
    source = "Note dyspnoea/erythema.Then syncope.if so, www.example.org—myalgia."
    assert marked(source) == ["dyspnoea", "erythema", "syncope", "myalgia"]


def test_plain_text_has_no_markup():
    assert prose("    one `two` <three>\n\n[four](target)", "plaintext") == "one two three | four"


def test_citations_and_guides_to_saying_a_word():
    assert marked("Dyspnoea2 and dysphagia (dis-FAY-juh) or [myalgia].") == [
        "Dyspnoea",
        "dysphagia",
        "myalgia",
    ]


@pytest.mark.filterwarnings("ignore:.*not in English")
def test_other_scripts_are_left_alone():
    assert marked("Привет 你好 مرحبا dyspnoea¹") == ["dyspnoea"]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("language", ["markdown", "plaintext"])
def test_line_ends(end, language):
    source = f"Going home{end}{end}A page\x0cbreak and dyspnoea.{end}"
    (finding,) = plainword.check(source, language)
    assert finding.start == plainword.Position(3, 18, source.index("dyspnoea"))
