"""What must hold after any sequence of operations. docs/architecture.md numbers them."""

from functools import lru_cache
from itertools import product

from poople_core import shortest_path
from poople_core.friends.records import kind_of
from poople_core.history.formats import read_record, write_record
from poople_core.history.keys import PUZZLE_KEY
from poople_core.history.saved_json import dumps, loads

from .. import oracle
from ..shell import Shell, path_of, words_of


@lru_cache(maxsize=4096)
def record_in(text):
    return read_record(loads(text))


@lru_cache(maxsize=4096)
def text_reads_back(key, text):
    """1"""
    fields = loads(text)
    if PUZZLE_KEY.fullmatch(key):
        assert dumps(write_record(record_in(text))) == text
    elif kind := kind_of(key):
        assert {**kind.write(kind.read(fields)), "v": fields["v"]} == fields


def backup_reads_back(device, form):
    """1"""
    restored = Shell(device.today)
    restored.now = device.now
    restored.ask("import_history", text=device.backup(form), commit=True)
    assert restored.figures() == device.figures()
    for key, text in device.storage.items():
        is_carried = {"file": kind_of(key), "link": key == "player", "home": False}[form]
        if PUZZLE_KEY.fullmatch(key) or is_carried:
            assert restored.storage[key] == text


def move_added_nothing(sides, action, word, end, after):
    """2: the board is what was played, and its ends join as soon and as shortly as they can."""
    if action == "enter":
        sides[end].append(word)
    elif action == "undo":
        sides[end].pop()
    down, up = sides["start"], sides["target"]
    ladder, is_step = words_of(after["rungs"]), oracle.graph(len(down[0])).has_edge
    touch = len(up) > 1 and (is_step(down[-1], up[-1]) or down[-1] in up or up[-1] in down)
    if down[-1] == up[0]:
        assert ladder == down
    elif touch:
        cuts = product(range(len(down)), range(len(up)))
        ways = [down[: i + 1] + up[j::-1] for i, j in cuts if is_step(down[i], up[j])]
        assert ladder in ways
        assert len(ladder) == min(map(len, ways))
    else:
        assert (ladder, words_of(after["back"])) == (down, up[1:])
    if after["hard"]:
        assert {*down, *up} == {*ladder, *words_of(after["back"]), up[0]}


def ending_opens(device, board):
    """2, and 1 for its link."""
    ladder, target = words_of(board["rungs"]), board["target"]
    assert oracle.is_ladder(ladder)
    assert ladder.count(target) == board["ending"]["solved"]
    result, spoiled = device.outcome(**device.address), device.twin()
    over_par = board["ending"]["solved"] and len(ladder) - 1 > board["par"]
    keys = {board["key"], f"challenge:{ladder[0]}:{target}"} & device.storage.keys()
    records = [record_in(device.storage[key]) for key in keys]
    if over_par and not (
        board["peeked"] or any(it.revealed or it.shown or it.finds for it in records)
    ):
        assert (result["answer"], "warning" in device.here("review")) == (None, True)
    if (lesson := device.here("lesson")) and all(lesson["way"]) and "*" not in str(lesson):
        assert all(oracle.is_ladder([word, *lesson["way"]]) for word in lesson["words"])
    review = spoiled.here("review", spoil=True)
    assert spoiled.here("hunt")["map"]["count"]
    day = int(board["key"][6:]) if "daily" in board["key"] else None
    waits = day == device.today and {day - 2, day - 1} & device.counted == {day - 2}
    assert bool(device.here("progress")["streak"]) == (day in device.counted and not waits)
    assert device.here("day_table")["day"] == day
    if board["ending"]["solved"]:
        assert sum(step["cost"] for step in review["steps"]) == len(ladder) - 1 - board["par"]
    stranger, path = Shell(device.today), path_of(result["challenge"])
    stranger.ask("greet", path=path)
    stranger.act("give_up", path=path)
    theirs = stranger.sender(path)
    manner = [note for note in theirs["notes"] if note != "played later"]
    assert (theirs["score"], manner) == (result["score"], result["extras"])
    assert [word[0] for word in words_of(theirs["rungs"])] == [word[0] for word in ladder]


def history_holds(device):
    """1 and 4."""
    assert (device.set_aside, device.overruled) == (0, [])
    for key, text in device.storage.items():
        text_reads_back(key, text)
    attempts = (game for text in device.games().values() for game in record_in(text).attempts)
    assert device.finished <= {(*game.ladder, game.target) for game in attempts if game.finished}
    days = "".join("s" if day in device.counted else " " for day in range(400, 700))
    _, solved, streak, best = device.figures()
    runs = (days[: last - 399].split(" ")[-1] for last in range(device.today - 2, device.today + 1))
    assert streak == max(map(len, runs))
    assert (solved, best) == (len(device.counted), max(map(len, days.split()), default=0))


def prizes_of(device):
    """All that must never fall, each as a number or a tuple."""
    had, (_, solved, streak, best) = device.ask("collection"), device.figures()
    items = [hat["id"] for hat in had["hats"] if hat["earned"]] + had["waysIn"] + had["rare"]
    prizes = {"solved": solved, "best": best, f"streak on #{device.today}": streak}
    prizes |= {f"has {item}": 1 for item in items if item}
    for key, text in device.games().items():
        record, game = record_in(text), record_in(text).game
        if record.completed:
            prizes[f"map of {game.start} {game.target}"] = 1
        if game.solved:
            prizes[key] = not game.late, not game.peeked, -game.steps - game.hints
    return prizes


def nothing_was_taken(device):
    """7"""
    before, device.prizes = device.prizes, prizes_of(device)
    nothing_fell(before, device.prizes)


def nothing_fell(before, after):
    """Only the clock ends a streak. A game from before its day moves to that day's key."""
    for name, value in before.items():
        if name in after:
            assert after[name] >= value, name
        else:
            assert name.startswith(("streak", "challenge:")), name


def merge_lost_nothing(before, after):
    """4 and 7. A day that could count still can, and help reaches only a game that is in play."""
    had, has = prizes_of(before), prizes_of(after)
    nothing_fell(had, has)
    for day in (before.today - 1, before.today):
        if day not in after.counted:
            solver = after.twin()
            board = solver.open(f"archive/{day}")
            board = (
                solver.open(f"archive/{day}", replay=True, fresh=True) if board["ending"] else board
            )
            while not board["ending"]:
                board = solver.play(
                    shortest_path(board["rungs"][-1]["word"])[1:2], **solver.address
                )
            assert solver.figures()[1] == after.figures()[1] + 1
    for key, text in before.games().items():
        ours, both = record_in(text), record_in(after.storage[key])
        assert ours.words <= both.words
        assert both.game in both.attempts or not both.game.finished
        if not both.game.finished:
            assert both.game.hints >= ours.game.hints
            assert both.game.peeked >= ours.game.peeked
