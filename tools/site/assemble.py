"""Puts a game's site together. The same inputs give the same bytes."""

import base64
import hashlib
import html
import json
from pathlib import Path
from string import Template

from poople_core.modes.doublets import DOUBLETS_TABLE
from poople_core.page.worksheet import CODE_TABLE
from poople_core.rules.pairs import PAIRS_TABLE
from poople_core.words.classroom import CHILD_TABLE, CLUES_TABLE, UNFIT_TABLE
from poople_core.words.definitions import DEFINITION_TABLES
from poople_core.words.letters import capitals, is_right_to_left
from poople_core.words.lexicon import LENGTHS
from poople_core.words.tact import TACT_TABLE
from poople_core.worksheet.paper import PAPER_STYLE

from ..edition.game_data import GameData
from ..steps import BuildError, announce, digest
from .archives import Files, gzipped_size, xz_compressed
from .facts import RuntimeFile, SiteFacts, Table, game_facts
from .hosting import host_files
from .notices import notices
from .output import check_output_folder, write_site
from .pictures import ICON_SIZES, pictures
from .runtime import PYODIDE, build_runtime, empty_lock
from .shell import WEB, bundle, page_modules
from .typeface import typeface
from .wheel import WHEEL_NAME, build_wheel

POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; "
    "font-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)


class Assets:
    """Files named by their content, so that a cached copy is never stale."""

    def __init__(self) -> None:
        self.files: Files = {}
        self.needed_offline: list[str] = []

    def add(self, name: str, content: bytes, *, needed_offline: bool = True) -> str:
        stem, _, suffix = name.rpartition(".")
        return self.add_named(f"{stem}.{digest([content])}.{suffix}", content, needed_offline)

    def add_named(self, name: str, content: bytes, needed_offline: bool = True) -> str:
        url = f"assets/{name}"
        self.files[url] = content
        if needed_offline:
            self.needed_offline.append(url)
        return url

    def with_integrity(self, url: str) -> Table:
        checksum = base64.b64encode(hashlib.sha256(self.files[url]).digest()).decode()
        return {"url": url, "integrity": f"sha256-{checksum}"}


def build_site(game: GameData, out: Path, url: str = "") -> None:
    """`url` is the site's public address. Most link previews need it to find their image."""
    if url and not url.startswith(("https://", "http://")):
        raise BuildError(
            f"--url must be a whole address, such as https://example.org/, not {url!r}."
        )
    check_output_folder(out)
    write_site(out, _site_files(game, url and url.rstrip("/") + "/"))


def _site_files(game: GameData, url: str) -> Files:
    assets = Assets()
    name, text = game.edition.name, game.catalogue
    art, paper = pictures(game), game.look.light["paper"]
    goal = capitals(game.target, game.edition.language)
    description = text.say("Turn the day's word into {target}, one letter at a time.", target=goal)
    wheel = build_wheel(game)
    library, core, on_demand = build_runtime(wheel, len(game.target))
    runtime = _add_runtime(assets, library, core)
    announce("Bundling the page")
    tables = _add_tables(assets, game) | _add_worksheet(assets, game, on_demand)
    mascot = assets.add(f"mascot.{art.suffix}", art.mascot)
    icons = {size: assets.add(f"icon-{size}.png", icon) for size, icon in art.icons.items()}
    site: SiteFacts = {
        **game_facts(game),
        "mascot": mascot,
        "hats": assets.add("hats.svg", (WEB / "art" / "hats.svg").read_bytes()),
        "typeface": [assets.add("typeface.woff", file) for file in typeface(game)],
        "sheetStyles": assets.add("sheets.css", bundle("styles/later.css")),
        "worker": assets.add("worker.js", bundle("workers/core-worker.js", form="esm")),
        "runtime": runtime,
        "lock": empty_lock(),
        "tables": {table: assets.with_integrity(address) for table, address in tables.items()},
    }
    modules = {assets.add_named(file, code): code for file, code in page_modules(text).items()}
    [app] = (url for url in modules if url.startswith("assets/app."))
    [shared] = (
        url for url in modules if "/chunk." in url and Path(url).name.encode() in modules[app]
    )
    blanks = {
        "name": name,
        "locale": site["locale"],
        "direction": text.direction,
        "description": description,
        "policy": POLICY,
        "writing": "rtl" if is_right_to_left(game.target) else "ltr",
        "casing": "script" if site["capitals"] is not None else "style",
        "mascot": mascot,
        "touch_icon": icons[ICON_SIZES[0]],
        "preview": url + assets.add("preview.png", art.preview, needed_offline=False),
        "paper": paper,
        "styles": assets.add("styles.css", bundle("styles/main.css") + game.look.stylesheet),
        "facts": assets.add("facts.js", bundle("from-disk.js", {"SITE": site}, text=text)),
        "app": app,
        "shared": shared,
    }
    page = Template(text.in_html((WEB / "index.html").read_text("utf-8"))).substitute(
        {blank: html.escape(it).replace("&#x27;", "'") for blank, it in blanks.items()}
    )
    named = {
        "index.html": page.encode(),
        "manifest.webmanifest": _manifest(name, description, site["locale"], paper, icons),
        "notices.txt": notices(credit=game.credit),
    }
    for_host = host_files(name, art.inline.encode(), url, POLICY, text, game.look)
    precache: list[dict[str, object]] = [
        {
            # Some hosts redirect index.html, so the page is cached as its folder.
            "url": "./" if file == "index.html" else file,
            # A cached page keeps the headers that it came with, so new ones make a new revision.
            "revision": digest([content, for_host["_headers"]]),
        }
        for file, content in named.items()
    ]
    precache += [{"revision": None, **assets.with_integrity(a)} for a in assets.needed_offline]
    build = {
        "precache": precache,
        "pageNames": [blanks[file] for file in ("app", "facts", "styles")],
    }
    return {
        **assets.files,
        **named,
        "sw.js": bundle("workers/service-worker.js", {"BUILD": build}),
        **for_host,
        WHEEL_NAME: wheel,
    }


def _add_runtime(assets: Assets, library: bytes, core: bytes) -> dict[str, RuntimeFile]:
    """Each file's address and download size. Progress cannot go by Content-Length."""
    wasm = (PYODIDE / "pyodide.asm.wasm").read_bytes()
    runtime: dict[str, RuntimeFile] = {}
    for role, content in {"wasm": wasm, "library": library, "core": core}.items():
        packed = xz_compressed(content, f"the {role}")
        runtime[role] = {"url": assets.add(f"{role}.bin", packed), "size": len(packed)}
    for role, file in {"loader": "pyodide.mjs", "glue": "pyodide.asm.js"}.items():
        script = (PYODIDE / file).read_bytes().partition(b"//# sourceMappingURL")[0]
        size = gzipped_size(script, f"Pyodide's {role}")
        runtime[role] = {"url": assets.add(f"{role}.js", script), "size": size}
    return runtime


def _add_tables(assets: Assets, game: GameData) -> dict[str, str]:
    """The tables that are fetched when wanted, and kept for offline play once the core is up."""
    wanted = (
        *DEFINITION_TABLES.values(),
        DOUBLETS_TABLE,
        CHILD_TABLE,
        UNFIT_TABLE,
        TACT_TABLE,
        PAIRS_TABLE,
    )
    tables = {name: game.tables[name] for name in wanted if name in game.tables}
    for length in LENGTHS:
        if length != len(game.target):
            tables[f"words-{length}.csv"] = game.tables[f"words-{length}.csv"]
    # Hosts compress .txt, but seldom .csv.
    return {
        name: assets.add(name.replace(".csv", ".txt"), text.encode())
        for name, text in tables.items()
    }


def _add_worksheet(assets: Assets, game: GameData, code: bytes) -> dict[str, str]:
    """What only the teacher's page fetches. A game with no clues for children has no such page."""
    if CLUES_TABLE not in game.tables:
        return {}
    files = {
        CLUES_TABLE: game.tables[CLUES_TABLE].encode(),
        CODE_TABLE: base64.b64encode(code),
        "worksheet.css": PAPER_STYLE.encode() + bundle("styles/worksheet.css"),
    }
    return {name: assets.add(name, content) for name, content in files.items()}


def _manifest(name: str, description: str, locale: str, paper: str, icons: dict[int, str]) -> bytes:
    manifest = {
        "name": name,
        "short_name": name,
        "description": description,
        "lang": locale,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": paper,
        "theme_color": paper,
        "share_target": {
            "action": "./",
            "method": "GET",
            "enctype": "application/x-www-form-urlencoded",
            "params": {part: f"shared_{part}" for part in ("title", "text", "url")},
        },
        "icons": [
            {"src": url, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size, url in icons.items()
            for purpose in ("any", "maskable")
        ],
    }
    return json.dumps(manifest, indent=2).encode()
