"""Bundles web/ with esbuild."""

import json
import tempfile
from collections.abc import Mapping
from pathlib import Path

from ..steps import NODE_MODULES, ROOT, run, write_files
from ..text.catalogue import ENGLISH, Catalogue
from .archives import Files

WEB = ROOT / "web"
BROWSERS = "chrome112,firefox121,safari16.4"


def bundle(
    entry: str,
    constants: Mapping[str, object] | None = None,
    form: str = "iife",
    text: Catalogue = ENGLISH,
) -> bytes:
    """One minified file, in which each of `constants` is a global name."""
    [code] = _esbuild(entry, text, f"--format={form}").values()
    declarations = "".join(
        f"const {name}={json.dumps(value, separators=(',', ':'))};"
        for name, value in (constants or {}).items()
    )
    return declarations.encode() + code


def page_modules(text: Catalogue) -> Files:
    """Named by content: `app`, the `sheets` that it loads later, and their shared `chunk`."""
    names = ("--entry-names=app.[hash]", "--chunk-names=[name].[hash]")
    return _esbuild("main.js", text, "--format=esm", "--splitting", *names)


def _esbuild(entry: str, text: Catalogue, *options: str) -> Files:
    """It works on a copy of the sources, with the site's language in place of their English."""
    with tempfile.TemporaryDirectory() as scratch:
        web, out = Path(scratch, "web"), Path(scratch, "out")
        sources = {
            path.relative_to(WEB).as_posix(): text.in_script(path.read_text("utf-8"))
            for kind in ("*.js", "*.css")
            for path in WEB.rglob(kind)
            if not path.name.startswith(".")
        }
        write_files(web, {name: source.encode() for name, source in sources.items()})
        run(
            NODE_MODULES / ".bin" / "esbuild",
            entry,
            *("--bundle", "--minify", "--log-level=warning", "--legal-comments=none"),
            *(f"--target={BROWSERS}", f"--outdir={out}", *options),
            cwd=web,
            env={"NODE_PATH": str(NODE_MODULES)},
        )
        return {path.name: path.read_bytes() for path in sorted(out.iterdir())}
