"""The one story that every editor is taken through, and what must be seen on the way."""

import re
from pathlib import Path

from plainword.cli.main import main

ROOT = Path(__file__).parents[2]
LEAFLET = """\
# Going home

💊 Take an **analgesic** 👩‍⚕️ at night.

Tell us if you see erythema.

Take 500 mg each day.

Take 50 mg each day.
"""


def write_project(project):
    project("plainword.toml", "")
    project(".plainword-dictionary.txt", "# Agreed\r\nbiopsy\r\nstent\r\n")
    project("letter.txt", "You have oedema.\n")
    return project("leaflet.md", LEAFLET)


def snippets(language):
    manual = (ROOT / "docs" / "editors.md").read_text("utf-8")
    return "\n".join(re.findall(rf"```{language}\n(.*?)```", manual, re.DOTALL))


def check_story(seen):
    assert seen["marks"] == ["analgesic", "erythema"]
    assert "Means: a medicine that eases pain." in seen["hover"]
    verbs = [title.split()[0] for title in seen["actions"]]
    assert list(dict.fromkeys(verbs))[:3] == ["Replace", "Explain", "Allow"]
    assert Path("leaflet.md").read_text("utf-8") == LEAFLET.replace(
        "an **analgesic", "a **painkiller"
    )
    dictionary = Path(".plainword-dictionary.txt").read_bytes()
    assert dictionary == b"# Agreed\r\nbiopsy\r\nerythema\r\nstent\r\n"
    assert main(["check", "leaflet.md"]) == 0
    assert seen["differences"] == [["50 mg"]] * len(seen["differences"]) != []
    assert seen["plain_text"] == ["oedema"]
