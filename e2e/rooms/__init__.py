"""Rooms in real browsers, over real WebRTC, through relays that run on loopback."""
