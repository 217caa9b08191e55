"""The coach: winning chances, advice and the reasons for it."""
