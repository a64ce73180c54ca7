"""What every game shares: the protocol, dice, refusals and settings files."""
