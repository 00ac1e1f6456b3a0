"""A site owner's own game: its name, days, words and letters."""

import random
import re
from datetime import UTC, datetime
from itertools import product

import pytest

from poople_core.words.letters import capitals
from poople_core.words.wordfile import Reading
from tests.support import oracle
from tests.support.own_game import every_word, play
from tools.edition import game_data
from tools.edition.recipe import Recipe
from tools.site.facts import game_facts
from tools.steps import BuildError

FRENCH = ["bébé", "bête", "belle", "pâle", "pale", "rôle", "cœur", "sœur", "señor", "œuf"]


@pytest.fixture
def load(tmp_path):
    """Lists of lines become files."""

    def load(target, **options):
        for name, lines in options.items():
            if isinstance(lines, list):
                options[name] = tmp_path / f"{name}.txt"
                options[name].write_text("\n".join(lines), "utf-8")
        return game_data.load(Recipe(target, **options))

    return load


def days_of(game):
    field = game.graph.field(game.target)
    return [f"{start}:{field[start]}" for start in game.starts]


def words_in(game, length):
    return dict(row.split(",") for row in game.tables[f"words-{length}.csv"].split()[1:])


def test_a_name_alone_changes_nothing_else(load):
    ours, named = game_data.load(), load(None, name="  Our <b>Game ")
    assert named.edition.name == "Our <b>Game"
    assert (named.starts, named.storage_prefix) == (ours.starts, "poople:")


def test_a_first_day_is_puzzle_0_with_no_archive_and_saves_of_its_own(load):
    game = load("dddd", words=every_word("abcd"), name="Pas-à-pas", first_day="2027-03-01")
    assert game.edition.epoch == datetime(2027, 3, 1, 8, tzinfo=UTC).timestamp() * 1000
    assert game.storage_prefix == "poople-dddd-2027-03-01:"
    script = """
shell = Shell(0)
share = shell.solve()["ending"]["share"]
print(json.dumps([share, shell.ask("calendar"), shell.figures(), shell.ask("export_history")]))
"""
    share, calendar, figures, backup = play(game, script)
    assert share.startswith("Pas-à-pas #0: ")
    assert calendar["months"] == ["2027-03"]
    assert figures == [1, 1, 1, 1]
    later = load("dddd", words=every_word("abcd"), first_day="2027-03-02")
    script = f"""
try: Shell(0).ask("import_history", text={backup["file"]!r})
except CoreError as error: print(json.dumps(str(error)))
"""
    assert "belongs to another game" in play(later, script)


def test_monday_is_the_easiest_day_whichever_day_is_first(load):
    game = load("love", first_day="2027-03-03")  # A Wednesday.
    pars = [int(day.partition(":")[2]) for day in days_of(game)]
    assert max(pars[5::7]) <= min(pars[6::7]) <= max(pars[6::7]) < min(pars[4::7])


def test_folding_joins_spellings_but_for_the_letters_that_are_kept(load):
    words = [*every_word("abcé"), *FRENCH]
    game = load("ÉÉÉÉ", words=words, fold_accents=True, keep_letters="Ñ")
    assert game.target == "eeee"
    assert {"bebe", "bete", "pale", "role", "oeuf"} <= game.tiers.keys()
    assert words_in(game, 5).keys() == {"belle", "coeur", "soeur", "señor"}


def test_folding_takes_the_points_from_hebrew(load):
    game = load("דדדד", words=[*every_word("אבגד"), "שָׁלוֹם"], fold_accents=True)
    assert "שלום" in game.tiers


def test_a_list_without_tiers_is_warned_of(load, capsys):
    load("dddd", words=every_word("abcd"))
    assert "has no tiers" in capsys.readouterr().out
    load("dddd", words=every_word("abcd"), frequencies=every_word("abcd")[::-1])
    assert "has no tiers" not in capsys.readouterr().out


RANKED = [f"filler{''.join(letters)}" for letters in product("abcdefghijkl", repeat=4)]
random.Random(1).shuffle(RANKED)
RANKED[:256] = every_word("abcd")[::-1]
RANKED[1999:2001], RANKED[19_999:20_001] = ["cat", "Cot"], ["cog", "dog"]
COUNTED = [(word, 30_000 - rank) for rank, word in enumerate(RANKED)]
FREQUENCY_FILES = {
    "words alone": RANKED,
    "counts": [f"{word} {count}" for word, count in COUNTED],
    "in any order": ["word,count", *(f"{word},{count}" for word, count in sorted(COUNTED))],
    "counts first": [f"{count / 7:.2f}\t{word}" for word, count in COUNTED[::-1]],
    "ranks": [f"{rank}. {word}" for rank, word in enumerate(RANKED, 1)],
}


@pytest.mark.parametrize("form", FREQUENCY_FILES)
def test_a_frequency_list_sets_the_tiers_and_leaves_vulgar_words_so(load, form):
    tiers = {**dict.fromkeys([*every_word("abcd"), "cat", "cot", "cog", "dog", "dot"], 3), "dig": 5}
    words = ["word,tier", *(f"{word},{tier}" for word, tier in tiers.items())]
    game = load("dddd", words=words, frequencies=FREQUENCY_FILES[form])
    expected = {"cat": "1", "cot": "2", "cog": "3", "dog": "4", "dot": "4", "dig": "5"}
    assert words_in(game, 3) == expected


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (every_word("abcd"), "alphabetical order and has no counts"),
        (["aaaa 1,200", "bbbb 30"], "line 1 gives 'aaaa' 1 and 200"),
        (["aaaa;1.200", "bbbb;30"], "may be a decimal or thousands"),
        (["aaaa 12", "bbbb"], "line 2 gives 'bbbb' no number"),
        (["zebra 12"], "none of its words is in"),
        (["12", "13"], "there are no words"),
    ],
)
def test_a_frequency_list_that_could_be_misread_is_refused(load, lines, reason):
    with pytest.raises(BuildError, match=reason):
        load("dddd", words=every_word("abcd"), frequencies=lines)


def test_a_frequency_list_says_what_it_skipped(load, capsys):
    counts = [f"{word},{count}" for count, word in enumerate(every_word("abcd")[1:], 500)]
    load("dddd", words=every_word("abcd"), frequencies=["aaaa,", *counts, "of course,9"])
    assert "skipped 2 lines with no word or count, from line 1, 'aaaa,'" in capsys.readouterr().out


def test_an_editors_starts_are_the_days_in_their_order(load):
    starts = ["# January", "CBAA", "aaaa", "abçd"]
    for words in (every_word("abcd"), every_word("abcde")):
        game = load("dddd", words=words, starts=starts, fold_accents=True)
        assert days_of(game) == ["cbaa:4", "aaaa:4", "abcd:3"]


def test_every_unfair_start_is_named_with_its_day_and_its_fault(load):
    starts = ["cold", "zzzz", "ugly", "pool", "orts", "cat", "arts"]
    with pytest.raises(BuildError) as refusal:
        load("poop", starts=starts, first_day="2027-03-01")
    *faults, last = str(refusal.value).split("\n  ")[1:]
    assert faults == [
        "#1 zzzz is not in the word list",
        "#2 ugly has no ladder to poop",
        "#3 pool has par 1, and the least is 3",
        "#4 orts is not an everyday word",
        "#5 cat has 3 letters, not 4",
    ]
    assert last.startswith("#6 arts needs a rare word for par, such as ")


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"name": " "}, "--name must be 1 to 24"),
        ({"name": "a\u202eb"}, "--name must be"),
        ({"first_day": "1 March"}, "YYYY-MM-DD"),
        ({"language": "French"}, "a tag such as fr"),
        ({"language": "it"}, "Poople's words are English. For it, give --words"),
        ({"words": ["cold", "bold"]}, "'poop' is not in .* To add it.*everyday"),
        ({"starts": ["cold", "warm", "COLD", "sang"]}, "listed just once"),
        ({"starts": ["cold", "war4", "sang"]}, "must be one word"),
        ({"frequencies": oracle.ROOT / "absent.txt"}, "cannot read"),
        ({"starts": ["cold"], "reading": Reading("klingon")}, "not a known text encoding"),
    ],
)
def test_a_bad_option_is_explained(load, options, reason):
    with pytest.raises(BuildError, match=reason):
        load("poop", **options)


@pytest.mark.parametrize(
    ("word", "language", "shown"),
    [("muße", "de", "MUẞE"), ("ılik", "tr", "ILİK"), ("ılik", "en", "ıLIK"), ("σας", "el", "ΣΑς")],
)
def test_capitals_go_letter_for_letter_and_keep_letters_apart(word, language, shown):
    assert capitals(word, language) == shown


def test_a_turkish_list_gets_turkish_capitals_unasked(load):
    facts = game_facts(load("İİİİ", words=every_word("ıiab")))
    assert (facts["target"], facts["language"]) == ("iiii", "tr")
    assert facts["capitals"] == {"a": "A", "b": "B", "i": "İ", "ı": "I"}


@pytest.mark.parametrize("letters", ["कमाी", "กมาี", "אבגד", "aßeü"])
def test_a_game_in_any_letters_is_played_saved_shared_and_backed_up(load, letters):
    words = [letters[0] + word for word in every_word(letters)]
    game = load(words[-1], words=words)
    assert sorted(game.tiers) == sorted(words)
    script = """
ours, friend, new_phone = Shell(), Shell(), Shell()
hint = ours.act("hint")["board"]["hints"]["start"]["text"]
share = ours.solve()["ending"]["share"]
challenge = ours.ask("comparison")["challenge"]
new_phone.ask("import_history", text=ours.ask("export_history")["link"], commit=True)
found = [len(Shell().paste(text)["found"]) for text in (share, challenge)]
print(json.dumps([hint, share, new_phone.figures(), found]))
"""
    hint, share, figures, found = play(game, script)
    assert re.fullmatch(r"\d steps to go\. Change the \w+ letter\.", hint)
    assert (figures, found) == ([1, 1, 1, 1], [1, 1])
    assert ("\u200f" in share) == (letters == "אבגד")
