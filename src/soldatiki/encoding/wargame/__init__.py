"""WAR GAME as choices and observations."""
