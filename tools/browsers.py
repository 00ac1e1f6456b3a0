"""Finds the browsers that the tests drive, and installs them where it may."""

import os
import subprocess
import sys
from pathlib import Path

from .steps import BuildError, announce, find_program, run

SETTING = "POOPLE_CHROMIUM"
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
HEADLESS_SHELL = "chromium-headless-shell"  # With no browser around it, a page costs half as much.
OTHER_BROWSERS = {
    "firefox-esr": ("firefox-esr", "firefox"),
    "webkit2gtk-driver": ("WebKitWebDriver",),
    "xvfb": ("Xvfb",),
}


def on_path(names: tuple[str, ...]) -> str | None:
    return next(filter(None, map(find_program, names)), None)


def find_chromium(*, whole: bool = False) -> str | None:
    """From the setting or PATH. None leaves it to Playwright's own copy."""
    if chosen := os.environ.get(SETTING):
        if found := find_program(chosen):
            return found
        raise BuildError(f"{SETTING} is {chosen!r}, which is not a program.")
    return on_path(CHROMIUM_NAMES if whole else (HEADLESS_SHELL, *CHROMIUM_NAMES))


def ensure_chromium() -> None:
    if find_chromium(whole=True) or _playwright_has_chromium():
        return
    announce("Installing Playwright's Chromium")
    download = [sys.executable, "-m", "playwright", "install", "chromium"]
    if subprocess.call(download) == 0 and _playwright_has_chromium():
        return
    if not _install_system_packages(["chromium", HEADLESS_SHELL]):
        raise BuildError(
            f"The tests need Chromium. Set {SETTING} to one, or run:\n"
            f"  {Path(sys.executable)} -m playwright install --with-deps chromium"
        )


def ensure_firefox_and_webkit() -> None:
    missing = [package for package, names in OTHER_BROWSERS.items() if not on_path(names)]
    if missing and not _install_system_packages(missing):
        raise BuildError(f"On Debian, first run: sudo apt-get install {' '.join(missing)}")


def _playwright_has_chromium() -> bool:
    """A copy that lacks its system libraries is as good as none, so start it to be sure."""
    from playwright.sync_api import Error, sync_playwright

    try:
        with sync_playwright() as playwright:
            playwright.chromium.launch().close()
    except Error:
        return False
    return True


def _install_system_packages(packages: list[str]) -> bool:
    """Only as root: a build has no business asking for a password."""
    if not (hasattr(os, "geteuid") and os.geteuid() == 0 and find_program("apt-get")):
        return False
    announce(f"Installing the system's {', '.join(packages)}")
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-y", "-qq", *packages, env={"DEBIAN_FRONTEND": "noninteractive"})
    return True
