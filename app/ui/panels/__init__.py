"""What the dialogs hold, a file a panel."""
