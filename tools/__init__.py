"""Commands for a checkout: build, test, train and measure."""
