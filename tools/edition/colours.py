"""From an editor's few colours to all of a theme's, each readable wherever it is used."""

import re
from collections.abc import Iterable, Mapping

from ..steps import ROOT, BuildError

THEMES = ("light", "dark")
NEEDED = ("paper", "ink", "accent")
CHOICES = (*NEEDED, "highlight")
FOR_TEXT, FOR_SHAPES = 4.5, 3.0  # The least contrast that WCAG 2 allows at level AA.
ON_GOLD = "#2c1606"

Palette = dict[str, str]  # By the names in web/styles/theme.css.


def standard(theme: str) -> Palette:
    """Poople's own. The stylesheet opens with the light theme, and then what the dark changes."""
    rules = (ROOT / "web" / "styles" / "theme.css").read_text("utf-8").split("}")
    return dict(re.findall(r"--([\w-]+): (#\w+)", "".join(rules[: THEMES.index(theme) + 1])))


def palettes(colours: Mapping[str, Mapping[str, str]]) -> dict[str, Palette]:
    return {theme: _palette(theme, _chosen(theme, colours.get(theme, {}))) for theme in THEMES}


def stylesheet(themes: Mapping[str, Palette]) -> str:
    """To follow the standard theme. A player who asks for high contrast still gets it."""
    light, dark = (";".join(f"--{it}:{to}" for it, to in themes[t].items()) for t in THEMES)
    ours = ":root:not([data-contrast])"
    return (
        f"{ours}{{{light}}}{ours}[data-theme=dark]{{{dark}}}"
        f"@media(prefers-color-scheme:dark){{{ours}:not([data-theme]){{{dark}}}}}"
    )


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _chosen(theme: str, given: Mapping[str, str]) -> dict[str, str]:
    if missing := [name for name in NEEDED if name not in given]:
        raise BuildError(f"[colours.{theme}] needs {', '.join(missing)}: each theme has its own.")
    chosen = {"highlight": standard(theme)["gold"]}
    for name, colour in given.items():
        if not re.fullmatch("#([0-9a-fA-F]{3}){1,2}", colour):
            raise BuildError(f'colours.{theme}.{name} must be like "#0a5c8a", not {colour!r}.')
        chosen[name] = (
            colour if len(colour) == 7 else re.sub(r"\w", r"\g<0>\g<0>", colour)
        ).lower()
    return chosen


def _palette(theme: str, chosen: Mapping[str, str]) -> Palette:
    paper, ink, accent, gold = (chosen[name] for name in CHOICES)
    is_light = theme == "light"
    if (_luminance(paper) > _luminance(ink)) != is_light:
        raise BuildError(f"colours.{theme}.paper must be {theme}er than its ink.")

    def tinted(colour: str, share: float) -> str:
        """Paper with that much of the colour in it, or less if the ink needs."""
        tints = (_mixed(paper, colour, share * step / 10) for step in range(10, 0, -1))
        return next((it for it in tints if contrast(ink, it) >= FOR_TEXT), paper)

    grounds = {
        "paper": paper,
        "card": _mixed(paper, "#ffffff", 0.6) if is_light else tinted(accent, 0.26),
        "soft": _mixed(paper, ink, 0.09 if is_light else 0.14),
        "gold-wash": tinted(gold if is_light else accent, 0.22),  # Gold on a dark paper makes mud.
        "pool": tinted(accent, 0.2 if is_light else 0.16),
    }
    on_panels = min(contrast(ink, ground) for ground in grounds.values())
    checks = {
        f"ink {ink} on paper {paper} and its panels": (on_panels, FOR_TEXT),
        f"accent {accent} on paper {paper}": (contrast(accent, paper), FOR_SHAPES),
        f"dark text on highlight {gold}": (contrast(ON_GOLD, gold), FOR_TEXT),
    }
    if faults := [
        f"\n  {pair}: {int(ratio * 10) / 10} to 1, and the least is {least}"
        for pair, (ratio, least) in checks.items()
        if ratio < least
    ]:
        raise BuildError(f"[colours.{theme}] has too little contrast:{''.join(faults)}")

    def readable(colour: str, least: float, on: Iterable[str] = grounds.values()) -> str:
        """The colour, with no more ink in it than it needs."""
        shades = (_mixed(colour, ink, step / 20) for step in range(21))
        return next(it for it in shades if all(contrast(it, ground) >= least for ground in on))

    return {
        **grounds,
        "line": _mixed(paper, ink, 0.22),
        "edge": readable(paper, FOR_SHAPES, (paper, grounds["card"])),
        "outline": ink if is_light else _mixed(paper, "#000000", 0.6),
        "ink": ink,
        "muted": readable(_mixed(paper, ink, 0.7), FOR_TEXT),
        "brown": accent,
        "on-brown": max("#ffffff", "#000000", key=lambda it: contrast(it, accent)),
        "gold": gold,
        "key": grounds["card"] if is_light else tinted(accent, 0.38),
        "water": _mixed(accent, "#ffffff", 0.5) if is_light else _mixed(paper, accent, 0.6),
        "glass": grounds["card"],
        "mark": readable(accent if is_light else gold, FOR_TEXT),
        **{name: readable(standard(theme)[name], FOR_TEXT) for name in ("good", "bad")},
    }


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def _mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(ours + (theirs - ours) * share) for ours, theirs in pairs).hex()


def _luminance(colour: str) -> float:
    red, green, blue = (
        level / 12.92 if level <= 0.04045 else float(((level + 0.055) / 1.055) ** 2.4)
        for level in (channel / 255 for channel in _channels(colour))
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
