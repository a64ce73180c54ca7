"""Bots for WAR GAME."""
