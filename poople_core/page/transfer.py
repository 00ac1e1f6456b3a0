"""The operations that carry a history between devices."""

import binascii

from ..history import backup, records
from ..history.backup import Backup
from ..history.merge import merge
from ..history.saves import SETTINGS_KEY, daily_by_day
from ..rules.share import game_name
from ..rules.streaks import statistics
from .request import Request, View


def export_history(request: Request) -> View:
    contents = Backup(request.saves.history(), request.saves.settings())
    return {
        "games": len(contents.games),
        "file": backup.to_file(contents),
        "fileName": f"{game_name().lower().replace(' ', '-')}-backup-{request.today}.json",
        "link": backup.to_link(contents, request.site),
        "maxFileBytes": backup.MAX_FILE_BYTES,
    }


def import_history(request: Request) -> View:
    """What a backup's `text`, or its file in `base64`, would add. Only `commit` adds it."""
    args, saves = request.args, request.saves
    ours = saves.history()
    backup.check_size(args.get("size", 0))
    if "base64" in args:
        incoming = backup.from_bytes(binascii.a2b_base64(args["base64"]))
    else:
        incoming = backup.from_text(args["text"])
    for key in incoming.games.keys() - ours.keys():
        saves.game(key)  # Refuses to go on if a newer version's record is in the way.
    changed = {
        key: game for key, game in merge(ours, incoming.games).items() if game != ours.get(key)
    }
    adopts_settings = incoming.settings is not None and saves.settings() is None
    added = [key.partition(":")[0] for key in changed if key not in ours]
    view = {
        "added": {mode: added.count(mode) for mode in ("daily", "archive", "challenge")},
        "improved": len(changed) - len(added),
        "known": len(incoming.games) - len(changed),
        "settings": adopts_settings,
        "streakBefore": statistics(daily_by_day(ours), request.today).streak,
        "streakAfter": statistics(daily_by_day(ours | changed), request.today).streak,
    }
    if args.get("commit"):
        for key, game in changed.items():
            saves.save_game(key, game)
        if incoming.settings and adopts_settings:
            saves.write(SETTINGS_KEY, records.settings_to_record(incoming.settings))
    return view
