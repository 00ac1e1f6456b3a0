"""Searches for a sequence of operations that breaks an invariant.

POOPLE_STEPS=100000 pytest tests/native/test_state_machine.py runs it for longer, and POOPLE_SEED
starts it elsewhere.
"""

import os
from itertools import count

from hypothesis import seed, settings
from hypothesis.stateful import run_state_machine_as_test

from poople_core.page import bridge
from poople_core.rules.game import Game
from poople_core.rules.record import Record
from tests.support.machine.rules import Poople

STEPS = int(os.environ.get("POOPLE_STEPS", "1500"))
SAVED_FIELDS = {
    *Game._fields,
    *Record._fields[1:],
    "others",
    "prizes",
    "ids",
    "joins",
    "alias",
    "era",
    "turn",
}


def not_yet_used():
    return (bridge.MODULES.keys() - Poople.operations) | (SAVED_FIELDS - Poople.saved_fields)


def test_no_sequence_of_operations_breaks_an_invariant():
    """It goes on until every operation and saved field has taken part, or clearly never will."""
    batch = settings(max_examples=20, stateful_step_count=50, derandomize=False)
    for number in count(int(os.environ.get("POOPLE_SEED", "0"))):
        run_state_machine_as_test(seed(number)(lambda: Poople()), settings=batch)
        if Poople.steps_taken >= (STEPS + 20_000 if not_yet_used() else STEPS):
            break
    assert not_yet_used() == set()
