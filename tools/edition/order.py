"""What one run of build.py is asked for: an edition file's keys, overruled by any flags."""

from argparse import Namespace
from pathlib import Path
from typing import Any, NamedTuple

from poople_core.words.wordfile import Reading

from ..steps import ROOT, BuildError
from .edition_file import read_options
from .recipe import Recipe

IDENTITY = {"target", "first_day"}


class Order(NamedTuple):
    recipe: Recipe
    out: Path
    proof: Path
    url: str
    port: int | None


def order_from(arguments: Namespace) -> Order:
    options: dict[str, Any] = read_options(arguments.edition) if arguments.edition else {}
    flags = {name: it for name, it in vars(arguments).items() if it is not None and it is not False}
    if any(flags[key].lower() != options.get(key, "").lower() for key in flags.keys() & IDENTITY):
        options["lock"] = None  # The flags make another game than the file's.
    options |= flags
    out = options.get("out", ROOT / "_site")
    name = arguments.edition.stem if arguments.edition else out.resolve().name.lstrip("_")
    proof = options.get("proof", ROOT / "_proofs" / f"{name}.txt")
    if proof.resolve().is_relative_to(out.resolve()):
        raise BuildError(f"{proof} would publish every answer. Choose a --proof outside {out}.")
    return Order(recipe_from(options), out, proof, options.get("url", ""), options.get("port"))


def recipe_from(options: dict[str, Any]) -> Recipe:
    reading = Reading(**{name: options[name] for name in Reading._fields if name in options})
    return Recipe(reading=reading, **{it: options[it] for it in Recipe._fields if it in options})
