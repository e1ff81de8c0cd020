"""Takes the player from one game to another. `ui/flow.py` says what each public method does."""

from golf_core.deals.schedule import HOLES, LAST_ROUND
from golf_core.deals.tour import course_rules, deal_at
from golf_core.game.position import Game
from golf_core.game.rules import RuleSet
from golf_core.progress.attempt import DAILY, FREE, HOLE, TIMELY, TOUR, Attempt
from golf_core.progress.today import WAITS
from golf_firmware.input.actions import Action
from golf_firmware.leaving import ask_to_leave
from golf_firmware.screens.calendar import CalendarScreen
from golf_firmware.screens.challenge import ChallengeScreen
from golf_firmware.screens.course import CourseScreen
from golf_firmware.screens.date import DateScreen
from golf_firmware.screens.dialog import DialogScreen
from golf_firmware.screens.recent import RecentScreen
from golf_firmware.screens.records import RecordsScreen
from golf_firmware.screens.result import ResultScreen
from golf_firmware.screens.review import ReviewScreen
from golf_firmware.screens.scorecard import ScorecardScreen
from golf_firmware.screens.show import ShowScreen
from golf_firmware.screens.table import TableScreen
from golf_firmware.screens.tour import TourScreen
from golf_firmware.screens.which_day import WhichDayScreen
from golf_firmware.ui.flow import Guide
from golf_firmware.ui.navigator import Navigator
from golf_firmware.ui.services import Services
from golf_firmware.ui.stand_in import StandIn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class GameFlow:
    def __init__(self, services: Services, nav: Navigator) -> None:
        self._services = services
        self._player = services.player
        self._nav = nav

    def _open_table(self, guide: Guide | None = None) -> None:
        self._nav.clear()
        self._nav.open(TableScreen, guide)

    def home(self) -> None:
        self._open_table()
        if self._player.attempt.game.is_over():
            self._nav.open(StandIn, lambda: ResultScreen)

    def resume(self, slot: int) -> None:
        self._player.switch(slot)
        self.home()

    def deal(self, slot: int, deal: "Callable[[], None]", guide: Guide | None = None) -> None:
        def go() -> None:
            deal()
            self._open_table(guide)

        if old := self._player.at_stake(slot):
            ask_to_leave(self._services, old, go)
        else:
            go()

    def new_game(self) -> None:
        self.deal(FREE, lambda: self._player.deal_any(self._services.random()))

    def numbered(self, number: int, rule_set: RuleSet) -> None:
        self.deal(FREE, lambda: self._player.deal(number, rule_set))

    def daily(self, day: int, rule_set: RuleSet) -> None:
        going = self._player.daily_for(day, rule_set)
        if going and going.game.cards_left:
            self.resume(DAILY)
        else:
            self.deal(DAILY, lambda: self._player.deal_daily(day, rule_set))

    def new_round(self, number: int = 0, rule_set: RuleSet | None = None) -> None:
        chosen = number or (self._services.random() >> 8) % LAST_ROUND + 1
        self.deal(HOLE, lambda: self._player.start_round(chosen, rule_set))

    def tour_hole(self, place: int) -> None:
        going = self._player.slots[TOUR]
        if going and going.occasion == place and going.in_progress():
            self.resume(TOUR)
        else:
            rule_set = course_rules(place // HOLES)
            self.deal(TOUR, lambda: self._player.deal(deal_at(place), rule_set, TOUR, place))

    def back_to_map(self, course: int) -> None:
        self._nav.swap(TourScreen, course)

    def go_back(self, made: int, guide: Guide) -> None:
        self._player.go_back(len(self._player.attempt.game.moves) - made)
        self._open_table(guide)

    def play_on(self, game: Game, guide: Guide) -> None:
        self.deal(FREE, lambda: self._player.play_on(game), guide)

    def restart(self) -> None:
        self._nav.open(DialogScreen, "Restart this deal?", "restart", self._restart)

    def _restart(self) -> None:
        self._player.restart()
        self.home()

    def act_at_end(self, action: Action) -> None:
        controls = self._services.controls
        if action in ("left", controls.again):
            if controls.means_again():
                self.again()
        elif action in ("hint", controls.review):
            self._nav.open(ReviewScreen)
        elif action == "right" and controls.scheme == "stick":
            self._nav.open(ChallengeScreen)

    def again(self) -> None:
        player = self._player
        old = player.attempt
        if old.slot == HOLE:
            self.restart()
        else:
            number, rule_set = old.game.deal, old.game.rule_set
            self.deal(old.slot, lambda: player.deal(number, rule_set, old.slot, old.occasion))

    def show_me(self) -> None:
        slot = self._player.active
        if slot == FREE:
            self._show()
        elif slot == TOUR:
            self._nav.open(DialogScreen, "Watch this hole?", "spoil-stars", self._show)
        else:
            question = "Spoil this daily?" if slot == DAILY else "Spoil this hole?"
            self._nav.open(DialogScreen, question, "spoil", self._show)

    def _show(self) -> None:
        self._nav.clear()
        self._nav.open(ShowScreen)

    def end_hole(self) -> None:
        hole = self._player.attempt
        if hole.game.is_over():
            self._finish_hole()
        else:
            subject = "leave-hole" if hole.counted is None else "leave-replay"
            self._nav.open(
                DialogScreen, "End this hole?", subject, self._finish_hole, grave_yes="End it"
            )

    def _finish_hole(self) -> None:
        self._player.finish_hole()
        self._fall_back()
        self._nav.open(ScorecardScreen)

    def _fall_back(self) -> None:
        self._player.fall_back(self._services.random())
        self._open_table()

    def carry_on(self) -> None:
        played = self._player.attempt
        if played.slot == FREE:
            self.new_game()
        elif played.slot == HOLE:
            self.end_hole()
        elif played.slot == TOUR:
            self._nav.open(CourseScreen, played.occasion // HOLES, played.occasion)
        else:
            self._player.empty_slot(DAILY)
            self._fall_back()
            self.ask_date(lambda today: self._calendar_after(played, today))

    def open_records(self) -> None:
        self._nav.open(StandIn, lambda: RecordsScreen)

    def open_recent(self) -> None:
        self._nav.open(StandIn, lambda: RecentScreen)

    def open_calendar(self) -> None:
        self.ask_date(lambda today: self._nav.open(CalendarScreen, today, self._player.rule_set))

    def _calendar_after(self, played: Attempt, today: int) -> None:
        """It opens at the day just played, unless that was the latest and now another waits."""
        day, rule_set = played.occasion, played.game.rule_set
        if (played.marks & TIMELY) and day < today and self._services.today.daily_waits() == WAITS:
            day, rule_set = today, self._player.rule_set
        self._nav.open(CalendarScreen, day, rule_set)

    def ask_date(self, then: "Callable[[int], None]") -> None:
        nav = self._nav
        depth = len(nav.stack)

        def told(day: int) -> None:
            self._services.today.take_word(day)
            nav.close_down_to(depth, lambda: then(day))

        today = self._services.today.day()
        if today is not None:
            then(today)
        elif self._player.last_day is None:
            nav.open(DateScreen, told)
        else:
            nav.open(WhichDayScreen, told)
