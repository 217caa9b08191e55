"""Which seat a newcomer gets, and under what name."""

from engine.bots.levels import CHARACTERS
from engine.room.game import Game, Player, with_player
from engine.room.messages import Hello
from engine.room.names import distinct_name
from engine.rules import SEATS


def seat_for(game: Game, hello: Hello, forfeited: list[int]) -> int | None:
    """The guest's own seat, else a bot's, else one given up by long absence. None if the table is full."""
    for seat, player in enumerate(game.players):
        if player and player.token == hello.token:
            return seat

    def preference(seat: int) -> int:
        # In a room rebuilt by a former guest, friends find their own chips again by name.
        former = game.players[seat]
        return 1 if former is None else 0 if former.name == hello.name else 2

    free = sorted((seat for seat in range(SEATS) if not game.is_claimed(seat)), key=preference)
    return next(iter(free + forfeited), None)


def seated(game: Game, seat: int, name: str, token: str | None) -> Game:
    others = (game.name(other) for other in range(SEATS) if other != seat)
    taken = {name.casefold() for name in (*CHARACTERS, "You", *others)}
    return with_player(game, seat, Player(distinct_name(name, taken), token))
