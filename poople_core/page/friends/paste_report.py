"""What the player is told of a chat: whose results were added or skipped, and for which days."""

from typing import TypedDict

from ...friends.people import MAX_FRIENDS
from ...modes.destination import PageLink
from ...text import counted, say, to_say

DAYS_LISTED = 7

Fates = dict[str, dict[str, set[int]]]  # By what became of them, each sender's days.

SKIPPED = {
    "removed": to_say("From someone you removed."),
    "full": to_say("Your list is full at {limit} friends. Remove someone to make room."),
    "early": to_say("For a day that is not out yet. Check this device's clock."),
    "illegal": to_say("The ladder has a word that is not in the word list."),
}


class Finding(TypedDict):
    name: str
    days: str


class Skipped(TypedDict):
    reason: str
    findings: list[Finding]


class PasteView(TypedDict):
    summary: str
    found: list[Finding]
    known: str | None
    unread: str | None  # Of the links that gave no result.
    skipped: list[Skipped]
    removed: bool
    links: list[PageLink]
    leadsTo: str | None  # A backup's path, if that is all there was.


def report(fates: Fates, links: list[PageLink], unread: list[str]) -> PasteView:
    """`unread` has the kind of each link that gave no result."""
    new = fates.get("new", {})
    known = _count(fates.get("own", {})) + _count(
        {name: days - new.get(name, set()) for name, days in fates.get("known", {}).items()}
    )
    if new:
        summary = counted("Added {count} result.", "Added {count} results.", _count(new))
    elif fates or links or unread:
        summary = say("No new results.")
    else:
        summary = say("There are no results in that. Copy the messages with their links.")
    is_backup = not fates and len(links) == 1 and links[0]["path"].startswith("import/")
    return {
        "summary": summary,
        "found": _findings(new),
        "known": counted(
            "{count} result was here already.", "{count} results were here already.", known
        )
        if known
        else None,
        "unread": _unread(unread),
        "skipped": [
            {"reason": say(reason, limit=MAX_FRIENDS), "findings": _findings(fates[fate])}
            for fate, reason in SKIPPED.items()
            if fate in fates
        ],
        "removed": "removed" in fates,
        "links": links,
        "leadsTo": links[0]["path"] if is_backup else None,
    }


def _unread(kinds: list[str]) -> str | None:
    cut = counted(
        "{count} link was cut short or changed. Ask for it again.",
        "{count} links were cut short or changed. Ask for them again.",
        kinds.count("cut"),
    )
    sentences = {
        "cut": cut,
        "newer": say("A link is from a newer version of the game. Reload, and try again."),
        "bare": say("A bare address holds no result. Its sender can change that in Settings."),
    }
    return " ".join(text for kind, text in sentences.items() if kind in kinds) or None


def _count(days_of: dict[str, set[int]]) -> int:
    return sum(map(len, days_of.values()))


def _findings(days_of: dict[str, set[int]]) -> list[Finding]:
    names = sorted(days_of, key=str.casefold)
    return [{"name": name, "days": _listed(sorted(days_of[name]))} for name in names]


def _listed(days: list[int]) -> str:
    if len(days) <= DAYS_LISTED:
        return ", ".join(say("#{day}", day=day) for day in days)
    return counted(
        "{count} day, #{first} to #{last}",
        "{count} days, #{first} to #{last}",
        len(days),
        first=days[0],
        last=days[-1],
    )
