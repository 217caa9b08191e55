"""State in, escaped HTML out. Nothing here touches the browser."""
