import unicodedata

import pytest

from poople_core.words import wordfile
from poople_core.words.wordfile import WordFileError, read_word_file

WORDS = ["cold", "café", "word", "œuf"]
CLEAN = "".join(f"{word}\n" for word in WORDS)


@pytest.fixture
def read(tmp_path):
    def save_and_read(content):
        path = tmp_path / "list.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_word_file(path)

    return save_and_read


def each(form):
    return "".join(form.format(word) + "\n" for word in WORDS)


SAME_LIST = {
    "clean": CLEAN,
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16, big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "upper case": CLEAN.upper(),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    "stray spaces": each(" \t{}\u00a0\u200b "),
    "comments": "# mine\n\n// too\n; three\n" + each("{} # note\n,,"),
    "count": each("{} 1,204"),
    "frequency": each("{}\t1.5e-06"),
    "distance": each("{},3"),
    "colon": each("{}: 3"),
    "rank": each("12. {}"),
    "quoted": each('"{}";"7"'),
    "header": "Word,Distance\n" + each("{},3"),
    "columns": "id;Word;note\n" + each('1;{};"a; # b\nc"'),
}


@pytest.mark.parametrize("content", SAME_LIST.values(), ids=SAME_LIST)
def test_a_saved_form_gives_the_clean_list(read, content):
    listed = read(content)
    assert (listed.words, listed.tiers, listed.report()) == (WORDS, None, "")


@pytest.mark.parametrize(
    "content",
    [
        "My favourite words, by Sam\n" + CLEAN,
        "Animals:\n" + CLEAN,
        "Word\n" + CLEAN,
        "Top 100\n" + CLEAN,
        "4\n" + CLEAN,
        "mot;fréquence\n" + each("{};12"),
        "word count\n" + each("{} 12"),
        "sep=;\nword;count\n" + each("{};12"),
    ],
)
def test_a_title_is_skipped_and_reported(read, content):
    listed = read(content)
    assert listed.words == WORDS
    assert listed.report() == "skipped 1 entry: 1 taken as a title, header or total (line 1)"


def test_a_spreadsheets_total_is_skipped_and_reported(read):
    listed = read(each("{},2") + "Total,8\n")
    assert listed.words == WORDS
    assert "total (line 5)" in listed.report()


def test_word_with_a_count_is_not_a_header(read):
    assert read("word,9\nward,2\n").words == ["word", "ward"]


def test_other_scripts_are_words(read):
    words = ["किताब", "слово", "漢字", "می\u200cروم"]
    assert read("\n".join(words)).words == words


def test_the_report_counts_each_reason(read):
    assert read("cold\nCOLD\nice cream\ncan't\nb2b\n").report() == (
        "skipped 4 entries: 1 listed before (line 2); 1 with a space inside (line 3); "
        "2 not all letters (first on line 4)"
    )


@pytest.mark.parametrize(
    "content", ["word,tier\ncold,1\ncolt,4\n", "Word\tTier\ncold\t1.0\ncolt\t4"]
)
def test_a_tier_column_gives_tiers(read, content):
    assert read(content).tiers == {"cold": 1, "colt": 4}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no words"),
        ("cold cord card\nward warm\n", "no words.*space inside"),
        ("cold\ncord,card\n", "line 2 has both 'cord' and 'card'"),
        ("word,tier\ncold,1\ncolt,9\n", "line 3 gives 'colt' the tier '9'"),
        ("word,tier\ncold\n", "line 2 gives 'cold' the tier ''"),
        ("word,tier\ncold,1\nCold,2\n", "line 3 gives 'cold' tier 2, but an earlier one gave 1"),
        ('word,note\ncold,"open\ncolt,x\n', "line 2 is not valid CSV"),
        ("cold\n" + "a" * 101, "line 2 has a word of 101 letters"),
        ("cold\n".encode("utf-16-le"), "line 1 is not plain text"),
        ("café\n".encode() + "thé\n".encode("cp1252"), "line 2 is not valid text"),
    ],
)
def test_a_doubtful_file_is_refused_with_its_cause(read, content, message):
    with pytest.raises(WordFileError, match=rf"list\.txt: .*{message}"):
        read(content)


def test_a_file_past_a_limit_is_refused(read, tmp_path):
    with pytest.raises(WordFileError, match="limit of 2,000,000 lines"):
        read("a\n" * (wordfile.MAX_LINES + 1))
    with open(tmp_path / "huge.txt", "wb") as file:
        file.truncate(wordfile.MAX_FILE_BYTES + 1)
    with pytest.raises(WordFileError, match="limit of 64 MiB"):
        read_word_file(tmp_path / "huge.txt")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(WordFileError, match=r"cannot read .*absent\.txt: No such file"):
        read_word_file(tmp_path / "absent.txt")
