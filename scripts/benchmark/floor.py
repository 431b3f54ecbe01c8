"""The least that a check could do: decode, parse, split into words, and look each up once."""

import re
import sys
from pathlib import Path

import pyromark

from plainword.project.models import model_for
from plainword.project.reading import read_text
from plainword.settings import Settings

if __name__ == "__main__":
    table, seen = model_for(Settings()).table, set[str]()
    for name in sys.argv[1:]:
        text = read_text(Path(name))
        pyromark.events_with_range(text)
        words = set(re.findall(r"\w+", text.lower())) - seen
        print(sum(table.get(word) is None for word in words))
        seen |= words
