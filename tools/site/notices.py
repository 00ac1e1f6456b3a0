"""The credits and licences that the site publishes."""

import re
from pathlib import Path

from ..steps import ROOT, BuildError


def notices(root: Path = ROOT) -> bytes:
    """NOTICE.md and the licences that it names. Whatever else lies in licenses/ stays out."""
    named = re.findall(r"`(licenses/[^`]+)`", (root / "NOTICE.md").read_text("utf-8"))
    parts = []
    for name in ["NOTICE.md", "LICENSE", *sorted(set(named))]:
        if not (root / name).is_file():
            raise BuildError(f"NOTICE.md names {name}, which is missing.")
        parts.append(f"===== {name} =====\n\n{(root / name).read_text('utf-8')}")
    return "\n\n".join(parts).encode()
