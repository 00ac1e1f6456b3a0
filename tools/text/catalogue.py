"""One language's `.po` file, held to the source and compiled for the core and the page."""

import gettext
import html
import json
import re
from pathlib import Path
from typing import NamedTuple, Self

from babel import Locale, UnknownLocaleError
from babel.dates import get_day_names
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import get_group_symbol

from poople_core.text import SLOT, Language

from ..steps import BuildError
from .messages import HTML_NOTE, IN_HTML, IN_SCRIPT, template

FAULTS_SHOWN = 20


def read_catalog(path: Path) -> Catalog:
    try:
        with path.open("rb") as file:
            catalog = read_po(file, abort_invalid=True)
    except OSError as error:
        raise BuildError(f"cannot read {path}: {error.strerror}") from None
    except (PoFileError, UnknownLocaleError, ValueError, LookupError) as error:
        raise BuildError(f"{path} is not a catalogue in UTF-8: {error}") from None
    if catalog.locale is None:
        raise BuildError(f'{path} names no known language: give it a line such as "Language: es".')
    return catalog


def forms_of(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


class Catalogue(NamedTuple):
    """With no messages it is English, which the source is written in."""

    language: Language

    @classmethod
    def of(cls, catalog: Catalog) -> Self:
        """A message that is missing, or marked as fuzzy, stays in English."""
        if faults := [fault for source in template() if (fault := _fault(source, catalog))]:
            raise BuildError(f"These messages have other slots:{''.join(faults[:FAULTS_SHOWN])}")
        translations = ((it, _translation(it, catalog)) for it in template() if it.id)
        return cls.with_messages(catalog, {forms_of(it.id)[0]: to for it, to in translations if to})

    @classmethod
    def with_messages(cls, catalog: Catalog, messages: dict[str, list[str]]) -> Self:
        form_for = gettext.c2py(catalog.plural_expr)
        return cls(
            {
                "locale": str(catalog.locale).replace("_", "-"),
                "plurals": "".join(str(form_for(count)) for count in range(200)),
                "thousands": get_group_symbol(catalog.locale),
                "weekdays": [get_day_names(locale=catalog.locale)[day] for day in range(7)],
                "messages": messages,
            }
        )

    @property
    def direction(self) -> str:
        """Of the text, as HTML's `dir` gives it."""
        return Locale.parse(self.language["locale"], sep="-").text_direction

    def missing(self) -> list[str]:
        english = (forms_of(source.id)[0] for source in template() if source.id)
        return [message for message in english if message not in self.language["messages"]]

    def as_table(self) -> str:
        return json.dumps(self.language, ensure_ascii=False, separators=(",", ":")) + "\n"

    def say(self, message: str, /, **slots: object) -> str:
        translated = self.language["messages"].get(message, [message])[0]
        return SLOT.sub(lambda slot: str(slots.get(slot[1], slot[0])), translated)

    def in_html(self, page: str) -> str:
        """For `string.Template`: each [[message]] translated, and its slots made into blanks."""

        def translated(found: re.Match[str]) -> str:
            text = html.escape(self.say(found[1])).replace("&#x27;", "'")
            return SLOT.sub(r"${\1}", text.replace("$", "$$"))

        return IN_HTML.sub(translated, HTML_NOTE.sub("", page))

    def in_script(self, source: str) -> str:
        def translated(call: re.Match[str]) -> str:
            one, *many = (json.loads(literal) for literal in call.groups() if literal)
            if not many:
                return f"say({json.dumps(self.say(one))}"
            english = [one, *many * int(max(self.language["plurals"]))]
            first, *others = self.language["messages"].get(one, english)
            rest = others[0] if len(others) == 1 else others
            return f"counted({json.dumps(first)}, {json.dumps(rest)}"

        return IN_SCRIPT.sub(translated, source)


ENGLISH = Catalogue.with_messages(Catalog("en"), {})


def load(path: Path | None) -> Catalogue:
    if path is None:
        return ENGLISH
    catalog = read_catalog(path)
    try:
        return Catalogue.of(catalog)
    except BuildError as error:
        raise BuildError(f"{path}: {error}") from None


def _translation(source: Message, catalog: Catalog) -> list[str]:
    message = catalog.get(source.id)
    forms = forms_of(message.string) if message and not message.fuzzy else []
    is_whole = len(forms) == (catalog.num_plurals if source.pluralizable else 1) and all(forms)
    return forms if is_whole else []


def _fault(source: Message, catalog: Catalog) -> str | None:
    """A form may say its count in a word, but no other slot may come or go."""
    wanted = set(SLOT.findall(" ".join(forms_of(source.id))))
    optional = {"count"} if source.pluralizable else set()
    for form in _translation(source, catalog) if source.id else []:
        if set(SLOT.findall(form)) | optional != wanted | optional:
            return f"\n  {forms_of(source.id)[0]!r} is given as {form!r}"
    return None
