"""pico-golf review"""

import json
from argparse import Namespace
from typing import TYPE_CHECKING

from golf_core import Caddie, Game
from golf_core.advice.choice import CREDIT
from golf_core.advice.review import Review
from golf_core.deals.deal_table import FAIR, look_up
from golf_core.game.cards import card_name
from golf_core.game.position import replay
from golf_firmware.text.card_names import without_signs
from golf_firmware.text.lesson_words import choice_word, verdict
from golf_firmware.text.reason_words import in_words
from golf_tools.build.checksums import check_deal_table
from golf_tools.commands import deal_number, parse_rules, play_moves
from golf_tools.errors import UsageError

if TYPE_CHECKING:
    from golf_firmware.text.lesson_words import Told


def _json(told: "Told") -> str:
    choice, reason, why, _ = told
    is_credit = choice.kind == CREDIT
    if choice.halves <= 0:  # the handheld says this in its heading
        why = "It was a close call: " + why[0].lower() + why[1:]
    fields = {
        "kind": "credit" if is_credit else "mistake",
        "made": choice.made,
        "played": choice.played,
        "better": None if is_credit else choice.other,
        "cost": (-choice.halves if is_credit else max(choice.halves, 0)) / 2,
        "reason": reason.key if reason else None,
        "why": without_signs(why),
    }
    return json.dumps(fields)


def _run_in_words(game: Game, run: str) -> str:
    cards = [
        f"{card_name(card)}({move})" for card, move in zip(game.cards_in(run), run, strict=True)
    ]
    return " ".join(cards) or "a draw"


def _paragraph(game: Game, told: "Told") -> str:
    choice, _, why, what_follows = told
    before = replay(game.deal, game.rules, game.moves[: choice.made])
    pile = "an empty pile" if before.pile is None else card_name(before.pile)
    other_name = "Longer" if choice.kind == CREDIT else "Better"
    return (
        f"Move {choice.made + 1}, on {pile}: {choice_word(choice).lower()}\n"
        f"  Yours:  {_run_in_words(before, choice.played)}\n"
        f"          {without_signs(why)}\n"
        f"  {other_name}: {_run_in_words(before, choice.other)}\n"
        f"          {what_follows}"
    )


def review(args: Namespace) -> None:
    game = Game(deal_number(args.number), parse_rules(args.rules).name)
    play_moves(game, args.moves)
    if not game.moves:
        raise UsageError("--moves is empty: give the moves of the game, as in d34dd7")
    check_deal_table()
    best, par, level = look_up(game.deal, game.rule_set)
    found = Review(game, best, is_fair=level in FAIR)
    found.do_all(Caddie())
    told = in_words(game, found.lessons)
    if args.json:
        for one in told:
            print(_json(one))
        return
    ending = f"score {game.score()}" if game.is_over() else f"unfinished, {game.cards_left} left"
    against = "" if par is None else f", par {par}"
    summary = verdict([choice for choice, _ in found.lessons], game, best, par)
    print(f"Deal {game.deal}, {game.rule_set.title}: {ending}{against}. {summary}.")
    if told:
        print("Each card played has its column in brackets.")
    for one in told:
        print("\n" + _paragraph(game, one))
