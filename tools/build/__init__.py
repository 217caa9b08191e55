"""Turn the checkout into a static site: `python -m tools.build --out DIR`."""
