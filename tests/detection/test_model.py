import msgpack
import pytest

import plainword
from plainword.storage import envelope

SOUND = {
    "holds": "family counts",
    "table": [msgpack.packb({"nurse": [9, 9]})],
    "highest": 9,
    "corpora": [["your corpus", 20]],
    "thresholds": {"standard": [2.5]},
}


def marked(project, **changes):
    model = project("own.model", envelope.pack("model", 1, SOUND | changes))
    return [
        f.text for f in plainword.check("nurse stoma", settings=plainword.Settings(model=model))
    ]


@pytest.mark.parametrize(
    "changes",
    [
        {"holds": "other"},
        {"highest": 0},
        {"corpora": [["your corpus", "many"]]},
        {"thresholds": {"strict": [1]}},
        {"table": []},
        {"table": [b"nurse"]},
        {"table": [msgpack.packb({"nurse": ["9"]})]},
    ],
)
def test_wrong_contents_under_a_right_checksum_are_named(project, changes):
    with pytest.raises(plainword.PlainwordError, match=r"own\.model: damaged"):
        marked(project, **changes)


def test_the_sound_model_works(project):
    assert marked(project) == ["stoma"]
