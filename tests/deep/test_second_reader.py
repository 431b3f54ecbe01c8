"""With the real models."""

from dataclasses import replace

import plainword
from plainword.project.models import reader_for
from tests.corpus.sets import CASES, rows
from tests.deep.models import FOLDER, deep_settings
from tests.lsp.client import URI, Client

NAMES = ("childfever", "wound")
SOURCE, WRONG = "Damage to the optic nerve is irreversible.", "Your damaged optic nerve will heal."


def texts(name):
    return [
        (CASES / f"leaflets/{name}.{side}.md").read_text("utf-8") for side in ("leaflet", "source")
    ]


def serious(leaflet, source, settings=None):
    found = plainword.compare(leaflet, source, settings=settings).differences
    return {difference.message for difference in found if difference.serious}


def test_on_whole_leaflets_it_catches_more_and_clears_nothing():
    settings, caught, by_rules, false = deep_settings(), 0, 0, 0
    for name in NAMES:
        leaflet, source = texts(name)
        plain, deep = serious(leaflet, source), serious(leaflet, source, settings)
        false += len(deep)
        for _, _, right, wrong in (r for r in rows(CASES / "leaflets/errors.tsv") if r[0] == name):
            faulty = leaflet.replace(right, wrong)
            found, more = serious(faulty, source), serious(faulty, source, settings)
            assert found <= more
            by_rules += bool(found - plain)
            caught += bool(more - deep)
    assert caught > by_rules
    assert false <= 1.5 * len(NAMES)


def test_after_an_edit_only_that_line_is_judged_again():
    settings, (leaflet, source) = deep_settings(), texts(NAMES[0])
    plainword.compare(leaflet, source, settings=settings)
    before = reader_for(settings)._judged.cache_info().misses
    plainword.compare(f"{leaflet}\n\nBring a friend to the clinic.", source, settings=settings)
    assert 0 < reader_for(settings)._judged.cache_info().misses - before <= 6


def test_meaning_change_asks_it_only_if_the_settings_do(project):
    project("source.md", SOURCE)
    page = project("page.md", f"<!-- plainword: reference source.md -->\n\n{WRONG}")
    settings = replace(deep_settings(), select=["meaning-change"])
    (finding,) = plainword.check_file(page, settings=settings)
    assert "seems to go against it" in finding.message
    plain = plainword.check_file(page, settings=replace(settings, deep=False))
    assert not any("seems to go" in each.message for each in plain)


def test_the_server_uses_it():
    deep_settings()
    with Client() as client:
        client.initialize(
            {"initializationOptions": {"deep": True, "deepModels": str(FOLDER)}}
        ).open(WRONG)
        argument = {"uri": URI, "reference": {"text": SOURCE}}
        answer = client.request(
            "workspace/executeCommand", command="plainword.compare", arguments=[argument]
        )
    assert "contradiction" in [d["kind"] for d in answer["result"]["differences"]]
