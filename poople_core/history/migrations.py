"""Older records, brought up to date as they are read. Storage changes only when a game does."""

from collections.abc import Callable

from .fields import VERSION, Fields, take


def _from_version_1(fields: Fields) -> Fields:
    """It kept finds as bare ladders, and the hint for the last rung alone."""
    if "finds" not in fields and "hint_step" not in fields:
        return fields
    fields = dict(fields)
    par, last = fields.get("par"), take(fields, "ladder", str).rpartition("-")[2]
    finds = take(fields, "finds", list, [])
    fields["others"] = [{"ladder": find, "par": par, "replay": True} for find in finds]
    if step := take(fields, "hint_step", int, 0):
        fields["paid"] = {f"{last}-{fields.get('target')}": step}
    return fields


# From each version to the next.
MIGRATIONS: dict[int, Callable[[Fields], Fields]] = {1: _from_version_1}


def migrated(fields: Fields, version: int) -> Fields:
    for older in range(version, VERSION):
        fields = MIGRATIONS[older](fields)
    return fields
