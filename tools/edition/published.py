"""Reads the lock of a built site, from its folder or its address."""

import io
import zipfile
import zlib
from datetime import UTC, datetime
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote, urldefrag
from urllib.request import Request, urlopen

from poople_core.edition import POOPLE_EPOCH_MS, POOPLE_TURNS, Edition
from poople_core.errors import DamagedTableError
from poople_core.tables import parse_numbers

from ..steps import BuildError
from .lock import MAX_BYTES, POOPLE, Day, Identity, Lock, parse_lock

WHEEL_BEFORE_LOCKS = "poople_core-{}-py3-none-any.whl"
VERSIONS_BEFORE_LOCKS = ("2.0.0", "1.0.0")
SCHEMES = ("https://", "http://")
TIMEOUT_SECONDS = 30


def published_lock(site: str | Path, identity: Identity) -> Lock | None:
    """None if the site does not have this game."""
    if isinstance(site, str) and not site.startswith(SCHEMES) and not Path(site).is_dir():
        raise BuildError(f"{site} is not a folder, nor an address that begins with https://.")
    if data := _fetch(site, identity.file_name):
        return parse_lock(data, f"{identity.file_name} in {site}")
    for name in map(WHEEL_BEFORE_LOCKS.format, VERSIONS_BEFORE_LOCKS):
        if data := _fetch(site, name):
            try:
                lock = _from_wheel(zipfile.ZipFile(io.BytesIO(data)))
            except (zipfile.BadZipFile, zlib.error, DamagedTableError, ValueError, LookupError):
                raise BuildError(f"{name} in {site} is damaged, so its days are unknown.") from None
            return lock if lock.identity == identity else None
    return None


def _from_wheel(wheel: zipfile.ZipFile) -> Lock:
    """A site from before 3.0.0 has no lock, but its wheel has the tables that it plays by."""

    def lines(table: str) -> list[str]:
        path = zipfile.Path(wheel, f"poople_core/data/{table}")
        return path.read_text("utf-8").splitlines() if path.exists() else []

    said = dict(line.split("\t") for line in lines("edition.txt"))
    usual = {"epoch": POOPLE_EPOCH_MS, "turns": POOPLE_TURNS, "zone": 0}
    epoch, turns, zone = (int(said.get(key, default)) for key, default in usual.items())
    edition = Edition("", epoch, "", turns=turns, zone=zone)
    pars = parse_numbers(lines("field.csv"), "field.csv")
    target = min(pars, key=pars.__getitem__)
    identity = Identity(target, datetime.fromtimestamp(edition.epoch // 1000, UTC).date())
    schedule = lines("schedule.txt")
    is_poople = identity == POOPLE and schedule[0].startswith("#")  # Only its own had a heading.
    return Lock(
        identity,
        "poople:" if is_poople else identity.storage_prefix,
        (edition.epoch + edition.shift) // 1000,
        tuple(Day(start, pars[start]) for start in schedule if not start.startswith("#")),
        frozenset(parse_numbers(lines(f"words-{len(target)}.csv"), "words")),
        frozenset(lines("held-out.txt")),
    )


def _fetch(site: str | Path, name: str) -> bytes | None:
    """None if the site has no such file."""
    try:
        if isinstance(site, str) and site.startswith(SCHEMES):
            folder = urldefrag(site).url.partition("?")[0].removesuffix("index.html").rstrip("/")
            # Some hosts turn away Python's own name for itself.
            request = Request(f"{folder}/{quote(name)}", headers={"User-Agent": "poople-build"})
            file = urlopen(request, timeout=TIMEOUT_SECONDS)
        else:
            file = Path(site, name).open("rb")  # noqa: SIM115 (closed below)
        with file:
            data: bytes = file.read(MAX_BYTES)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except HTTPError as error:
        error.close()
        if error.code in (403, 404, 410):  # Amazon S3 says 403 of a missing file.
            return None
        raise BuildError(f"cannot read {site}: {error}") from None
    except (OSError, HTTPException, ValueError) as error:
        raise BuildError(f"cannot read {site}: {error}") from None
    return None if data.lstrip().startswith(b"<") else data  # Some hosts send a page instead.
