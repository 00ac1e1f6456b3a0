"""A frequency list gives its words commonest first, or is refused: it is never read backwards."""

import random
from itertools import product

import pytest

from poople_core.words.wordfile import WordFileError
from tools.edition.frequencies import commonest_first

WORDS = list(map("".join, product("abcdefg", repeat=3)))
random.Random(1).shuffle(WORDS)
ENTRIES = [*WORDS[:5], "n't", *WORDS[5:]]
ROWS = [
    {"word": word, "rank": at + 1, "index": at, "count": 900_000 // (at + 1), "id": 100 + at}
    for at, word in enumerate(ENTRIES)
]
BY_WORD = [{**row, "id": at} for at, row in enumerate(sorted(ROWS, key=lambda it: it["word"]), 1)]


def table(form, rows=ROWS, header=""):
    return "\n".join([header, *map(form.format_map, rows)])


@pytest.fixture
def read(tmp_path):
    def save_and_read(text, column=None):
        (tmp_path / "list.txt").write_text(text, "utf-8")
        return commonest_first(tmp_path / "list.txt", None, column)[0]

    return save_and_read


READABLE = {
    "ranks from 0": (table("{index} {word}"), None),
    "ranks with a gap at n't": (table("{rank}. {word}"), None),
    "ranks and counts, in order": (table("{rank}\t{word}\t{count:,}"), None),
    "ranks that are called frequencies": (table("{word},{rank}", ROWS, "word,frequency"), None),
    "ranks by word": (table("{word},{rank}", BY_WORD, "Word,Rank"), None),
    "ranks by word, named": (table("{word} {index}", BY_WORD), "rank"),
    "counts by word": (table("{word} {count}", BY_WORD), None),
    "counts under a title": (table("{word} {count}", BY_WORD, "Word rank list"), None),
    "ranks under a title": (table("{rank} {word}", ROWS, "Frequency list"), None),
    "a row of units": (table("{word},{rank}", BY_WORD, "word,rank\n,(place)"), None),
    "a first row with no rank": (table("{word},{rank}", BY_WORD, "word,rank\nzzz,n/a"), None),
    "an id and a header": (table('{id};"{word}";{count}', BY_WORD, "id;word;count"), None),
    "an id and no header": (table("{id}\t{word}\t{count}", BY_WORD), "count:3"),
    "several counts": (table("{word}\t{id}\t{count}", BY_WORD, "Word\tCD\tFREQ1"), "count:freq1"),
    "the word second": (table("noun,{word},{rank}", BY_WORD, "pos,word,place"), "rank:Place"),
}


@pytest.mark.parametrize(("text", "column"), READABLE.values(), ids=READABLE)
def test_a_list_that_says_what_its_numbers_are_is_read(read, text, column):
    assert read(text, column) == WORDS


REFUSED = {
    "ranks by word": (table("{word} {rank}", BY_WORD), None, "may be ranks or counts"),
    "some of the ranks": (table("{word} {rank}", ROWS[7::3]), None, "may be ranks or counts"),
    "ids alone": (table("{id} {word}", BY_WORD), None, "alphabetical order"),
    "ids and counts": (table("{id} {word} {count}", BY_WORD), None, "--frequency-column count:3"),
    "no meaning": (table("{word},{count}", ROWS, "word,n"), "n", "count:n or rank:n"),
    "no such column": (table("{word},{count}", ROWS, "word,n"), "count:m", "no column 'm'"),
    "a column of words": (table("{word},{count}"), "count:1", "no column '1' of numbers"),
    "an empty column": (table("{word},", ROWS, "word,count"), None, "no word has a number"),
    "a column of errors": (table("{word},#N/A", ROWS, "Word,Rank"), None, "no word has a number"),
    "counts alone": (table("{count}", ROWS, "count"), None, "no word has a number"),
    "thousands": (table("{word},{count:,}", ROWS, "word,count"), None, "no thousands separators"),
}


@pytest.mark.parametrize(("text", "column", "reason"), REFUSED.values(), ids=REFUSED)
def test_a_list_that_could_be_read_two_ways_is_refused(read, text, column, reason):
    with pytest.raises(WordFileError, match=reason):
        read(text, column)


def test_a_list_is_utf_8_unless_its_encoding_is_named(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("кит 20\nкот 900\n", "cp1251")
    with pytest.raises(WordFileError, match=r"line 1 is not valid UTF-8.*--encoding"):
        commonest_first(path, None)
    assert commonest_first(path, "cp1251")[0] == ["кот", "кит"]


def test_small_counts_are_told_from_ranks_by_their_ties(read):
    rows = [{**row, "count": 342 // row["rank"] + 1} for row in BY_WORD]
    assert read(table("{word} {count}", rows))[:10] == WORDS[:10]
    tied_ranks = [{**row, "rank": min(row["rank"], 200)} for row in BY_WORD]
    with pytest.raises(WordFileError, match="may be ranks or counts"):
        read(table("{word} {rank}", tied_ranks))


def test_punctuation_may_be_counted_among_the_words(read):
    text = '1\t!\t40\n2\t,\t900\n3\t"\t70\n101\tcot\t500\n102\tcat\t800\n'
    assert read(text, "count:3") == ["cat", "cot"]


def test_words_alone_may_have_their_ties_in_alphabetical_order(read):
    words = [*WORDS[:12], *sorted(WORDS[12:])]
    assert read("\n".join(words)) == words
