"""A puzzle between any two words, and the link that carries it and the sender's ladder."""

from ..errors import PoopleError
from ..friends.result_code import trimmed
from ..history.history import History
from ..rules.game import why_unlisted
from ..rules.puzzle import Puzzle, puzzle_of_words, rare_par_note
from ..solver.distances import daily_distances
from ..text import say
from ..words import lexicon
from ..words.citing import cited
from .destination import Destination, ModeContext


def find(words: list[str], context: ModeContext) -> Destination | None:
    if not 2 <= len(words) <= 4:
        return None
    start, target = [*words[1:], daily_distances().target][:2]
    puzzle = challenge_between(start, target, context.history)
    start, target, code = puzzle.start, puzzle.target, [trimmed(word) for word in words[3:]]
    return Destination(
        puzzle,
        "/".join(["challenge", start, target, *code]),
        # Translators: A noun: a puzzle between two words that a player chose.
        say("Challenge") if puzzle.day is None else None,
        shares_ladder=puzzle.day is None,
        note=rare_par_note(start, target) if puzzle.day is None else None,
    )


def challenge_between(start: str, target: str, history: History) -> Puzzle:
    puzzle = puzzle_of_words(lexicon.spell(start), lexicon.spell(target), history.today)
    if puzzle.day is None and history.record(puzzle) is None:  # A game outlives its words.
        check_challenge(puzzle.start, puzzle.target)
    return puzzle


def check_pair(start: str, target: str) -> tuple[str, str]:
    """Two accepted words of one length, normalised, or an error in plain words."""
    pair = lexicon.spell(start), lexicon.spell(target)
    lengths = lexicon.LENGTHS
    if any(len(word) not in lengths for word in pair):
        raise PoopleError(
            say("Both words need {least} to {most} letters.", least=lengths[0], most=lengths[-1])
        )
    start, target = pair
    if len(start) != len(target):
        raise PoopleError(
            say(
                "{start} has {length} letters and {target} has {other}. Both need the same number.",
                start=cited(start),
                length=len(start),
                target=cited(target),
                other=len(target),
            )
        )
    for word in pair:
        if not lexicon.is_word(word):
            raise PoopleError(why_unlisted(word))
    return pair


def check_challenge(start: str, target: str) -> tuple[str, str]:
    start, target = check_pair(start, target)
    if start == target:
        raise PoopleError(say("A challenge needs two different words."))
    if not (lexicon.is_polite(start) and lexicon.is_polite(target)):
        raise PoopleError(say("That is a little too rude to put on a friend's board."))
    return start, target
