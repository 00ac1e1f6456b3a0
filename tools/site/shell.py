"""Bundles web/ with esbuild, and works out what the shell must know before the core is up."""

import json
import tempfile
from collections.abc import Mapping
from pathlib import Path

from poople_core.rules import daily
from poople_core.rules.game import matches
from poople_core.rules.share import game_name
from poople_core.words import lexicon

from ..game_data import GameData
from ..steps import NODE_MODULES, ROOT, run

WEB = ROOT / "web"
BROWSERS = "chrome111,firefox121,safari16.4"


def bundle(entry: str, constants: Mapping[str, object] | None = None, form: str = "iife") -> bytes:
    """One minified file, in which each of `constants` is a global name."""
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch, Path(entry).name)
        run(
            NODE_MODULES / ".bin" / "esbuild",
            WEB / entry,
            *("--bundle", "--minify", "--log-level=warning", "--legal-comments=none"),
            *(f"--format={form}", f"--target={BROWSERS}", f"--outfile={out}"),
        )
        declarations = "".join(
            f"const {name}={json.dumps(value, separators=(',', ':'))};"
            for name, value in (constants or {}).items()
        )
        return declarations.encode() + out.read_bytes()


def game_facts(game: GameData) -> dict[str, object]:
    """The part of `SITE`, in web/types.d.ts, that describes the game."""
    field = game.graph.field(game.target)
    return {
        "name": game_name(game.target),
        "storagePrefix": "poople:" if game.is_standard else f"poople-{game.target}:",
        "target": game.target,
        "letters": "".join(sorted(set("".join(game.tiers)))),
        "epoch": daily.EPOCH_MS,
        "dayLength": daily.DAY_MS,
        "schedule": [[word, field[word], matches(word, game.target)] for word in game.starts],
        "example": [
            {"word": word, "changed": changed, "matches": matches(word, game.target)}
            for word, changed in _example(game)
        ],
    }


def _example(game: GameData) -> list[tuple[str, int | None]]:
    """Two steps in the commonest words: too short ever to be a day's puzzle."""
    field = game.graph.field(game.target)
    ladders = (game.graph.ladder(word, game.target) or [] for word in field if field[word] == 2)
    ladder = min(ladders, key=lambda words: (sum(game.tiers[word] for word in words), words))
    changes = [lexicon.differences(*ladder[at : at + 2])[0] for at in range(2)]
    return list(zip(ladder, [None, *changes], strict=True))
