"""A puzzle between any two words, and the link that carries it and the sender's ladder."""

from ..errors import PoopleError
from ..history import codes, records
from ..history.records import DamagedError
from ..rules.game import Game
from ..solver.course import course_to
from ..words import lexicon


def check_pair(start: str, target: str) -> tuple[str, str]:
    """Two accepted words of one length, normalised, or an error in plain words."""
    pair = lexicon.normalize(start), lexicon.normalize(target)
    lengths = lexicon.LENGTHS
    if any(len(word) not in lengths for word in pair):
        raise PoopleError(f"Both words need {lengths[0]} to {lengths[-1]} letters.")
    start, target = pair
    if len(start) != len(target):
        raise PoopleError(
            f"{start.upper()} has {len(start)} letters and {target.upper()} has {len(target)}. "
            "Both need the same number."
        )
    for word in pair:
        if not lexicon.is_word(word):
            raise PoopleError(f"{word.upper()} is not in the word list.")
    return pair


def no_route(start: str, target: str) -> PoopleError:
    return PoopleError(f"No ladder joins {start.upper()} and {target.upper()}.")


def new_challenge(start: str, target: str) -> Game:
    start, target = check_pair(start, target)
    if start == target:
        raise PoopleError("A challenge needs two different words.")
    if not (lexicon.is_polite(start) and lexicon.is_polite(target)):
        raise PoopleError("That is a little too rude to put on a friend's board.")
    par = course_to(target).field.get(start)
    if par is None:
        raise no_route(start, target)
    return Game(target, (start,), par)


def challenge_path(game: Game, *, with_ladder: bool) -> str:
    path = f"challenge/{game.start}/{game.target}"
    if not with_ladder:
        return path
    steps = "-".join(game.ladder[1:])
    facts = f"{game.par} {game.undos} {game.hints} {game.hard:d} {steps}"
    return f"{path}/{codes.seal(facts.encode())}"


def senders_game(code: str, start: str, target: str) -> Game:
    """The finished game in a challenge link's code. One that stops short was given up."""
    try:
        par, undos, hints, hard, steps = codes.unseal(code).decode().split(" ")
        ladder = (start, *filter(None, steps.split("-")))
        game = Game(target, ladder, int(par), int(undos), int(hints), hard=hard == "1")
        return records.game_from_record(
            records.game_to_record(game._replace(gave_up=not game.solved))
        )
    except DamagedError as error:
        raise PoopleError(f"This challenge link is damaged: {error}.") from None
    except ValueError:
        raise PoopleError("This challenge link is damaged: it holds no ladder.") from None


def outcome(ours: Game, theirs: Game) -> str:
    if not (ours.solved or theirs.solved):
        return "It beat you both."
    if ours.solved == theirs.solved and ours.steps == theirs.steps:
        return "A tie."
    won = (ours.solved, -ours.steps) > (theirs.solved, -theirs.steps)
    return "You win!" if won else "Your friend wins."
