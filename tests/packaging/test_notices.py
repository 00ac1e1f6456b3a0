"""The site credits the code that it ships, and publishes nothing that strayed into licenses/."""

import lzma
import shutil

import pytest

from tools.site.notices import notices
from tools.steps import ROOT, BuildError, write_files

# A work, a trace that it leaves in the site's files, and words from its licence.
SHIPPED = [
    ("Expat", b"expat_2.", "Thai Open Source Software Center"),
    ("libffi", b"ffi_prep_cif", "libffi - Copyright"),
    ("libmpdec", b"libmpdec: ", "Stefan Krah. All rights reserved"),
    ("HACL*", b"Hacl_Hash", "HACL* Contributors"),
    ("mimalloc", b"mimalloc: ", "Microsoft Corporation, Daan Leijen"),
    ("zlib", b" inflate 1.", "Altered source versions must be plainly marked"),
    ("bzip2", b"BZ2_bzCompress", "Julian R Seward"),
    ("musl", b"__libc_", "musl as a whole is licensed"),
    ("libc++abi", b"libcxxabi", "LLVM Exceptions"),
    ("hiwire", b"hiwire_incref", "Mozilla Public License Version 2.0"),
    ("Unicode Character Database", b"PyInit_unicodedata", "Unicode, Inc. All rights reserved"),
    ("Mersenne Twister", b"PyInit__random", "Makoto Matsumoto"),
    ("Emscripten", b"emscripten_builtin_malloc", "Emscripten authors, see AUTHORS"),
    ("MiniLZ4", b"MiniLZ4", "Copyright (c) 2012 Pierre Curto"),
    ("stackframe", b"StackFrame", "Eric Wendelin and other contributors"),
    ("error-stack-parser", b"ErrorStackParser", "Eric Wendelin and other contributors"),
    ("Preact", b"dangerouslySetInnerHTML", "2015-present Jason Miller"),
    ("inapp-spy", b"TelegramWebviewProxy", "2024 Shalanah Dawson"),
    ("Workbox", b"workbox:core", "Google LLC"),
    ("fflate", b"invalid zip data", "Arjun Barrett"),
    ("xz-decompress", b"XzReadableStream", "xzwasm (c) Steve Sanderson"),
    ("walloc", b"XzReadableStream", "walloc (c) 2020 Igalia"),
    ("XZ Embedded", b"XzReadableStream", "Lasse Collin and Igor Pavlov"),
]
# Other builds of Pyodide link these in.
NOT_SHIPPED = [b"PyInit__sqlite3", b"PyInit__lzma", b"PyInit__ssl", b"PyInit__zstd"]


@pytest.fixture(scope="module")
def code(site):
    packed = [lzma.decompress(path.read_bytes()) for path in site.rglob("*.bin")]
    return b"".join([*packed, *(path.read_bytes() for path in site.rglob("*.js"))])


@pytest.fixture
def checkout(tmp_path):
    shutil.copytree(ROOT / "licenses", tmp_path / "licenses")
    for name in ("NOTICE.md", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path)
    return tmp_path


@pytest.mark.parametrize(("work", "trace", "licence"), SHIPPED, ids=[row[0] for row in SHIPPED])
def test_shipped_code_is_credited_with_its_licence(site, code, work, trace, licence):
    credit, _, licences = (site / "notices.txt").read_text("utf-8").partition("===== LICENSE")
    assert (trace in code, work in credit, licence in licences) == (True, True, True)


def test_no_library_has_come_in_without_a_notice(code):
    assert [trace for trace in NOT_SHIPPED if trace in code] == []


def test_stray_files_change_nothing(checkout):
    names = (".DS_Store", "._python.txt", "Thumbs.db", "python.txt~", "my notes.txt", "old/a.txt")
    write_files(checkout / "licenses", dict.fromkeys(names, b"\x00\x05\x16\x07\xff"))
    assert notices(checkout) == notices()


def test_a_missing_licence_is_named(checkout):
    (checkout / "licenses" / "zlib.txt").unlink()
    with pytest.raises(BuildError, match=r"licenses/zlib\.txt"):
        notices(checkout)
