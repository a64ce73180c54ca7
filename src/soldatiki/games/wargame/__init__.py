"""WAR GAME: ancient armies on hexes. Rule ids (W1 to W37) are those of docs/wargame-rules.md."""
