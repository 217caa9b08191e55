"""The engine protocol: one JSON request a line, one JSON answer a line. It needs only the standard library."""

import json
from collections.abc import Callable, Mapping

from engine.cards import NotationError
from engine.hands import hand_name, strength
from engine.record import read_pile, read_record
from engine.rules import legal_moves, payouts

Request = Mapping[str, object]
Answer = dict[str, object]


def _rank(request: Request) -> Answer:
    value = strength(read_pile(request.get("cards"), "cards"))
    return {"strength": value, "name": hand_name(value)}


def _state(request: Request) -> Answer:
    hand = read_record(request)
    return {
        "turn": hand.turn,
        "face_up": hand.face_up,
        "legal": [str(move) for move in legal_moves(hand)],
        "payouts": payouts(hand) if hand.turn is None else None,
    }


_ASKS: dict[str, Callable[[Request], Answer]] = {"rank": _rank, "state": _state}


def answer(line: str | bytes) -> str:
    """Answer one request. A bad one gets `{"error": ...}`."""
    try:
        return json.dumps(_dispatch(line))
    except NotationError as error:
        return json.dumps({"error": str(error)})


def _dispatch(line: str | bytes) -> Answer:
    try:
        request = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise NotationError(f"the request is not JSON: {error}") from None
    if not isinstance(request, dict):
        raise NotationError("the request must be a JSON object")
    ask = request.get("ask")
    if not isinstance(ask, str) or ask not in _ASKS:
        raise NotationError(f"ask: one of {', '.join(_ASKS)} is needed")
    return _ASKS[ask](request)
