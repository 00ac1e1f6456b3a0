"""Remakes the committed icons and link previews from the SVG mascots: `python -m tools.art`.

They are committed because a browser's rendering differs between machines, and a build must not.
"""

from playwright.sync_api import sync_playwright

from .browsers import find_chromium
from .site.assemble import ICON_SIZES
from .site.shell import WEB

PREVIEW_SIZE = (1200, 630)
PREVIEWS = {
    "poop": ("Poople", ["cold", "gold", "good", "goop", "poop"]),
    "ladder": ("Word Ladder", ["cold", "cord", "card", "ward", "warm"]),
}
STYLE = """
body { display: flex; align-items: center; justify-content: center; gap: 90px; height: 100vh;
       margin: 0; background: #fdf6ea; color: #38200e; font: 800 52px Inter, sans-serif;
       text-align: center }
h1 { margin: 0; font-size: 100px; letter-spacing: -3px }
p { margin: 0; color: #72543a; font-size: 36px; font-weight: 500 }
b { display: inline-grid; place-items: center; width: 86px; height: 86px; margin: 5px;
    border: 4px solid #dcc6a3; border-radius: 20px; background: #fffdf8 }
.match { border-color: #7d461e; background: #7d461e; color: #fff7e8 }
"""


def icon(mascot: str) -> str:
    """The mascot stays inside the circle that a launcher may crop to."""
    return f'<body style="background: #fce8b8"><div style="width: 64vw">{mascot}</div>'


def preview(mascot: str, title: str, ladder: list[str]) -> str:
    def row(word: str) -> str:
        pairs = zip(word.upper(), ladder[-1].upper(), strict=True)
        return "".join(f'<b class="{"match" * (a == b)}">{a}</b>' for a, b in pairs)

    return (
        f'<div><div style="width: 260px; margin: auto">{mascot}</div><h1>{title}</h1>'
        f"<p>One letter at a time, every day</p></div><div>{'<br>'.join(map(row, ladder))}</div>"
    )


def main() -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
        for name, (title, ladder) in PREVIEWS.items():
            mascot = (WEB / "art" / f"{name}.svg").read_text()
            pictures = {str(size): ((size, size), icon(mascot)) for size in ICON_SIZES}
            pictures["preview"] = PREVIEW_SIZE, preview(mascot, title, ladder)
            for suffix, ((width, height), body) in pictures.items():
                page.set_viewport_size({"width": width, "height": height})
                page.set_content(
                    f"<!doctype html><style>{STYLE}svg {{display: block}}</style>{body}"
                )
                page.screenshot(path=WEB / "art" / f"{name}-{suffix}.png")


if __name__ == "__main__":
    main()
