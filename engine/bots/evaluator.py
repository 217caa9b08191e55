"""The evaluator: one seat's view in, the share of the pot it can expect out."""

from collections.abc import Iterable
from itertools import combinations

from engine.bots.cardsets import ALL_CARDS, CLUBS, card_set, count_of, rank_counts, suit_count
from engine.bots.features import (
    DONE,
    FACE_DOWN,
    HOLDING,
    KNOCKED,
    PLAYING,
    hand_features,
    opponent_features,
    prospect_features,
    rank_features,
    rival_features,
    suit_features,
    table_features,
)
from engine.bots.levels import OPPONENTS, Opponents
from engine.bots.network import Network, trained_network
from engine.bots.reading import (
    FINISHED,
    KEPT,
    PASSED,
    TOOK_BLIND,
    Reading,
    likely_with,
    note_move,
    note_swap,
    note_swap_all,
    role_of,
    size_up,
)
from engine.cards import Card, Cards, rank_of
from engine.hands import strength
from engine.rules import KNOCK, MOVE_CAP, PASS, SEATS, TAKE, Move, exchange
from engine.view import View, known_cards


def move_chances(
    view: View, opponents: Opponents, moves: Iterable[Move], network: Network | None = None
) -> dict[Move, float]:
    """The chance after each of some legal moves, if the seat then goes on playing its best."""
    made, chances = len(view.plays) + 1, {}
    scene = _Scene(view, opponents, made, view.knocker, network)
    for move in moves:
        cards, widow = exchange(view.cards, view.widow or (), move)
        if move == KNOCK and view.knocker is None:
            # Only on the very last move does a knock change who has a turn to come.
            knocked = _Scene(view, opponents, made, view.seat, network) if made == MOVE_CAP else scene
            chances[move] = knocked.chance(KNOCKED, cards, widow)
        else:
            chances[move] = scene.chance(PLAYING if view.knocker is None and made < MOVE_CAP else DONE, cards, widow)
    return chances


def waiting_chance(view: View, opponents: Opponents, network: Network | None = None) -> float:
    """While another seat is to act: the chance of the hand as it is, knocking with it if a turn comes."""
    stage = HOLDING if view.knocker is None else KNOCKED if view.knocker == view.seat else DONE
    return _Scene(view, opponents, len(view.plays), view.knocker, network).chance(stage, view.cards, view.widow or ())


def strengths_after(view: View) -> list[int]:
    """The strength of the hand each legal move leaves. While the widow is face down, that of the present hand."""
    return [strength(exchange(view.cards, view.widow or view.cards, move)[0]) for move in view.legal]


def moves_last(view: View) -> bool:
    """Whether the showdown follows this turn, so that only the strength of the hand counts."""
    return view.widow is not None and view.knocker == (view.seat + 1) % SEATS


def _read_table(view: View) -> list[Reading]:
    widow = card_set(view.widow or ())
    for play in reversed(view.plays):
        widow = widow & ~card_set(play.left) | card_set(play.took)
    readings, face_up = [Reading() for _ in range(SEATS)], False
    for number, (seat, move, took, left) in enumerate(view.plays):
        face_up = face_up or number >= SEATS
        if move.kind == "swap":
            note_swap(readings[seat], move.give, move.get, widow)
        elif move.kind == "swap-all":
            note_swap_all(readings[seat], widow, strength(took) < strength(left))
        else:
            kind = PASSED if move == PASS else TOOK_BLIND if move == TAKE else KEPT
            note_move(readings[seat], kind, widow if face_up else 0)
        widow = widow & ~card_set(took) | card_set(left)
        face_up = face_up or move == TAKE
    return readings


class _Scene:
    """What all of a seat's moves have in common: the opponents, and the ten cards of its hand and the widow."""

    def __init__(self, view: View, opponents: Opponents, made: int, knocker: int | None, net: Network | None) -> None:
        self._net, self._field, self._made = net or trained_network(), OPPONENTS.index(opponents), made
        self._pool = view.cards + (view.widow or ())
        self._ranks = {rank_of(card) for card in self._pool}
        self._pool_set = card_set(self._pool)
        self._pool_counts = rank_counts(self._pool_set)
        self._best_of_six: dict[int, int] = {}
        self._splits: dict[int, int] = {}

        readings, known = _read_table(view), known_cards(view)
        to_act = (view.dealer + 1 + made) % SEATS
        seats = [seat % SEATS for seat in range(to_act, to_act + SEATS) if seat % SEATS != view.seat]
        self._rivals = a, b, c = readings[seats[0]], readings[seats[1]], readings[seats[2]]
        self._taken = a.known | b.known | c.known
        self._unseen = rank_counts(ALL_CARDS ^ (self._pool_set | self._taken))
        capped = knocker is None and made >= MOVE_CAP
        self._offers, self._shared = [], 0
        for order, (seat, rival) in enumerate(zip(seats, self._rivals, strict=True)):
            role = FINISHED if capped else role_of(seat, to_act, -1 if knocker is None else knocker, order)
            size_up(rival, role, self._unseen)
            if rival.shown == 5:
                rival.likely = strength(known[seat])
            self._offers.append({card: self._offer(rival, known[seat], card) for card in self._pool}.__getitem__)
            self._shared = self._net.add(opponent_features(rival, self._field, self._unseen), self._shared)
        self._movers = sum(rival.role < FINISHED for rival in self._rivals)
        self._wait, self._slips = (view.seat - to_act) % SEATS, a.slips + b.slips + c.slips

    def chance(self, stage: int, cards: Cards, widow: Cards) -> float:
        """`cards` or `widow` is empty when the seat cannot see them."""
        held = card_set(cards)
        mine = strength(cards) if cards else FACE_DOWN
        middle = strength(widow) if widow else FACE_DOWN
        features = table_features(stage, self._field, self._made, self._wait, self._movers, self._slips)
        features += hand_features(stage, self._field, self._made, self._movers, mine, middle, held)
        for rival, offer in zip(self._rivals, self._offers, strict=True):
            features += rival_features(rival, mine, max(map(offer, widow), default=rival.likely))
        if stage == PLAYING and cards and widow:
            features += self._prospects(mine, cards, held, widow)
        return self._net.chance(self._net.add(features, self._shared + self._split_total(held)), stage)

    def _offer(self, rival: Reading, known: Cards, card: Card) -> int:
        if rival.role >= FINISHED:
            return rival.likely
        return self._best_with(known, rival.known, card) if rival.shown == 5 else likely_with(rival, card)

    def _best_with(self, cards: Cards, held: int, card: Card) -> int:
        six = held | 1 << card
        if six not in self._best_of_six:
            self._best_of_six[six] = max(map(strength, combinations((*cards, card), 5)))
        return self._best_of_six[six]

    def _prospects(self, mine: int, cards: Cards, held: int, widow: Cards) -> tuple[int, ...]:
        values, safe = [], mine
        for card in widow:
            values.append(value := self._best_with(cards, held, card))
            if value > safe and not self._taken >> 4 * rank_of(card) & 15:
                safe = value
        values.sort()
        return prospect_features(mine, values[-1], values[-2], safe)

    def _split_total(self, held: int) -> int:
        """The sum for how each rank and suit is split between the hand and the widow. Most splits recur."""
        total, splits, counts = 0, self._splits, rank_counts(held)
        for rank in self._ranks:
            mine = counts >> 4 * rank & 15
            if (key := rank * 6 + mine) not in splits:
                middle, unseen = count_of(self._pool_counts, rank) - mine, count_of(self._unseen, rank)
                splits[key] = self._net.add(rank_features(rank, mine, middle, unseen, *self._rivals))
            total += splits[key]
        for suit in range(4):
            mine = (held >> suit & CLUBS).bit_count()
            if (key := (13 + suit) * 6 + mine) not in splits:
                middle = suit_count(self._pool_set, suit) - mine
                splits[key] = self._net.add(suit_features(suit, mine, middle, *self._rivals))
            total += splits[key]
        return total
