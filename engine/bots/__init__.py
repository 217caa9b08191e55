"""Computer players: a learned evaluator, and the levels and temperaments built on it."""
