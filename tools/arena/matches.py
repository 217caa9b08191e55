"""Who wins, and how they play."""

from collections.abc import Sequence
from random import Random
from statistics import fmean, stdev

from engine.hands import FULL_HOUSE, category, strength
from engine.rules import KNOCK, SEATS, Deal, Hand, shuffle_deal, start, winners
from tools.arena.players import Player, play_out


def share(hand: Hand, seat: int) -> float:
    best = winners(hand)
    return (seat in best) / len(best)


def play_match(players: Sequence[Player], hands: int, seed: int) -> list[Hand]:
    """Each deal is played four times, turned round the table, so that every player gets the same cards."""
    deals, dice, played = Random(seed), Random(seed + 1), []
    for _ in range(max(hands // SEATS, 2)):
        _, piles, widow = shuffle_deal(0, deals)
        for turn in range(SEATS):
            played.append(play_out(start(Deal(-turn % SEATS, piles[turn:] + piles[:turn], widow)), players, dice))
    return played


def pot_share(played: Sequence[Hand], seat: int) -> str:
    """With its 95% margin. The four plays of a deal count as one sample."""
    deals = [fmean(share(hand, seat) for hand in played[at : at + SEATS]) for at in range(0, len(played), SEATS)]
    return f"{fmean(deals):.1%} ±{196 * stdev(deals) / len(deals) ** 0.5:.1f}"


def pace(played: Sequence[Hand]) -> tuple[str, str, str]:
    """The part of the hands that open with a knock, the part that reach round ten's end, and the moves in a hand."""
    opened = fmean(hand.plays[0].move == KNOCK for hand in played)
    capped = fmean(hand.knocker is None or len(hand.plays) >= SEATS * 10 for hand in played)
    return f"{opened:.1%}", f"{capped:.2%}", f"{fmean(len(hand.plays) for hand in played):.1f}"


def knocking(played: Sequence[Hand], seat: int) -> tuple[str, str, str]:
    """How often a seat is the knocker, in which round on average, and how often with a full house or better."""
    knocked = [hand for hand in played if hand.knocker == seat]
    if not knocked:
        return "0%", "–", "–"
    rounds = fmean((len(hand.plays) - SEATS) // SEATS + 1 for hand in knocked)
    big = fmean(category(strength(hand.hands[seat])) >= FULL_HOUSE for hand in knocked)
    return f"{len(knocked) / len(played):.0%}", f"{rounds:.1f}", f"{big:.0%}"
