"""Finished hands: how they are kept, exported, shared and added up."""
