"""Looking into the offline copy, and spoiling it."""

import time

from .host import unreachable

IS_INSTALLED = "navigator.serviceWorker.controller?.state === 'activated'"
# Each file by its role, such as "wasm", with "unpacked " before a decoded one's.
CACHED = """async () => {
    const files = [];
    for (const name of await caches.keys()) {
        for (const { url } of await (await caches.open(name)).keys()) {
            const role = new URL(url).pathname.match(/([^/.]*)[^/]*$/)[1] || "index";
            files.push(url.includes("/unpacked/") ? `unpacked ${role}` : role);
        }
    }
    return files.sort();
}"""
LOOK_IT_OVER = """() => new Promise(answered => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => answered(data);
    navigator.serviceWorker.controller.postMessage([], [port2]);
})"""
UNPACKED = ["unpacked core", "unpacked library", "unpacked wasm"]


def until(player, condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        player.page.wait_for_timeout(20)


def cached(player):
    return player.page.evaluate(CACHED)


def with_a_copy(player):
    """Waits until the whole of it is there."""
    player.until(IS_INSTALLED)
    until(player, lambda: set(UNPACKED) <= set(cached(player)))
    return player


def cut_off(player, host):
    host.faults["*"] = unreachable
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
