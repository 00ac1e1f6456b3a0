"""Every day's start and answer, for an editor to read before the players do."""

import textwrap
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

from poople_core.modes.levels import LEVELS
from poople_core.rules.daily import DAY_MS
from poople_core.solver.everyday import search_everyday
from poople_core.words import lexicon
from poople_core.words.citing import uncited

from ..steps import BuildError
from .game_data import GameData

SHORTCUTS_SHOWN = 40


def write_proof(game: GameData, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(proof(game), "utf-8", newline="\n")
    except OSError as error:
        raise BuildError(f"cannot write {path}: {error.strerror}") from None
    print(f"{_repeats(game)} Proofread them in {path}")


def proof(game: GameData) -> str:
    """After the days come their words, once each, since that is the quicker way to read them."""
    lines = [f"# {game.edition.name}. {_repeats(game)}", "# day\tdate\tstart\tpar\tanswer"]
    in_answers: set[str] = set()
    on_maps: set[str] = set()
    for day, start in enumerate(game.starts):
        answer = game.graph.ladder(start, game.target) or []
        lines.append(f"{day}\t{_date(game, day)}\t{start}\t{len(answer) - 1}\t{' '.join(answer)}")
        in_answers.update(answer)
        on_maps.update(game.graph.route_map(start, game.target) or ())
    everyday = {word for word, tier in game.tiers.items() if tier <= lexicon.EVERYDAY}
    rare = {word for word in on_maps if game.tiers[word] == lexicon.RARE}
    sections = {
        "Words in the answers": in_answers,
        "Other everyday words, which hints and other puzzles may show": everyday - in_answers,
        "Rare words on par ladders, which maps may show": rare - in_answers,
    }
    for length in sorted({it.length for it in LEVELS.values() if it.length} - {len(game.target)}):
        tiers = game.tiers_of_length(length)
        heading = f"Everyday words of {length} letters, which Unlimited deals"
        sections[heading] = {word for word in tiers if tiers[word] <= lexicon.EVERYDAY}
    for heading, words in sections.items():
        lines += ["", f"# {heading} ({len(words):,})", *textwrap.wrap(" ".join(sorted(words)), 100)]
    lines += _pair_lines(game)
    lines += ["", "# Rare shortcuts, and how many starts each makes unfair. To win those back,"]
    lines += ["# make the word everyday or refuse it, and plan again."]
    lines += textwrap.wrap(" ".join(f"{word}:{count}" for word, count in _shortcuts(game)), 100)
    return "\n".join(lines) + "\n"


def _pair_lines(game: GameData) -> Iterator[str]:
    past, repeating = game.lock.pairs
    if past or repeating:
        yield f"\n# Number Two. The last {len(repeating):,} of these days repeat."
        yield "# day\tdate\tprompt\tpar\tanswer"
    for day, pair in enumerate(past + repeating):
        is_listed = pair.start in game.whole_graph and pair.target in game.whole_graph
        answer = is_listed and game.whole_graph.ladder(pair.start, pair.target)
        solved = f"{len(answer) - 1}\t{' '.join(answer)}" if answer else "\t"
        yield f"two {day}\t{_date(game, day)}\t{uncited(pair.worded().prompt)}\t{solved}"


def _shortcuts(game: GameData) -> list[tuple[str, int]]:
    everyday = search_everyday(game.target, game.tiers, game.graph.neighbors)
    field = game.graph.field(game.target)
    unfair = sorted(word for word in everyday if everyday[word] > field[word])
    ladders = (game.graph.ladder(start, game.target) or () for start in unfair)
    rare = (word for ladder in ladders for word in ladder if game.tiers[word] > lexicon.EVERYDAY)
    return Counter(rare).most_common(SHORTCUTS_SHOWN)


def _repeats(game: GameData) -> str:
    count = len(game.starts)
    days = f"{count:,} days repeat" if count > 1 else "one day repeats"
    return f"The {days} from {_date(game, count)}."


def _date(game: GameData, day: int) -> date:
    return date(1970, 1, 1) + timedelta(game.edition.epoch // DAY_MS + day)
