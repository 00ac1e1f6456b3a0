"""Spelling sheets: their ladders and clues, and the teacher's page's operation."""

import json
import re
from itertools import pairwise

import pytest

from poople_core import cli
from poople_core.history.codes import seal
from poople_core.rules.pairs import all_pairs
from poople_core.words.tact import tact
from poople_core.worksheet import clues
from poople_core.worksheet.sheet import Sheet
from poople_core.worksheet.steps import step_between
from tests.support import oracle
from tests.support.shell import CoreError, Shell
from tests.support.spellings import YEAR_1, YEAR_2
from tools.words.curated import read_curated_lists

CURATED = read_curated_lists()
UNFIT = CURATED.unfit | CURATED.never_shown
WEEK = "find, kind, mind, most, old, because"


@pytest.fixture
def sheet(tmp_path, capsys):
    def run(words, *flags):
        (path := tmp_path / "week.txt").write_text(words)
        listed = ["--spelling", str(path)] if words else []
        assert cli.main(["puzzles", "--seed=1", *listed, *flags]) == 0
        out = capsys.readouterr().out
        return json.loads(out) if "--json" in flags else out

    return run


def obeys(last, instruction, word):
    """Reads an instruction as a child would."""
    if instruction == "Mix up the letters":
        return word != last and sorted(word) == sorted(last)
    if instruction.startswith("Add"):
        places = {"start": [0], "end": [len(last)], "inside": range(1, len(last))}
        return any(word[:at] + word[at + 1 :] == last for at in places[instruction.split()[-1]])
    named = {"first": [0], "last": [len(last) - 1], "one": range(len(last)), "the": [0]}
    *_, which, number = instruction.split()
    places = [int(number) - 1] if number.isdecimal() else named[which]
    patterns = (
        last[:at] + (f"[^{last[at]}]" if instruction.startswith("Change") else "") + last[at + 1 :]
        for at in places
    )
    return bool(re.fullmatch("|".join(patterns), word))


def check_rungs(puzzle, listed, age):
    first, *rungs = puzzle["rungs"]
    assert [rung["word"] for rung in puzzle["rungs"]] == puzzle["ladder"]
    assert (first["clue"], first["word"] in listed) == (None, False)
    assert tact().allows(first["word"], rungs[-1]["word"])
    for last, rung in pairwise(puzzle["rungs"]):
        word = rung["word"]
        assert obeys(last["word"], rung["instruction"], word)
        assert rung["clue"] or (rung is rungs[-1] and word not in listed)
    for word in set(puzzle["ladder"]) - listed:
        assert clues.entries()[word].age <= age
        assert word not in UNFIT


@pytest.mark.parametrize("age", [5, 7, 11])
@pytest.mark.parametrize(("words", "fewest"), [(YEAR_1, 40), (YEAR_2, 42)])
def test_a_lists_words_are_the_blanks_and_none_is_dropped(sheet, words, fewest, age):
    dealt, listed = sheet(words, f"--age={age}", "--json"), set(words.lower().split())
    for puzzle in dealt["puzzles"]:
        check_rungs(puzzle, listed, age)
    blanks = [it["word"] for puzzle in dealt["puzzles"] for it in puzzle["rungs"] if it["clue"]]
    practised = listed.intersection(blanks)
    assert len(practised) >= max(fewest, 0.6 * len(blanks))
    assert sorted([*practised, *map(str.lower, dealt["apart"])]) == sorted(listed)


@pytest.mark.parametrize("age", [5, 7, 9])
def test_a_ready_made_sheet_joins_related_words_and_repeats_none(sheet, age):
    puzzles = sheet("", f"--age={age}", "--json")["puzzles"]
    for puzzle in puzzles:
        check_rungs(puzzle, set(), age)
    words = [word for puzzle in puzzles for word in puzzle["ladder"]]
    ends = {(puzzle["ladder"][0], puzzle["ladder"][-1]) for puzzle in puzzles}
    assert (len(ends), len(words)) == (4, len(set(words)))
    assert ends <= {pair[:2] for pair in all_pairs()}


def test_what_no_ladder_can_hold_is_apart_as_it_was_typed(sheet):
    dealt = sheet("Cat, freind, can't, February, March, beer, ice cream", "--json")
    assert dealt["apart"] == ["freind", "can't", "February", "March", "beer"]
    assert dealt["skipped"] == ["ice cream"]
    assert sheet("cat, hat", "--avoid=HAT", "--json")["apart"] == ["hat"]


@pytest.mark.parametrize(
    ("last", "word", "listed", "is_fair"),
    [
        ("cat", "pat", "", True),
        ("pot", "pat", "", False),  # The table says that PET fits too.
        ("sang", "sing", "", False),  # SUNG's meaning has the clue's words.
        ("king", "sing", "", True),
        ("banker", "tanker", "tanker", True),  # Only "one of your spelling words".
        ("banker", "tanker", "tanker canker", False),
    ],
)
def test_a_step_is_unfair_if_another_word_would_do(last, word, listed, is_fair):
    assert bool(clues.fair_step(last, word, 7, listed.split())) == is_fair


def test_a_child_is_told_which_letter_to_drop_only_if_there_is_a_choice():
    told = Sheet(["the"], 7).rungs
    assert told(["then", "the"])[1].instruction == "Take away the last letter"  # Or HEN, or TEN.
    assert Sheet(["old"], 7).rungs(["hold", "old"])[1].instruction == "Take away one letter"


def test_a_word_with_an_ending_has_its_bases_clue():
    assert clues.clue("dogs", 5) == "A pet that barks (add -s)"
    assert clues.clue("jumped", 5) == f"{clues.clue('jump', 5)} (add -ed)"
    assert clues.clue("hoped", 5) == f"{clues.clue('hope', 5)} (add -d)"
    assert clues.clue("hoping", 5) is None


def test_every_clue_is_fit_short_and_keeps_its_word_secret():
    assert len(clues.entries()) > 1500
    for word, entry in clues.entries().items():
        parts = set(re.findall("[a-z]+", entry.clue.lower()))
        assert (word in parts, UNFIT & {word, *parts}) == (False, set()), word
        assert len(entry.clue) <= 56, word
        assert word in oracle.tiers() or len(word) < 3 or entry.spelling != word
        assert all(step_between(word, other) for other in entry.also)


def test_the_paper_prints_no_blank_and_its_text_stays_text(sheet):
    questions, answers = sheet(WEEK, "--html", "--title=<b>Año").split('<div class="key">')
    assert "<h2>&lt;b&gt;A&#241;o</h2>" in questions
    boxes = re.findall('<td class="boxes">(.*?)</td>', questions)
    assert {re.sub("<.*?>", "", row) for row in boxes}.isdisjoint(WEEK.split(", "))
    assert ("<b>because</b>" in questions, "<b>kind</b>" in answers) == (True, True)
    questions, answers = sheet(WEEK).split("Answers")
    assert ("Caring and helpful" in questions, "kind" in questions, "kind" in answers) == (1, 0, 1)


def parts(node, key):
    if isinstance(node, dict):
        yield from [node] if key(node) else []
        for child in node["children"]:
            yield from parts(child, key)


def ladders(view):
    answers = parts(view["paper"], lambda node: node["tag"] == "li")
    return [[word["children"][0] for word in answer["children"][::2]] for answer in answers]


def clues_in(view):
    return {it["word"]: it["children"][0] for it in parts(view["paper"], lambda it: "word" in it)}


class Teacher:
    def __init__(self, text=WEEK):
        self.shell, self.view = Shell(), {"code": "", "form": {}}
        self.fill(text=text, age=7, title="", large=False)

    def change(self, **change):
        self.view = self.shell.ask("worksheet", code=self.view["code"], change=change)
        return self.view

    def fill(self, **fields):
        return self.change(form=self.view["form"] | fields)


def test_the_page_and_the_command_deal_the_same_sheet(sheet):
    dealt = sheet(WEEK, "--seed=0", "--json")["puzzles"]
    assert ladders(Teacher().view) == [puzzle["ladder"] for puzzle in dealt]


@pytest.mark.parametrize("text", [WEEK, ""])
def test_one_ladder_is_dealt_again_and_the_address_keeps_every_change(text):
    teacher = Teacher(text)
    before = ladders(teacher.view)
    after = ladders(teacher.change(again=1))
    assert [old == new for old, new in zip(before, after, strict=True)][:2] == [True, False]
    assert after[2:] == before[2:]
    assert set(before[1]) & set(text.split(", ")) <= set(after[1])
    word, ours = next(iter(clues_in(teacher.view).items()))
    teacher.change(clue=[word, " <i>Mine</i> é "])
    view = teacher.fill(title="Owls", large=True)
    assert (ladders(view), clues_in(view)[word]) == (after, "<i>Mine</i> é")
    assert Shell(600).ask("worksheet", code=view["code"], change={}) == view
    assert clues_in(teacher.change(clue=[word, ""]))[word] == ours
    assert teacher.shell.storage == {}


def test_a_removed_word_leaves_the_sheet_and_other_ladders_stay():
    teacher = Teacher()
    others = [ladder for ladder in ladders(teacher.view) if "kind" not in ladder]
    view = teacher.change(remove="kind")
    assert (
        view["words"] == view["form"]["text"].split() == ["find", "mind", "most", "old", "because"]
    )
    assert ladders(view)[: len(others)] == others != []
    assert {"find", "mind", "kind"} & clues_in(view).keys() == {"find", "mind"}


def test_a_ladder_with_no_other_way_says_so():
    assert Teacher("friend").change(again=0)["unchanged"] == 0


def test_the_teacher_is_told_what_became_of_each_entry():
    assert Teacher("Week 3\ncat\nfreind\nbeautiful").view["notes"] == [
        "1 word is on a ladder.",
        "2 words fit no ladder, and have lines to look, cover and write.",
        "Not in our dictionary, so check the spelling: freind",
        "Left out, as not single words: Week 3",
    ]


def opened(code):
    return Shell().ask("worksheet", code=code, change={})


def test_a_released_address_opens_whole():
    view = opened(
        "1iCNnTQKcYB4cHKf4wlCQ441XRAaX55tq3YeZ8mIQ08S3lTIemeD7un6BuTt55WwbZKamUgT4AFyv8BZPZgQa4OY"
        "J6kHbHpdEUC7Vby9yYqNAx9F2LHrn1wA1EuODztMRddm3MhrrNVirEw4qhHaxmXStOHfSBEWoDaFH3"
    )
    assert ladders(view) == [["hand", "band", "bend", "send"], ["pig", "big", "bag"]]
    assert (view["form"]["title"], clues_in(view)["big"]) == ("Owls", "Like a whale")


def test_a_link_cannot_bring_a_ladder_that_would_not_be_dealt():
    fields = {"text": "cat", "age": 7, "title": "", "large": False, "clues": {}}
    for ladder in "scat cat hat", "dog cat hat", "hat", "", "hat mat rat", "cat hat", "hat cat xat":
        [dealt] = ladders(opened(seal(json.dumps(fields | {"ladders": [ladder]}).encode())))
        assert dealt == ladders(Teacher("cat").view)[0]


@pytest.mark.parametrize(
    "code",
    ["x", "2abc", Teacher().view["code"][:-20], seal(b"[]"), seal(b"[" * 10**5), seal(b"\xff")],
)
def test_a_damaged_link_says_so(code):
    with pytest.raises(CoreError, match=r"cut short or damaged|newer"):
        opened(code)
