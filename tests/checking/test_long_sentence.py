import plainword
from tests.marks import marked

TEXT = "Rest now. Ask Dr. Lee for a check-up\nin **2.5** days, e.g. on Monday. Go home."


def test_off_until_a_limit_is_set():
    assert marked(TEXT) == []


def test_words_are_counted_as_a_writer_would():
    assert marked(TEXT, max_sentence_length=12) == []
    (finding,) = plainword.check(TEXT, settings=plainword.Settings(max_sentence_length=11))
    assert finding.text == "Ask Dr. Lee for a check-up\nin **2.5** days, e.g. on Monday"
    assert "12 words; the limit is 11" in finding.message


def test_list_items_are_sentences_of_their_own():
    for language in ("markdown", "plaintext"):
        assert marked("Bring:\n- a bag\n- a hat", language, max_sentence_length=2) == []


def test_it_obeys_off():
    assert marked("<!-- plainword: off -->\n" + TEXT, max_sentence_length=1) == []
