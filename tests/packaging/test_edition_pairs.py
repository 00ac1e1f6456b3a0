"""Number Two in the editions whose words come from a dictionary."""

import pytest

from tests.support.pairs import check_schedule
from tools.edition import game_data
from tools.edition.edition_file import read_options
from tools.edition.order import recipe_from
from tools.steps import ROOT


@pytest.mark.parametrize("language", ["es", "fr", "de"])
def test_each_language_has_twelve_weeks_of_good_pairs_in_its_lock(language, capsys):
    game = game_data.load(recipe_from(read_options(ROOT / "editions" / f"{language}.toml")))
    assert "pairs.txt" not in capsys.readouterr().out
    assert game.lock.pairs == game.earlier_lock.pairs, "Run: python3 build.py lock --edition FILE"
    check_schedule(game, 84)
