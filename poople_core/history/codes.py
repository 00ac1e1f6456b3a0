"""Bytes as a code that survives being messaged: only letters and digits, with a checksum.

A code is a version digit, then a zlib stream in base 62. The stream marks its own end, so
whatever a messenger sticks on after it is ignored.
"""

import re
import zlib

from ..errors import PoopleError
from ..text import figure, say
from .saved_json import DamagedError, NewerError

VERSION = "1"
MAX_CODE_LENGTH = 200_000
MAX_UNPACKED_BYTES = 400_000

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
BLOCK_BYTES, BLOCK_DIGITS = 8, 11
LINE_BREAKS = re.compile(r"\s|[\u00ad\u200b-\u200d\u2060\ufeff]|%(?:20|0[9ADad])")


def seal(*sections: bytes) -> str:
    """Each section gets a Huffman table of its own, so unlike data should be kept apart."""
    deflater = zlib.compressobj(9)
    *leading, last = sections
    stream = b"".join(deflater.compress(part) + deflater.flush(zlib.Z_BLOCK) for part in leading)
    stream += deflater.compress(last) + deflater.flush()
    digits = [VERSION]
    for at in range(0, len(stream), BLOCK_BYTES):
        number = int.from_bytes(stream[at : at + BLOCK_BYTES], "little")
        for _ in range(BLOCK_DIGITS):
            number, digit = divmod(number, len(DIGITS))
            digits.append(DIGITS[digit])
    return "".join(digits)


def unseal(code: str) -> bytes:
    """The sections that were sealed, end to end."""
    if len(code) > MAX_CODE_LENGTH:
        raise PoopleError(
            say(
                "This link is too long: the limit is {limit} characters.",
                limit=figure(MAX_CODE_LENGTH),
            )
        )
    found = re.match(r"([1-9])([0-9A-Za-z]+)", LINE_BREAKS.sub("", code))
    if not found:
        raise DamagedError(say("its code is missing or garbled"))
    version, digits = found.groups()
    if version != VERSION:
        raise NewerError
    stream = bytearray()
    for at in range(0, len(digits) - BLOCK_DIGITS + 1, BLOCK_DIGITS):
        number = 0
        for digit in reversed(digits[at : at + BLOCK_DIGITS]):
            number = number * len(DIGITS) + DIGITS.index(digit)
        stream += (number % 256**BLOCK_BYTES).to_bytes(BLOCK_BYTES, "little")
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(stream, MAX_UNPACKED_BYTES + 1)
    except zlib.error:
        raise DamagedError(say("some of its characters were changed")) from None
    if len(data) > MAX_UNPACKED_BYTES:
        raise PoopleError(
            say(
                "This link unpacks to over the limit of {limit} bytes.",
                limit=figure(MAX_UNPACKED_BYTES),
            )
        )
    if not inflater.eof:
        raise DamagedError(say("its end was cut off"))
    return data
