"""The player's settings. The page writes them, from the defaults that the build hands it."""

from typing import NamedTuple

from ..text import say
from .saved_json import DamagedError, JsonObject, take, version_of

SETTINGS_KEY = "settings"


class Settings(NamedTuple):
    theme: str = "system"
    layout: str = "qwerty"
    contrast: bool = False
    hard: bool = False
    words_only: bool = False
    bare_link: bool = False  # A shared link says nothing of who sent it.
    sound: bool = False
    vibration: bool = True
    hat: str = "none"


def read_settings(fields: JsonObject) -> Settings:
    version_of(fields)
    defaults = Settings._field_defaults.items()
    settings = Settings(*(take(fields, name, type(value), value) for name, value in defaults))
    names = settings.theme, settings.layout, settings.hat
    if not all(name.isalpha() and len(name) < 20 for name in names):
        raise DamagedError(say("a setting is garbled"))
    return settings
