"""Measure the thesaurus on a public benchmark."""

import plainword
from plainword.suggestions.general_words import SURE
from scripts import datasets


def substitution_scores(items: list[datasets.Judgement]) -> str:
    """How often people named what `suggest` puts first, among its first three, and when sure."""
    first = among_three = sure = sure_and_right = 0
    for text, start, end, named in items:
        suggestions = plainword.suggest(text, start, end, "plaintext")
        right = [suggestion.text.lower() in named for suggestion in suggestions]
        first += any(right[:1])
        among_three += any(right[:3])
        if suggestions and suggestions[0].confidence >= SURE:
            sure += 1
            sure_and_right += right[0]
    return (
        f"ACC@1 {first / len(items):.3f}, Potential@3 {among_three / len(items):.3f}; "
        f"sure of {sure / len(items):.1%}, with precision {sure_and_right / sure:.3f}"
    )


if __name__ == "__main__":
    items = datasets.tsar(datasets.data_folder(__doc__), "test")
    print("TSAR-2022 test:", substitution_scores(items))
