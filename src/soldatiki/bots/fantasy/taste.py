"""The veteran's weights as fields, which compiled code reads at no cost. weights.toml says what each means."""

from typing import final

from soldatiki.games.fantasy.geometry import clamp


@final
class Taste:
    """Fitting nudges blindly, so shares and divisors are kept within their bounds here."""

    def __init__(self, weights: dict[str, float]) -> None:
        self.wounded = weights["wounded"]
        self.prisoner = weights["prisoner"]
        self.gun = weights["gun"]
        self.shell = weights["shell"]
        self.horizon = max(weights["horizon"], 2.0)
        self.own_toll = weights["own_toll"]
        self.their_toll = weights["their_toll"]
        self.own_volley = weights["own_volley"]
        self.their_volley = weights["their_volley"]
        self.best_gun = clamp(weights["best_gun"], 0.0, 0.95)
        self.shells_to_come = max(weights["shells_to_come"], 0.1)
        self.few_shells = max(weights["few_shells"], 0.0)
        self.idle_gun = clamp(weights["idle_gun"], 0.0, 0.95)
        self.walk_to_gun = weights["walk_to_gun"]
        self.gun_risk = clamp(weights["gun_risk"], 0.0, 0.95)
        self.crew_risk = clamp(weights["crew_risk"], 0.0, 0.95)
        self.crowding = max(weights["crowding"], 0.0)
        self.first_blow = weights["first_blow"]
        self.raid = weights["raid"]
        self.raid_threat = weights["raid_threat"]
        self.guard = clamp(weights["guard"], 0.0, 0.95)
        self.aim_low = weights["aim_low"]
        self.silencing = weights["silencing"]
        self.key_man = weights["key_man"]
        self.stride = max(weights["stride"], 0.0)
        self.least_gain = weights["least_gain"]
        self.outgunned = weights["outgunned"]
        self.impatience = weights["impatience"]
        self.opening_rounds = weights["opening_rounds"]
        self.battle_rounds = weights["battle_rounds"]
        self.most_overdue = weights["most_overdue"]
