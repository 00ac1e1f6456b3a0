"""The teacher's page. No player needs `poople_core.worksheet`, so it is fetched as a table."""

import binascii
import sys
from importlib import import_module

from ... import tables

CODE_TABLE = "worksheet-code.txt"  # A zip of bytecode, in base 64.


def _install() -> None:
    archive = binascii.a2b_base64("".join(tables.read_lines(CODE_TABLE)))
    with open("/worksheet.zip", "wb") as file:
        file.write(archive)
    sys.modules["poople_core"].__path__.append("/worksheet.zip/poople_core")


if sys.platform == "emscripten":
    try:
        import_module("poople_core.worksheet")
    except ModuleNotFoundError:
        _install()
