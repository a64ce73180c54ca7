"""Битвы Fantasy as choices and observations. Only here is its table cut into directions and spots."""
