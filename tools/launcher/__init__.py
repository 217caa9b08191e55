"""The `whiskey-poker` command. The wheel installs this folder as `whiskey_poker`, with the built site inside it."""
