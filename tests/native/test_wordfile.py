import json
import unicodedata
from itertools import product

import pytest

from poople_core.cli import main
from poople_core.words import wordfile
from poople_core.words.wordfile import EncodingError, Reading, WordFileError, read_word_file

WORDS = ["cold", "café", "word", "œuf"]
CLEAN = "".join(f"{word}\n" for word in WORDS)


@pytest.fixture
def read(tmp_path):
    def save_and_read(content, name="list.txt", lengths=None, **reading):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_word_file(path, Reading(**reading), lengths)

    return save_and_read


def each(form):
    return "".join(form.format(word) + "\n" for word in WORDS)


SAME_LIST = {
    "clean": CLEAN,
    "BOM": CLEAN.encode("utf-8-sig"),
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
    "only the first has a count": CLEAN.replace("\n", " 12\n", 1),
    "only the first lacks a count": each("{} 12").replace(" 12", "", 1),
    "JSON": json.dumps(WORDS),
    "JSON, indented, with a BOM": json.dumps(WORDS, indent=2).encode("utf-8-sig"),
    "JSON keys": json.dumps(dict.fromkeys(WORDS, 1)),
    "JSON under a name": json.dumps({"tags": ["mine"], "words": WORDS}),
    "JSON in several arrays": json.dumps({"c": WORDS[:2], "later": WORDS[2:]}),
    "JSON objects": json.dumps([{"Word": word, "count": 3} for word in WORDS]),
    "JSON pairs": json.dumps([[word, 3] for word in WORDS]),
    "one line": " ".join(WORDS),
    "one line with commas": ", ".join(WORDS) + "\n",
    "one line of Python": repr(WORDS),
}


@pytest.mark.parametrize("content", SAME_LIST.values(), ids=SAME_LIST)
def test_a_saved_form_gives_the_clean_list(read, content):
    listed = read(content)
    assert (listed.words, listed.tiers, listed.notes) == (WORDS, None, [])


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
    assert listed.notes == ["skipped 1 entry: 1 taken as a title, header or total (line 1)"]


@pytest.mark.parametrize("header", ["", "word,count\n", "word,tier\n"])
def test_a_spreadsheets_total_is_skipped_and_reported(read, header):
    listed = read(header + each("{},1") + "Total,4\n")
    assert listed.words == WORDS
    assert f"total (line {6 if header else 5})" in listed.notes[0]


@pytest.mark.parametrize(
    "content",
    ["total,9\ntonal,2\n", "word,count\ntotal,9\ntonal,2\n", "word,tier\ntonal,3\ntotal,1\n"],
)
def test_total_is_also_a_word(read, content):
    assert sorted(read(content).words) == ["tonal", "total"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("fr.dic", "4\n" + CLEAN),
        ("list.txt", "4\n\tits licence\ncold/SM\ncafé po:noun\nword/12,7\tst:word\nœuf\n"),
        ("list.txt", each("{}/S")),
    ],
)
def test_a_hunspell_dictionary_gives_its_stems_and_says_so(read, name, content):
    listed = read(content, name)
    assert listed.words == WORDS
    assert ["only its stems" in note for note in listed.notes] == [True]


@pytest.mark.parametrize(
    "form",
    ["{} a thing", "{}: a thing", "{} - a thing", "{}\ta thing [n -S]", '3. {},"a thing"'],
)
@pytest.mark.parametrize("title", ["", "My spelling list\n"])
def test_a_meaning_after_each_word_is_kept(read, title, form):
    listed = read(title + each(form))
    assert (listed.words, listed.meanings) == (WORDS, dict.fromkeys(WORDS, "a thing"))
    assert "--format spaced" in listed.notes[0]


@pytest.mark.parametrize(
    "content",
    [
        "CAT small furry pet\nCOT narrow bed\n",
        "cat: small furry pet\nice cream: cold dessert\ncot: narrow bed\n",
        "word,definition\ncat,small furry pet\ncot,narrow bed\n",
        '{"cat": "small furry pet", "cot": "narrow bed"}',
    ],
)
def test_other_ways_to_give_meanings(read, content):
    assert read(content).meanings == {"cat": "small furry pet", "cot": "narrow bed"}


def test_rows_of_words_of_one_length_are_not_meanings(read):
    assert read("cold cord card\nward warm\n").words == ["cold", "cord", "card", "ward", "warm"]


def test_faulty_json_with_a_word_on_each_line_still_reads(read):
    assert read("[\n" + each('  "{}",') + "]\n").words == WORDS


def test_the_format_can_be_named(read):
    mostly_phrases = "cat\nice cream\nhot dog\n"
    assert read(mostly_phrases, format="lines").words == ["cat"]
    assert read(mostly_phrases, format="meanings").words == ["cat", "ice", "hot"]
    assert len(read(mostly_phrases, format="spaced").words) == 5
    with pytest.raises(WordFileError, match="--format must be one of lines, csv"):
        read(CLEAN, format="xml")


@pytest.mark.parametrize("first", ["word", "WORD", "Words", '"word",'])
@pytest.mark.parametrize("rest", ["ward\ncord\ncard\n", "ward 3\ncord 2\ncard 1\n"])
def test_in_the_format_lines_no_word_is_a_header(read, first, rest):
    listed = read(f"{first}\n{rest}", format="lines")
    assert listed.words == [first.lower().strip('",'), "ward", "cord", "card"]


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "utf-16", "utf-16-le", "utf-32"])
def test_only_utf_8_is_read_without_being_named(read, encoding):
    with pytest.raises(EncodingError, match=r"list\.txt: .*UTF-8.*--encoding"):
        read(CLEAN.encode(encoding))
    listed = read(CLEAN.encode(encoding), encoding=encoding)
    assert (listed.words, listed.notes) == (WORDS, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-be"])
def test_a_bom_is_dropped_in_a_named_encoding(read, encoding):
    assert read(f"\ufeff{json.dumps(WORDS)}".encode(encoding), encoding=encoding).words == WORDS


def test_a_wrong_or_unknown_encoding_is_refused(read):
    with pytest.raises(EncodingError, match="line 2 is not valid ascii"):
        read(CLEAN.replace("\n", "\r"), encoding="ascii")
    with pytest.raises(EncodingError, match="'hex' is not a known text encoding"):
        read(CLEAN, encoding="hex")


def test_a_list_that_keeps_no_word_says_why(read):
    with pytest.raises(WordFileError, match=r"no words of 3 or 6 letters: it has 3 of other len"):
        read("cold\nwarm\nword\n", lengths={6, 3})
    with pytest.raises(WordFileError, match=r"no words of 4 letters: .*skipped 2 capitalised"):
        read("Haus\nMaus\nund\n", lengths=[4], skip_names=True)


def test_korean_letters_are_said_to_become_syllables(read):
    letters = unicodedata.normalize("NFD", "사랑\n사람\n")
    with pytest.raises(WordFileError, match=r"no words of 3 to 7 .*composed into syllables"):
        read(letters, lengths=range(3, 8))
    mostly_lost = read(letters + "고양이\n", lengths=range(3, 8))
    assert mostly_lost.words == ["고양이"]
    assert "composed into syllables" in mostly_lost.notes[0]
    apart = read("ㅅㅏㄹㅏㅇ\nㅅㅏㄹㅏㅁ\n", lengths=[5])
    assert (len(apart.words), apart.notes) == (2, [])


def test_a_name_is_a_word_that_is_only_ever_capitalised(read):
    assert read("Mark\nErin\nNASA\nmark\n", skip_names=True).words == ["mark"]
    in_capitals = read(CLEAN.upper(), skip_names=True)
    assert in_capitals.words == WORDS
    assert "skipped nothing" in in_capitals.notes[0]


def test_one_turkish_name_does_not_make_a_list_turkish(read):
    words = read("İzmir\nIRON\nindivisibility\nmississippi\n").words
    assert words[:2] == ["izmir", "iron"]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_long_file_keeps_only_the_lengths_wanted_and_counts_its_lines(read, ending):
    listed = read(ending.join(["cat", *["letters"] * 30_000, "b2b", "COT"]), lengths=[3])
    assert (listed.words, listed.other_lengths) == (["cat", "cot"], 30_000)
    assert "(line 30002)" in listed.notes[0]


def test_word_with_a_count_is_not_a_header(read):
    assert read("word,9\nward,2\n").words == ["word", "ward"]


def test_other_scripts_are_words(read):
    words = ["किताब", "слово", "漢字", "می\u200cروم"]
    assert read("\n".join(words)).words == words


def test_the_report_counts_each_reason(read):
    assert read("cold\ncold\nice cream\ncan't\nb2b\ncolt\n").notes == [
        "skipped 4 entries: 1 listed before (line 2); 1 with a space inside (line 3); "
        "2 not all letters (first on line 4)"
    ]


@pytest.mark.parametrize(
    "content", ["word,tier\ncold,1\ncolt,4\n", "Word\tTier\ncold\t1.0\ncolt\t4"]
)
def test_a_tier_column_gives_tiers(read, content):
    assert read(content).tiers == {"cold": 1, "colt": 4}


@pytest.mark.parametrize("row", ["colt,", "colt", 'colt," "'])
def test_an_empty_tier_is_rare(read, row):
    assert read(f"word,tier\n{row}\ncold,1\n").tiers == {"colt": 4, "cold": 1}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no words"),
        ("word,tier\n", "no words"),
        ("cold cords card\nward warmer\n", "no words.*space inside.*--format"),
        ("cat\nice cream\nhot dog\n", "most of it is not words.*2 with a space inside"),
        ("b2b\n" * 30 + "cat\ncot\n", "most of it is not words"),
        ("a pet\tcat\na bed\tcot\na tooth\tcog\n", "line 3 has both 'a tooth' and 'cog'"),
        ('["cat", "cot', "not valid JSON"),
        ('["cat", {"name": "cot"}]', 'item 2 is {"name": "cot"}'),
        ('["cat", null, 7]', r"most of it .*2 not all letters \(first on item 2"),
        ("cold\ncord,card\n", "line 2 has both 'cord' and 'card'"),
        ("word,tier\ncold,1\ncolt,9\n", "line 3 gives 'colt' the tier '9'"),
        ("word,tier\ncold,1\nCold,2\n", "line 3 gives 'cold' tier 2, but an earlier one gave 1"),
        ('word,note\ncold,"open\ncolt,x\n', "line 2 is not valid CSV"),
        ("cold\n" + "a" * 101, "line 2 has a word of 101 letters"),
        ("cold\n".encode("utf-16-le"), "it is not plain text"),
        ("café\n".encode() + "thé\n".encode("cp1252"), "line 2 is not valid UTF-8"),
    ],
)
def test_a_doubtful_file_is_refused_with_its_cause(read, content, message):
    with pytest.raises(WordFileError, match=rf"list\.txt: .*{message}"):
        read(content)


def test_a_file_past_a_limit_is_refused(read, tmp_path):
    with pytest.raises(WordFileError, match="limit of 10,000,000 lines"):
        read("a\n" * (wordfile.MAX_LINES + 1))
    with open(tmp_path / "huge.txt", "wb") as file:
        file.truncate(wordfile.MAX_FILE_BYTES + 1)
    with pytest.raises(WordFileError, match="limit of 256 MiB"):
        read_word_file(tmp_path / "huge.txt")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(WordFileError, match=r"cannot read .*absent\.txt: No such file"):
        read_word_file(tmp_path / "absent.txt")


@pytest.mark.parametrize("phrase", ["ice cream", "Smith, John", "well; then", "to\tfro"])
def test_one_phrase_in_a_long_list_is_skipped_and_reported(read, phrase):
    words = list(map("".join, product("abcde", repeat=4)))
    listed = read("\n".join([*words[:300], phrase, *words[300:]]))
    assert listed.words == words
    assert listed.notes == ["skipped 1 entry: 1 with a space inside (line 301)"]


@pytest.mark.parametrize(
    "content",
    [
        {"cat": ["noun", "verb"]},
        {"cat": ["Noun", "pet"], "run": ["v.", "sport"]},
        {"chat": ["nom"], "rire": ["nom", "verbe"], "words": ["nom"], "zut": []},
    ],
)
def test_json_keys_over_labels_are_the_words(read, content):
    listed = read(json.dumps(content))
    assert listed.words == list(content)
    assert "its keys were read as the words" in listed.notes[0]


def test_json_groups_of_words_say_that_their_keys_were_not_read(read):
    listed = read('{"answers": ["cold", "noun"], "allowed": ["colt"]}')
    assert listed.words == ["cold", "noun", "colt"]
    assert "if the keys, such as 'answers', are the words" in listed.notes[0]
    assert read('{"words": ["noun", "verb"]}').words == ["noun", "verb"]


def test_a_json_word_with_no_tier_is_rare_and_puzzles_are_dealt_round_it(tmp_path, capsys):
    items = [{"word": word, "tier": 1} for word in ("cat", "cot", "cog", "dog")]
    path = tmp_path / "list.json"
    path.write_text(json.dumps([*items, {"word": "dot"}, {"word": "cut", "tier": None}]))
    assert read_word_file(path).tiers["dot"] == 4
    assert main(["puzzles", f"--words={path}", "--length=3", "--par=3", "--count=1"]) == 0
    out, err = capsys.readouterr()
    assert "cat cot cog dog" in out or "dog cog cot cat" in out
    assert "no tier to 2 of its words, such as 'dot'" in err


@pytest.mark.parametrize(
    ("settings", "marks", "others"),  # The flags that rule a stem out, and some that do not.
    [
        ("", ["d", "h", "o"], "DS"),
        ("FLAG UTF-8", ["é", "ĥ", "ö"], "eS"),
        ("FLAG long", ["ab", "cd", "()"], "XabY"),
        ("FLAG num", ["1", "20", "300"], "11,2,30"),
    ],
)
def test_stems_that_the_aff_file_rules_out_are_no_words(read, tmp_path, settings, marks, others):
    rules = zip(["FORBIDDENWORD", "NEEDAFFIX", "ONLYINCOMPOUND"], marks, strict=True)
    lines = ["SET UTF-8", settings, f"# NEEDAFFIX {others}", *map(" ".join, rules)]
    (tmp_path / "de.aff").write_text("\r\n".join(lines), "utf-8-sig")
    more = others + "," * ("num" in settings)
    stems = [f"{stem}/{more}{mark}" for stem, mark in zip(["ab", "cd", "ef"], marks, strict=True)]
    listed = read("\n".join(["5", f"haus/{others}", f"haus/{marks[2]}", *stems]), "de.dic")
    assert listed.words == ["haus"]
    assert "marks 4 as no words by themselves" in listed.notes[0]


def test_a_stem_that_needs_an_affix_is_a_word_if_that_can_change_nothing(read, tmp_path):
    rules = ["S Y 2", "S 0 0/L [^s-x]", "S 0 s .", "V Y 1", "V er er er", "C Y 1", "C 0 0/o"]
    aff = "NEEDAFFIX h\nONLYINCOMPOUND o\n" + "".join(f"SFX {rule}\n" for rule in rules)
    (tmp_path / "fr.aff").write_text(aff)
    stems = "6\nchat/Sh\naimer/Vh\nbras/Sh\nfinir/Vh\nanti/Ch\nmini/Sho\n"
    assert read(stems, "fr.dic").words == ["chat", "aimer"]


def test_an_aff_file_may_number_its_sets_of_flags(read, tmp_path):
    (tmp_path / "hu.aff").write_text("NEEDAFFIX u\nAF 2\nAF AB # 1\nAF Au # 2\n")
    assert read("2\nalma/1\nalm/2\n", "hu.dic").words == ["alma"]


@pytest.mark.parametrize(("named", "codec"), [("KOI8-R", "koi8-r"), ("microsoft-cp1251", "cp1251")])
def test_an_aff_file_gives_the_encoding_unless_one_is_named(read, tmp_path, named, codec):
    (tmp_path / "ru.aff").write_text(f"# словарь\nSET {named}\n", codec)
    assert read("1\nкот/K\n".encode(codec), "ru.dic").words == ["кот"]
    assert read("1\nкот/K\n", "ru.dic", encoding="utf-8").words == ["кот"]


def test_an_aff_file_that_gives_no_encoding_leaves_it_to_be_named(read, tmp_path):
    (tmp_path / "ru.aff").write_text("# словарь\n", "cp1251")
    with pytest.raises(EncodingError, match="line 2 is not valid UTF-8"):
        read("1\nкот/K\n".encode("cp1251"), "ru.dic")


def test_flags_that_are_bare_bytes_stay_distinct(read, tmp_path):
    (tmp_path / "hu.aff").write_bytes(b"SET UTF-8\nNEEDAFFIX \xe9\nAF 2\nAF \xe1\nAF \xe9\n")
    assert read("2\nalma/1\nalm/2\n", "hu.dic").words == ["alma"]


def test_an_aff_file_in_an_unknown_encoding_is_named(read, tmp_path):
    (tmp_path / "hi.aff").write_text("SET ISCII-DEVANAGARI\n")
    with pytest.raises(WordFileError, match=r"hi\.aff cannot be read as 'ISCII-DEVANAGARI'"):
        read("1\ncat\n", "hi.dic")


def test_a_typed_word_takes_the_final_form_of_the_list(read):
    listed = read("σας\nשלום\nסקופ\nכף\nכפ\n")
    typed = ["ΣΑΣ", "σασ", "שלומ", "סקוף", "כף", "כפ", "μασ"]
    assert list(map(listed.spell, typed)) == ["σας", "σας", "שלום", "סקופ", "כף", "כפ", "μασ"]


def test_a_typed_word_takes_the_look_alike_letters_of_the_list(read):
    # Windows-1256 has Persian's kaf but only Arabic's yeh, so lists mix them too.
    kafs, yehs = "\u06a9\u0643", "\u06cc\u064a"
    spellings = [f"{kaf}{yeh}\u0641" for kaf, yeh in product(kafs, yehs)]
    for spelling in spellings:
        assert set(map(read(spelling).spell, spellings)) == {spelling}
    assert list(map(read("\n".join(spellings)).spell, spellings)) == spellings
    assert read("\u0219i\u021be").spell("\u015eI\u0162E") == "\u0219i\u021be"
