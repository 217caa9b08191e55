"""Controllers: they turn taps into requests, and reports into redraws."""
