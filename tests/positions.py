"""Positions for the tests of the bots and the coach."""

from random import Random

from engine.cards import DECK
from engine.hands import strength
from engine.record import read_record
from engine.rules import KNOCK, SWAP_ALL, Deal, exchange, legal_moves, play, start


def position(hands, widow, moves=""):
    """Seat 3 deals, so seat 0 acts first."""
    return read_record({"dealer": 3, "hands": hands, "widow": widow, "moves": moves.split(", ") if moves else []})


def random_positions(count, seed, deck=DECK, swap_alls=0.1, knocks=0.1):
    """Unfinished positions, from a mix of greedy and random play."""
    rng = Random(seed)
    while True:
        cards = rng.sample(deck, 25)
        *hands, widow = (tuple(cards[at : at + 5]) for at in range(0, 25, 5))
        hand = start(Deal(rng.randrange(4), tuple(hands), widow))
        while moves := legal_moves(hand):
            if not count:
                return
            count -= 1
            yield hand
            choices = [KNOCK, SWAP_ALL if hand.face_up else moves[1], rng.choice(moves[:-1]), _greediest(hand)]
            hand = play(hand, rng.choices(choices, (knocks, swap_alls, 0.3, 0.5))[0])


def _greediest(hand):
    return max(legal_moves(hand)[:-1], key=lambda move: strength(exchange(hand.hands[hand.turn], hand.widow, move)[0]))


def unseen_by(hand, seat):
    seen = {*hand.hands[seat], *(hand.widow if hand.face_up else ())}
    seen.update(card for made in hand.plays for card in (*made.took, *made.left))
    return [card for card in DECK if card not in seen]


def reshuffled(hand, seat, rng):
    """The same moves on a deal where every card that `seat` has not seen may be another."""
    unseen = unseen_by(hand, seat)
    other = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
    *hands, widow = (tuple(other.get(card, card) for card in pile) for pile in (*hand.deal.hands, hand.deal.widow))
    twin = start(Deal(hand.deal.dealer, tuple(hands), widow))
    for made in hand.plays:
        twin = play(twin, made.move)
    return twin
