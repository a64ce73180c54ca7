"""Bots for Битвы Fantasy."""
