"""What a conversation holds for the game, whatever the messenger did to it.

A long one is taken in pieces, so each find is a line of text that the page can hand back:

    code CODE        a result, known by its code alone
    cut LINK         a link to a day of this site's, with no sound code
    newer LINK       the same, from a later version
    bare             a link to this site that was never meant to hold a result
    path PATH        a challenge or a backup
"""

import re
from collections.abc import Container, Iterator

from ..errors import PoopleError
from ..history.backup import FORMAT
from ..history.codes import LINE_BREAKS
from ..text import figure, say
from .digits import DIGITS
from .result_code import codes_in, trimmed

# Twenty friends for three years send 21,900 results, in 15 MB of text or about 50 MB of HTML.
MAX_BYTES = 100_000_000
MAX_FINDS = 50_000
LONGEST_LINK = (
    2_100  # To a result. The page gives more than this of the next piece, if there is more.
)

# A line break as HTML, JSON and addresses spell it, and the mark that quotes the next line.
_SPELLED_BREAKS = re.compile(r"&gt;|<w?br ?/?>|\\[nr]|\\u20[0-6].|%(?:20|0[9ADad])")
_NOT_IN_CODES = bytes(byte for byte in range(128) if not chr(byte).isalnum())
_NOT_IN_PATHS = re.compile(r"[-=>|*_\\│┃▎\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_ESCAPES = re.compile("(?:%[0-9A-Fa-f]{2})+")
_WORD = r"[A-Za-z\x80-\U0010ffff]{3,7}"  # A vowel sign is a letter too, though not to `\w`.
_PATH = re.compile(f"#/?(?:(import/1\\w+)|challenge/({_WORD})/({_WORD})(?:/(\\w+))?)", re.ASCII)
_NOT_IN_LINKS = re.compile("[^0-9A-Za-z/#.]+")
_LINK_TEXT = re.compile(r'//[^<>"]{0,200}(?=</a>)')  # Often shortened. The tag has it all.
_NEWER = re.compile(f"[3-9][{DIGITS}]+0")


def check_limits(size: int, finds: int) -> None:
    if size > MAX_BYTES:
        raise PoopleError(
            say(
                "That is too big: the limit is {limit} MB. Export the chat without media.",
                limit=MAX_BYTES // 1_000_000,
            )
        )
    if finds > MAX_FINDS:
        raise PoopleError(
            say("That has too many results: the limit is {limit}.", limit=figure(MAX_FINDS))
        )


def finds_in(text: str, following: str, site: str) -> list[str]:
    """`following` is the start of the next piece, in which a link that begins here may end."""
    whole = (text + following).replace("\\/", "/")
    unbroken = _SPELLED_BREAKS.sub("", whole)
    letters = unbroken.encode("ascii", "ignore").translate(None, _NOT_IN_CODES).decode()
    codes = dict.fromkeys(codes_in(letters))
    finds = ["path backup"] * (f'"{FORMAT}"' in whole) + [f"code {code}" for code in codes]
    if "challenge" in letters or "import" in letters:
        finds += (f"path {path}" for path in _paths(unbroken))
    finds += _links_without(
        codes, whole, site.partition(":")[2], is_all=len(following) < LONGEST_LINK
    )
    return list(dict.fromkeys(finds))


def _links_without(codes: Container[str], text: str, site: str, *, is_all: bool) -> Iterator[str]:
    """Unless the text `is_all` that is left, a link at its very end may go on after it."""
    bare = rf'{re.escape(site)}(?:#/archive/[0-9]+)?(?![^\s<>"\\])(?!\W{{0,9}}#)'
    if re.search(bare, text if is_all else f"{text.rstrip()}#"):
        yield "bare"
    links = _NOT_IN_LINKS.sub("", _SPELLED_BREAKS.sub("", _LINK_TEXT.sub("", text)))
    address = re.escape(_NOT_IN_LINKS.sub("", site))
    for link in re.finditer(rf"{address}#/day/?([0-9]*)/?(\w*)", links):
        code = trimmed(link[2])
        if code not in codes and (is_all or link.end() < len(links)):
            yield f"{'newer' if _NEWER.match(code) else 'cut'} {link[1]}/{code[:80]}"


def _paths(text: str) -> Iterator[str]:
    """No check ties these to a game, so they need their addresses. Words may run on after one."""
    text = _NOT_IN_PATHS.sub("", LINE_BREAKS.sub("", _ESCAPES.sub(_unescaped, text)))
    for backup, start, target, code in _PATH.findall(text):
        words = f"challenge/{start}/{target[: len(start)]}"
        yield backup or (f"{words}/{trimmed(code)}" if code else words)


def _unescaped(found: re.Match[str]) -> str:
    return bytes.fromhex(found[0].replace("%", "")).decode(errors="replace")
