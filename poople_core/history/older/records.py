"""Older records, brought up to date as they are read. Storage changes only when a game does."""

from collections.abc import Callable

from ...text import say
from ..saved_json import VERSION, DamagedError, JsonObject, take


def _from_version_1(fields: JsonObject) -> JsonObject:
    """It kept finds as bare ladders, and the hint for the last rung alone."""
    if "finds" not in fields and "hint_step" not in fields:
        return fields
    fields = dict(fields)
    par, last = fields.get("par"), take(fields, "ladder", str).rpartition("-")[2]
    finds = take(fields, "finds", list, [])
    fields["others"] = [{"ladder": find, "par": par, "replay": True} for find in finds]
    if step := take(fields, "hint_step", int, 0):
        fields["paid"] = {f"{last}-{fields.get('target')}": step}
    return fields


def _from_version_2(fields: JsonObject) -> JsonObject:
    """It kept a hint by both of its words, and could let a ladder run on past the target."""
    target = take(fields, "target", str)
    fields = _game_from_version_2(fields, target)
    if "others" in fields:
        others = take(fields, "others", list)
        fields["others"] = [_game_from_version_2(game, target) for game in others]
        # Its result showed a par ladder unasked, so a map that was being filled in stays as it was.
        fields["shown"] = any(game.get("replay") is True for game in fields["others"])
    return fields


def _game_from_version_2(game: object, target: str) -> JsonObject:
    if not isinstance(game, dict):
        raise DamagedError(say("a game is missing"))
    game = {**game, "ladder": ended_at_target(take(game, "ladder", str), target)}
    if "paid" in game:
        paid = take(game, "paid", dict)
        steps = sorted((at.partition("-")[0], take(paid, at, int)) for at in paid)
        game["paid"] = dict(steps)
    return game


def _from_version_3(fields: JsonObject) -> JsonObject:
    """It also held a game late for being begun after its day. Now only its end matters."""
    games = [fields, *take(fields, "others", list, [])]
    if not all(isinstance(game, dict) for game in games):
        raise DamagedError(say("a game is missing"))
    scored, *others = ({**game, "late": game.get("finished_late", False)} for game in games)
    if others:
        scored["others"] = others
    for game in games:
        is_solved = str(game.get("ladder")).endswith(f"-{fields.get('target')}")
        ended_in_time = (is_solved or game.get("gave_up")) and not game.get("finished_late")
        if not (game.get("begun_late") or ended_in_time):
            scored["tried"] = True
    return scored


def ended_at_target(ladder: str, target: str) -> str:
    """Version 2 added a lap to some wins, as in coop-poop-pool-poop. Its links have them too."""
    end = f"-{target}"
    return (
        ladder.partition(f"{end}-")[0] + end
        if f"{end}-" in ladder and ladder.endswith(end)
        else ladder
    )


# From each version to the next.
MIGRATIONS: dict[int, Callable[[JsonObject], JsonObject]] = {
    1: _from_version_1,
    2: _from_version_2,
    3: _from_version_3,
}


def migrated(fields: JsonObject, version: int) -> JsonObject:
    for older in range(version, VERSION):
        fields = MIGRATIONS[older](fields)
    return fields
