"""A table shared by a host and its guests, as state machines without I/O. Solo play is a room without guests."""
