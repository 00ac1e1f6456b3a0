"""A daily reminder as a calendar file (RFC 5545), since a page with no server cannot send one."""

import re
import time
import zlib
from datetime import datetime, timedelta
from typing import TypedDict

from ...edition import edition
from ...text import say
from ..request import Request

STAMP = "%Y%m%dT%H%M%S"
LINE_CHARACTERS = 18  # A line may have 75 bytes, and a character may take four.


class CalendarFile(TypedDict):
    name: str
    text: str
    first: str  # By the player's clock.


def reminder(request: Request, *, local: str) -> CalendarFile:
    """From tomorrow, at the time that the player's clock shows now, as in "2026-12-26T08:20". The
    event names no zone, so it keeps to that clock in summer and abroad."""
    name, now = edition().name, datetime.fromisoformat(local)
    early_by = timedelta(minutes=now.minute % 15)
    first = now + timedelta(days=1) - early_by
    summary = _escaped(say("Play today's {name}", name=name))
    lines = [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//Poople//Daily reminder//EN",
        "BEGIN:VEVENT",
        f"UID:poople-reminder-{zlib.crc32(request.site.encode()):08x}",
        f"DTSTAMP:{time.strftime(STAMP, time.gmtime(request.now // 1000))}Z",
        f"DTSTART:{first:{STAMP}}",
        "DURATION:PT5M",
        "RRULE:FREQ=DAILY",
        "TRANSP:TRANSPARENT",
        f"SUMMARY:{summary}",
        f"DESCRIPTION:{_escaped(request.site)}",
        f"URL:{request.site}",
        "BEGIN:VALARM",
        "ACTION:DISPLAY",
        "TRIGGER:PT0S",
        f"DESCRIPTION:{summary}",
        "END:VALARM",
        "END:VEVENT",
        "END:VCALENDAR",
    ]
    text = "".join(f"{_folded(line)}\r\n" for line in lines)
    return {
        # Translators: A file's name.
        "name": say("{name}-reminder", name=name.lower().replace(" ", "-")) + ".ics",
        "text": text,
        "first": first.isoformat(),
    }


def _escaped(text: str) -> str:
    return re.sub(r"[\\;,]", r"\\\g<0>", text)


def _folded(line: str) -> str:
    if len(line.encode()) <= 75:
        return line
    starts = range(0, len(line), LINE_CHARACTERS)
    return "\r\n ".join(line[at : at + LINE_CHARACTERS] for at in starts)
