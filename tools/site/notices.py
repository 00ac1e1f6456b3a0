"""The credits and licences that the site publishes."""

from ..steps import ROOT


def notices() -> bytes:
    paths = [ROOT / "NOTICE.md", ROOT / "LICENSE", *sorted((ROOT / "licenses").iterdir())]
    parts = (
        f"===== {p.relative_to(ROOT).as_posix()} =====\n\n{p.read_text('utf-8')}" for p in paths
    )
    return "\n\n".join(parts).encode()
