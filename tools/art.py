"""Remakes Poople's committed link preview from its SVG mascot: `python -m tools.art`.

It is committed because a browser's rendering differs between machines, and a build must not.
"""

import base64

from playwright.sync_api import sync_playwright

from .browsers import find_chromium
from .site.pictures import PREVIEW_SIZE
from .site.shell import WEB, bundle
from .site.typeface import files_for

LADDER = ["COLD", "GOLD", "GOOD", "GOOP", "POOP"]
TITLE, MOTTO = "Poople", "One letter at a time, every day"
# The rest is the game's own stylesheet.
STYLE = """
body { height: 100vh; overflow: hidden; font-family: var(--display); text-align: center }
body > * { position: absolute }
body::after { position: absolute; inset: 562px 0 0; background: var(--waves); content: "";
              scale: 2; transform-origin: top }
hgroup { top: 42px; left: 60px; width: 560px }
h1 { display: block; font-size: 140px; line-height: 1.15 }
p { color: var(--muted); font-size: 36px }
svg { top: 302px; left: 190px; width: 300px }
#ladder { --tile: 80px; --gap: 16px; --bore: 56px; top: 26px; left: 670px; width: 460px }
.tiles { --stroke: 4px }
.rung:last-child { padding-bottom: 90px }
"""


def preview() -> str:
    def rung(word: str) -> str:
        pairs = zip(word, LADDER[-1], strict=True)
        tiles = "".join(f'<b class="tile {"match" * (a == b)}">{a}</b>' for a, b in pairs)
        return f'<li class="rung"><span class="tiles">{tiles}</span></li>'

    [face] = map(base64.b64encode, files_for("".join([*LADDER, TITLE, MOTTO])))
    source = f"url(data:font/woff;base64,{face.decode()})"
    return (
        f"<!doctype html><style>{bundle('styles/main.css').decode()}{STYLE}"
        f"@font-face {{font-family: Display; font-weight: 100 900; src: {source}}}</style>"
        f"<hgroup><h1>{TITLE}</h1><p>{MOTTO}</p></hgroup>{(WEB / 'art' / 'poop.svg').read_text()}"
        f'<ol id="ladder">{"".join(map(rung, LADDER))}</ol>'
    )


def main() -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
        width, height = PREVIEW_SIZE
        page.set_viewport_size({"width": width, "height": height})
        page.set_content(preview())
        page.screenshot(path=WEB / "art" / "poop-preview.png")


if __name__ == "__main__":
    main()
