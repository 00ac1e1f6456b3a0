"""Zip and gzip that give the same bytes on every run and every machine."""

import io
import zipfile
from collections.abc import Mapping

import zopfli.gzip

from ..steps import cached

Files = dict[str, bytes]


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Stored, not deflated: one gzip stream round it is smaller, and the browser inflates it."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # The default depends on the machine.
            archive.writestr(entry, files[name])
    return buffer.getvalue()


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def gzipped(data: bytes, what: str) -> bytes:
    """Zopfli, because zlib's output differs between its builds."""
    return cached(
        f"Compressing {what}", [data], lambda _: zopfli.gzip.compress(data, numiterations=1)
    )
