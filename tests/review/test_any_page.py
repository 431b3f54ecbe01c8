import re
from collections import Counter
from html import unescape

from hypothesis import given, settings
from hypothesis import strategies as st

from plainword.project.models import checker_for
from plainword.review.html import row_with_html
from plainword.review.originals import Original
from plainword.review.page import GivenSources, Review
from plainword.settings import Settings
from tests.fragments import documents

languages = st.sampled_from(["markdown", "mdx", "plaintext", "html"])


def letters(text):
    return Counter(re.findall("[A-Za-z0-9]", text))


@settings(max_examples=120)
@given(documents, documents, languages)
def test_no_word_is_lost_and_no_link_is_broken(page, source, language):
    sources = GivenSources([Original("source", source, language)])
    review = Review(checker_for(Settings()), page, language, "page", sources)
    html = row_with_html(review).sheet.html

    text = html[html.index('<div class="columns">') : html.index('<div class="findings"')]
    checked = "".join(block.text for block in review.survey.document.blocks)
    assert not letters(checked) - letters(unescape(re.sub("<[^>]*>", "", text)))
    assert not letters(checked) - letters("".join(unit.wording for unit in review.units.all))

    ids = Counter(re.findall(r' id="([^"]+)"', html))
    targets = " ".join(re.findall(r'(?:href="#|aria-describedby=")(p[^"]+)"', html)).split()
    assert max(ids.values()) == 1
    assert [each for each in targets if each not in ids and not each.endswith("-row")] == []
