"""Pyodide keeps iOS off WebAssembly that crashes it. See which path it takes in our worker."""

import pytest
from playwright.sync_api import expect

SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI}"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {SAFARI}"
WINDOWS = "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 Chrome/140.0 Safari/537.36"

# Runs ahead of the worker, and keeps the sentinel and the argument counter that the wasm is given.
WATCH = """{
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = (module, imports) => {
    if (imports?.sentinel) self.given = imports;
    return instantiate(module, imports);
  };
}"""
IS_GUARDED = """() => ({
  loader: typeof given.sentinel.create_sentinel() === "symbol",
  glue: given.env._PyEM_GetCountArgsPtr() === 0,
})"""


@pytest.mark.parametrize(
    ("user_agent", "touch_points", "guarded"),
    [
        pytest.param(MAC, 5, True, id="iPad"),
        pytest.param(IPHONE, 5, True, id="iPhone"),
        pytest.param(MAC, 0, False, id="Mac"),
        pytest.param(WINDOWS, 10, False, id="Windows with a touch screen"),
    ],
)
def test_only_ios_takes_the_guarded_path(visitor, user_agent, touch_points, guarded):
    def watched(route):
        response = route.fetch()
        route.fulfill(response=response, body=WATCH + response.text())

    touch = f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
    player = visitor(user_agent=user_agent, script=touch)
    player.page.route("**/assets/worker.*.js", watched)
    page = player.open().page
    [worker] = page.workers
    assert worker.evaluate(IS_GUARDED) == {"loader": guarded, "glue": guarded}
    player.open("stats")
    expect(page.get_by_text("Played", exact=True)).to_be_visible()  # The core answers.
