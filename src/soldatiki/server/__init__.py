"""The web server: rooms, storage and messages."""
