import pytest

import plainword


@pytest.mark.parametrize("number", ["1" * 59 + ".55", "100" + ",000" * 20])
def test_a_number_is_read_wherever_it_is_cut(number):
    assert plainword.compare(f"Take {number} mg.", "Take 5 mg.").differences[0].kind == "number"
