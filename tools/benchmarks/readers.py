"""Searches for outside text that is slow to read. See docs/performance.md."""

import argparse
import json
import random
import time
from collections.abc import Callable, Iterator
from typing import Any

from poople_core import shortest_path, start_word
from poople_core.history import backup
from poople_core.page import bridge
from poople_core.rules.daily import opens_at

from .ratio import Ratio

TODAY = 1000
LONGEST = 200_000
LIMIT = 3
ENDINGS = ("", "!", "0", "\\", '"')


class Player:
    def __init__(self, number: int = 0) -> None:
        self.saved: dict[str, str | None] = {}
        self.number = number

    def ask(self, op: str, now: int = opens_at(TODAY), **args: object) -> Any:
        request = {"op": op, "args": args, "now": now, "saved": self.saved, "spareId": self.number}
        reply = json.loads(bridge.handle(json.dumps(request)))
        self.saved.update(reply.get("writes", ()))
        return reply.get("view")

    def paste(self, text: str) -> object:
        finds = self.ask("read_finds", finds=self.ask("sift_chat", text=text))
        return self.ask("paste", finds=finds or [])

    def share(self, day: int) -> str:
        for word in (shortest_path(start_word(day)) or [])[1:]:
            move = {"action": "enter", "word": word}
            view = self.ask("move", opens_at(day), address={"path": ""}, move=move)
        return str(view["board"]["ending"]["share"])


def _seconds(read: Callable[[str], object], text: str) -> float:
    began = time.process_time()
    read(text)
    return time.process_time() - began


def _pumped(sample: str, chance: random.Random) -> Iterator[str]:
    """A piece of a sound input, repeated ever more often, then perhaps something wrong."""
    at, length = chance.randrange(len(sample)), chance.choice([1, 2, 3, 4, 5, 6, 8, 13, 60])
    ending, rest = chance.choice(ENDINGS), chance.choice(["", sample[at + length :]])
    times = 16
    while times * length <= LONGEST:
        yield sample[:at] + sample[at : at + length] * times + ending + rest
        times += 4 if times < 32 else 3 * times  # Slowly at first, or an exponential would hang.


def _slowest(
    read: Callable[[str], object], sample: str, yardstick: float, tries: int, chance: random.Random
) -> float:
    worst = 0.0
    for text in (text for _ in range(tries) for text in _pumped(sample, chance)):
        worst = max(worst, _seconds(read, text) / yardstick)
        if worst > LIMIT:
            print(f"  slow: {text[:200]!r}, {len(text):,} characters")
            break
    return worst


def _texts_in(value: Any) -> Iterator[tuple[dict[str, Any], str]]:
    for key, inner in value.items():
        if isinstance(inner, str):
            yield value, key
        elif isinstance(inner, dict):
            yield from _texts_in(inner)


def _paste_time(shares: list[str], joined: int) -> float:
    """For a player whose one friend has been joined from many browsers."""
    ids = [f"{number:010x}" for number in range(1, joined + 1)]
    joins = {f"{ids[0]}+{each}": 1 for each in ids[1:]}
    player = Player()
    player.saved["friends"] = json.dumps(
        {"v": 2, "friends": {each: {} for each in ids}, "joins": joins}
    )
    return _seconds(player.paste, "\n".join(shares[:joined]))


def _early_time(count: int) -> float:
    address = {"path": "archive/499", "replay": False}
    move: dict[str, object] = {"action": "enter", "end": "start", "address": address, "hard": False}
    move["puzzle"] = "daily:499"
    moves = [{**move, "at": opens_at(TODAY), "word": w} for w in ["song", "sang"] * (count // 2)]
    early = json.dumps({"v": 2, "moves": moves})

    def confirm(text: str) -> None:
        player = Player()
        player.saved["early"] = text
        assert len(player.ask("board", address=address)["rungs"]) == count + 1

    return min(_seconds(confirm, early) for _ in range(5))


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="build.py bench readers", description=__doc__)
    parser.add_argument("--tries", type=int, default=150, metavar="N", help="for each reader")
    tries, chance = parser.parse_args(argv).tries, random.Random(1)
    shares = [Player(day + 1).share(day) for day in range(TODAY)]
    friend, player = Player(1), Player()
    friend.ask("own_name", name="Зоя B")
    share = friend.share(TODAY)
    player.ask("own_name", name="Кит A")
    player.share(TODAY)
    player.paste(share)
    exported = player.ask("export_history")
    contents = backup.from_text(exported["file"])

    def import_text(text: str) -> object:
        return Player().ask("import_history", text=text)

    def paste(text: str) -> object:
        return Player().paste(text)

    def import_field(holder: dict[str, Any], key: str) -> Callable[[str], object]:
        def read(text: str) -> None:
            sound, holder[key] = holder[key], text
            import_text(backup.to_file(contents))  # With true checksums.
            holder[key] = sound

        return read

    yardstick = _seconds(paste, "\n".join(shares))
    readers = {
        "a chat": (paste, f"{share} &gt; #/challenge/cat/dog/1Ab %23%2Fday"),
        "a friend's link": (
            lambda path: Player().ask("greet", address={"path": path}),
            share.partition("#/")[2],
        ),
        "a backup file": (import_text, exported["file"]),
        "a backup link": (import_text, exported["link"]),
    }
    figures = [
        Ratio(f"{name} / a chat of 1,000 results", _slowest(*it, yardstick, tries, chance), LIMIT)
        for name, it in readers.items()
    ]
    fields = _texts_in({"games": contents.games, "friends": contents.friends})
    slowest = max(
        _slowest(import_field(holder, key), holder[key], yardstick, tries, chance)
        for holder, key in list(fields)
    )
    figures += [
        Ratio("a field in a backup / a chat of 1,000 results", slowest, LIMIT),
        Ratio(
            "a paste with 1,000 joins / 250",
            _paste_time(shares, 1000) / _paste_time(shares, 250),
            8,
        ),
        Ratio("500 early moves / 100", _early_time(500) / _early_time(100), 8),
    ]
    print(*figures, sep="\n")
    return 1 if any(figure.missed for figure in figures) else 0
