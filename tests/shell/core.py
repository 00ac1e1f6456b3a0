"""The real core for the shell's tests: the site's facts, then a reply to each line of input."""

import json
import sys

from poople_core.page.bridge import handle
from tools.edition import game_data
from tools.site.facts import game_facts

if __name__ == "__main__":
    game = game_data.load()
    print(json.dumps([game_facts(game), game.tables["words-5.csv"]]), flush=True)
    for request in sys.stdin:
        print(handle(request), flush=True)
