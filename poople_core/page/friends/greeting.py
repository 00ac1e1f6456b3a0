"""Opening a friend's link: its result is kept, and the board says who sent it."""

from typing import TypedDict

from ...errors import MissingTableError, PoopleError
from ...friends import links
from ...friends.own_results import import_path
from ...friends.people import MAX_FRIENDS
from ...friends.result_code import Sent
from ...friends.results import entry_of
from ...history.history import History
from ...modes.destination import PageLink
from ...rules import share
from ...text import counted, say
from ..other_days import todays_link
from ..request import Address, Request


class Greeting(TypedDict, total=False):
    text: str  # The page puts the name in its slot.
    name: str
    warning: str  # Why the result was not kept.
    removed: bool
    dare: bool  # It is the player's turn, if they have not finished.
    compare: bool  # They have already.
    past: bool  # Playing it now will not count.
    offer: PageLink | None


def greet(request: Request, *, address: Address, welcome_back: bool = False) -> Greeting | None:
    friends, history = request.friends(), request.history()
    if not (link := links.link_at(address["path"])):
        return None
    try:
        sent = links.read_link(link)
    except MissingTableError:
        raise
    except PoopleError as error:
        if (link.puzzle.day or 0) > history.today:
            return {"text": str(error)}
        text = f"{error} {say('You can still play the puzzle.')}"
        return {"text": text, **_if_past(history, link.puzzle.day)}
    if welcome_back and sent.player:
        friends.welcome_back(sent.player)
    fate = links.keep(friends, sent, history.today)
    friends.save()
    if fate == "own":
        return _own_link(history, sent)
    name = friends.name_of(sent.player, sent.name)
    if (link.puzzle.day or 0) > history.today:
        text = say("{name} sent a result for a day still to come.")
        kept = [say("It is kept for then.")] * (fate in ("new", "known"))
        return {"text": " ".join([text, *kept]), "name": name}
    puzzle = request.destination(address).puzzle
    record = history.record(puzzle)
    is_daily = link.puzzle.day is not None or (sent.day is not None and not sent.game.late)
    greeting: Greeting = {
        "text": _outcome(sent),
        "name": name,
        "removed": fate == "removed",
        "dare": True,
        "compare": record is not None and record.game.finished,
        **_if_past(history, puzzle.day if is_daily else None),
    }
    if fate == "removed":
        greeting["warning"] = say("You removed them, so this is not kept.")
    elif fate == "full":
        full = say(
            "Not kept: your list is full. It holds up to {limit} friends.", limit=MAX_FRIENDS
        )
        greeting["warning"] = full
    return greeting


def _outcome(sent: Sent) -> str:
    game = sent.game
    extras = f" ({', '.join(share.extras(game))})" if share.extras(game) else ""
    if not game.solved:
        return say("{name} gave up on this{extras}.", extras=extras)
    return counted(
        "{name} solved this in {count} step{extras}.",
        "{name} solved this in {count} steps{extras}.",
        game.steps,
        extras=extras,
    )


def _if_past(history: History, day: int | None) -> Greeting:
    if day is None:
        return {}
    game = history.game_on(day)
    if (game and game.finished) or history.can_count(day):
        return {}
    return {"past": True, "dare": False, "offer": todays_link(history)}


def _own_link(history: History, sent: Sent) -> Greeting:
    if sent.day is not None and (path := import_path(history, {sent.day: entry_of(sent.game)})):
        text = say("This is your own result, from another browser.")
        return {"text": text, "offer": {"label": say("Add it here"), "path": path}}
    return {"text": say("This is your own link.")}
