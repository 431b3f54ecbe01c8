import os
from io import BytesIO

import pytest

from plainword.errors import PlainwordError
from plainword.storage import envelope
from plainword.storage.atomic import write_atomically
from plainword.storage.table import Table


def unpack(data):
    return envelope.unpack(BytesIO(data), "m", "model", 1)


def test_a_table_finds_all_its_keys_and_no_others():
    items = {f"wörd{number}": number for number in range(1000)}
    table = Table(Table.of(items).buckets)
    assert {key: table.get(key) for key in items} == items
    assert table.get("other") is None
    assert Table.of({}).get("other") is None


def test_any_damaged_byte_or_cut_is_found():
    data = envelope.pack("model", 1, {"table": [b"abc"]})
    assert unpack(data) == {"table": [b"abc"]}
    for index in range(len(data)):
        flipped = data[:index] + bytes([data[index] ^ 0x40]) + data[index + 1 :]
        for damaged in (data[:index], flipped):
            with pytest.raises(PlainwordError, match=r"^m: "):
                unpack(damaged)


def test_a_value_longer_than_a_chunk_is_read_whole():
    content = {"table": [bytes(range(256)) * 1000, b"last"]}
    assert unpack(envelope.pack("model", 1, content)) == content


def test_a_newer_file_and_one_of_another_kind_are_named():
    with pytest.raises(PlainwordError, match=r"m: model format 2 is newer .* upgrade"):
        unpack(envelope.pack("model", 2, {}))
    with pytest.raises(PlainwordError, match="not a plainword model"):
        unpack(envelope.pack("lexicon", 1, {}))


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "model"
    write_atomically(path, b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(PlainwordError, match="No space left"):
        write_atomically(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_a_pipe_is_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(PlainwordError, match="not an ordinary file"):
        write_atomically(tmp_path / "pipe", b"new")
    assert (tmp_path / "pipe").is_fifo()
