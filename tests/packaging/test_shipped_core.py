"""The core as the site ships it, in bytecode."""

import lzma

from tools.site.archives import unzipped
from tools.steps import ROOT

PAGE_LAYERS = ("rules", "history", "friends", "modes", "page")


def test_the_page_has_every_module_of_its_layers_and_no_command_line(site):
    [core] = site.glob("assets/core.*")
    shipped = unzipped(lzma.decompress(core.read_bytes())).keys()
    modules = {
        path.relative_to(ROOT).with_suffix(".pyc").as_posix()
        for layer in PAGE_LAYERS
        for path in (ROOT / "poople_core" / layer).rglob("*.py")
    }
    assert len(modules) > 50
    assert modules - shipped == set()
    assert [name for name in shipped if "/cli/" in name or "/wordfile/" in name] == []
