"""What is said of a finished game."""

from golf_core.progress.attempt import TOUR
from golf_core.progress.player import Player
from golf_core.progress.stars import stars_earned
from golf_firmware.text.headlines import CLEARED, headline
from golf_firmware.text.score_words import counted


class ResultWords:
    def __init__(self, player: Player) -> None:
        """For the game on the table."""
        attempt = player.attempt
        result = player.result_of(attempt)
        par = attempt.par
        self.score = score = result.score
        self.stars = stars_earned(result) if attempt.slot == TOUR else 0
        self.is_good = score <= 0 or (par is not None and score <= par)
        self.headline = headline(score, par, attempt.best)
        self.numbers = [
            (name, "-" if number is None else str(number))
            for name, number in (("You", score), ("Par", par), ("Best", attempt.best))
        ]
        if attempt.game.score() != score:
            self.verdict = "Earlier score stands"
        elif score > 0:
            self.verdict = counted(score, "card") + " left"
        elif self.headline == CLEARED:
            self.verdict = (counted(-score, "card") if score else "None") + " to spare"
        else:
            self.verdict = f"Cleared, {-score or 'none'} to spare"
