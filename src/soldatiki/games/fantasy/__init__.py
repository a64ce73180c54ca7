"""Битвы Fantasy: toy soldiers and spring guns. Lengths are millimetres; rule ids are in docs/fantasy-rules.md."""
