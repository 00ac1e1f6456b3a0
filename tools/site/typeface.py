"""The display face, Baloo 2, cut down to the characters that one game can show."""

import io
import string
from collections.abc import Iterable

from babel.dates import get_month_names
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from poople_core.words.letters import capitals

from ..edition.game_data import GameData
from ..steps import NODE_MODULES
from ..text.catalogue import forms_of
from ..text.messages import template

FOLDER = NODE_MODULES / "@fontsource" / "baloo-2" / "files"
PARTS = [FOLDER / f"baloo-2-{it}-800-normal.woff" for it in ("latin", "latin-ext", "vietnamese")]
# In ems, and close to a system face's, so that text keeps its size and place when this one arrives.
CAPITAL_HEIGHT, DESCENT = 0.68, 0.25


def typeface(game: GameData) -> list[bytes]:
    letters, language = "".join(set("".join(game.tiers))), game.catalogue.language
    messages = [forms_of(it.id) for it in template()] + list(language["messages"].values())
    months = get_month_names(locale=language["locale"].replace("-", "_")).values()
    words = [game.edition.name, letters, capitals(letters, game.edition.language), *months]
    return files_for("".join([*words, *map("".join, messages), string.digits, "#–"]))


def files_for(text: Iterable[str]) -> list[bytes]:
    """Between them they have every letter, or there are none: a word never mixes two faces."""
    lacking, files = set(text), []
    for path in PARTS:
        font = TTFont(path, recalcTimestamp=False)
        if found := lacking & set(map(chr, font.getBestCmap())):
            files.append(_cut_down(font, found))
            lacking -= found
    return [] if any(map(str.isalpha, lacking)) else files


def _cut_down(font: TTFont, characters: set[str]) -> bytes:
    # The names that stay hold the copyright and the licence.
    subsetter = Subsetter(Options(layout_features=["kern"], hinting=False, name_IDs=["*"]))
    subsetter.populate(text="".join(characters))
    subsetter.subset(font)
    _fit_to_system_faces(font)
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


def _fit_to_system_faces(font: TTFont) -> None:
    """Its own metrics leave room for Devanagari, and Safari cannot override them in CSS."""
    metrics, lines = font["OS/2"], font["hhea"]
    em = font["head"].unitsPerEm = round(metrics.sCapHeight / CAPITAL_HEIGHT)
    descent = round(DESCENT * em)
    lines.ascent = metrics.sTypoAscender = metrics.sCapHeight + descent  # Capitals are centred.
    lines.descent = metrics.sTypoDescender = -descent
    lines.lineGap = metrics.sTypoLineGap = 0
