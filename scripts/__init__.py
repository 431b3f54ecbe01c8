"""Run each from the root of the repository, as a module: `python -m scripts.build.lexicon`."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
