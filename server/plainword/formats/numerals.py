"""The ways in which a list counts."""

from string import ascii_lowercase

_ROMAN = (
    (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l"),
    (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
)  # fmt: skip
_HIGHEST_ROMAN = 3999


def numeral(number: int, like: str) -> str:
    """4 in the manner of `1`, `a`, `A`, `i` or `I` is "4", "d", "D", "iv" or "IV"."""
    text = ""
    if like in ("a", "A"):
        while number > 0:
            number, letter = divmod(number - 1, len(ascii_lowercase))
            text = ascii_lowercase[letter] + text
    elif like in ("i", "I") and number <= _HIGHEST_ROMAN:
        for value, letters in _ROMAN:
            times, number = divmod(number, value)
            text += letters * times
    return (text.upper() if like.isupper() else text) or str(number)
