"""What happens when a link with a `vs` is opened."""

from golf_core.progress.attempt import DAILY, FREE
from golf_core.progress.player import Player
from golf_core.progress.records import Result
from golf_firmware.screens.dialog import DialogScreen
from golf_firmware.text.invitation import Invitation
from golf_firmware.ui.services import Services

from .links import deals_of, follow, link_to
from .rivals import Rival, Rivals, rival_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .links import Link


def _own_games(player: Player, rival: Rival) -> list[Result]:
    wanted = (rival.game.deal, rival.game.rule_set.index)
    return [result for result in player.recent if (result.deal, result.rules_index) == wanted]


def _own_score(player: Player, link: "Link", own_games: list[Result]) -> int | None:
    """The player's lowest on the rival's deal, as far as that is remembered."""
    slot, number, rule_set = link
    if slot == DAILY and (first_and_lowest := player.diary.scores(number, rule_set.index)):
        return first_and_lowest[1]
    scores = [result.score for result in own_games]
    return min(scores) if scores else None


def take_challenge(link: "Link", vs: str, services: Services, rivals: Rivals) -> None:
    """Raises GolfError as `Rival` does, and has then changed nothing."""
    player = services.player
    slot, _, rule_set = link
    rival = rival_in(deals_of(link), rule_set.name, vs)
    own_games = _own_games(player, rival)
    known = rivals.of(rival.game.deal, rule_set.name)
    # The player's own reply must not take the rival's place.
    if known and vs in [Invitation(player, result).packed_moves() for result in own_games]:
        rival = known
    rivals.keep(rival)

    def play() -> None:
        follow(link, player, services.flow)

    # A reply mostly comes when the player has moved on, and then it is an answer, not a new game.
    score = _own_score(player, link, own_games)
    if score is None or link == link_to(player, slot) or slot not in (FREE, DAILY):
        play()
        return
    services.flow.home()
    scores = f"You {score}, rival {rival.score}" + (" with help" if rival.helped else "")
    services.nav.open(DialogScreen, rival.verdict(score), "played-already", play, note=scores)
