"""Review, puzzles and statistics as HTML."""
