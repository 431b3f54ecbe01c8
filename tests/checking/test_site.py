"""Topics, links and fragments."""

import pytest

import plainword
from tests.marks import marked


def test_a_pages_topic_is_quiet_but_other_jargon_in_its_title_is_not():
    page = "# Utilisation of psoriasis creams\n\nPsoriasis can cause pruritus."
    assert marked(page) == ["Utilisation", "psoriasis", "Psoriasis", "pruritus"]
    assert marked(page, quiet_topics=True) == ["Utilisation", "pruritus"]


@pytest.mark.parametrize(
    ("title", "text", "marks"),
    [
        ("Herpes simplex", "The herpes simplex virus is common.", []),
        ("Mitral valve prolapse", "We mend the mitral valve.", []),
        ("CT scans", "Computed tomography (CT) takes pictures.", []),
        ("CT scans", "Magnetic resonance imaging is slow.", ["Magnetic resonance imaging"]),
        ("Hepatitis", "You can catch hepatitis B.", ["hepatitis B"]),
        ("Angina", "Call us for unstable angina.", ["unstable angina"]),
    ],
)
def test_a_term_that_only_restates_the_title_is_its_topic(title, text, marks):
    assert marked(f"# {title}\n\n{text}", quiet_topics=True, select=["complex-word"]) == marks


def test_a_paragraph_set_as_a_heading_is_no_topic():
    assert marked("# " + "Rest. " * 60 + "Pruritus goes.", quiet_topics=True) == ["Pruritus"]


def test_a_sections_heading_is_no_topic():
    assert marked("Rest.\n\n## Pruritus\n\nTell us.", quiet_topics=True) == ["Pruritus"]


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("It may be [cellulitis](/cellulitis). Cellulitis spreads.", []),
        ('It may be <a href="../gout/">hypothyroidism</a>.', []),
        ("It may be [cellulitis](#below).", ["cellulitis"]),
        ("Ask about [prophylaxis](/prophylaxis).", ["prophylaxis"]),
        ("Ask about a [stent](/a). It may be cellulitis.", ["stent", "cellulitis"]),
    ],
)
def test_a_condition_that_is_a_link_is_quiet(text, marks):
    assert marked(text, quiet_topics=True) == marks


@pytest.mark.parametrize(
    ("address", "glossary", "is_explained"),
    [
        ("/glossary/stent", "/glossary/", True),
        ("../Glossary.md#stent", "glossary", True),
        ("https://www.example.org/glossary#s", "/glossary", True),
        ("/terms/stent", "https://example.org/terms/", True),
        ("https://example.org/terms/stent", "https://www.example.org/terms/*", True),
        ("#term-stent", "#term-", True),
        ("https://example.com/terms/stent", "https://example.org/terms/", False),
        ("/glossary-news/", "/glossary", False),
        ("/stents", "/glossary", False),
    ],
)
def test_a_link_to_the_glossary_explains(address, glossary, is_explained):
    text = f"You need a [stent]({address}). The stent stays in."
    assert marked(text, glossary_links=[glossary]) == ["stent"] * 2 * (not is_explained)


def test_a_folder_of_fragments_is_one_page(project):
    project("plainword.toml", 'page-folders = ["pages/*/"]\nmax-complex-share = 1\n')
    project("pages/a/index.md", "Tell us of epistaxis (nosebleeds) or pruritus. You need an ECG.")
    second = project(
        "pages/a/2.md", "Epistaxis and pruritus pass. We do an electrocardiogram (ECG)."
    )
    last = project("pages/a/10.md", "An electrocardiogram is quick.")
    alone = project("pages/b.md", "Epistaxis passes.")

    def found(path):
        return [(f.code, f.text, f.first_use) for f in plainword.check_file(path)]

    assert found("pages/a/index.md") == [
        ("complex-share", "Tell", True),
        ("complex-word", "pruritus", True),
    ]
    assert "(4 of 24)" in plainword.check_file("pages/a/index.md")[0].message
    assert found(second) == [
        ("complex-word", "pruritus", False),
        ("complex-word", "electrocardiogram", True),
    ]
    assert found(last) == [("complex-word", "electrocardiogram", False)]
    assert ("complex-word", "Epistaxis", True) in found(alone)
