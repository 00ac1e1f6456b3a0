"""The files that a host reads: its headers, and the page for an address that has nothing."""

import base64
import hashlib
import html
from string import Template

from ..edition.look import STANDARD, Look
from ..text.catalogue import ENGLISH, Catalogue
from .archives import Files
from .shell import WEB, bundle


def host_files(
    name: str,
    mascot: bytes,
    url: str,
    policy: str,
    text: Catalogue = ENGLISH,
    look: Look = STANDARD,
) -> Files:
    """404.html is shown at any depth, so it can name no file. The policy admits its inline style
    and script by their hashes."""
    style = bundle("styles/not-found.css") + look.stylesheet
    inline = {"style": style, "script": bundle("not-found.js")}
    if look.logo:
        policy = policy.replace("img-src", "img-src data:")
    for kind, source in inline.items():
        checksum = base64.b64encode(hashlib.sha256(source).digest()).decode()
        policy = policy.replace(f"{kind}-src", f"{kind}-src 'sha256-{checksum}'")
    blanks = {
        "name": html.escape(name),
        "locale": text.language["locale"],
        "direction": text.direction,
        "mascot": mascot.decode(),
        "url": html.escape(url),
        "hidden": "" if url else "hidden",
        "policy": policy,
        "embedders": " ".join(look.embedders) or "'none'",
        **{kind: f"<{kind}>{source.decode()}</{kind}>" for kind, source in inline.items()},
    }
    return {
        file: Template(text.in_html((WEB / file).read_text("utf-8"))).substitute(blanks).encode()
        for file in ("404.html", "_headers")
    }
