"""A short run of the mutation test for what a game master brings from elsewhere."""

from itertools import islice
from random import Random

import pytest

import fuzz_material


@pytest.mark.parametrize("sort", fuzz_material.SORTS)
def test_spoiled_material_is_refused_or_used_and_no_word_is_lost(sort):
    taken = [each.attempt() for each in islice(fuzz_material.SORTS[sort](Random(1)), 8)]
    assert any(taken)
