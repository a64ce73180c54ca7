"""The lab: many games between bots, and what they show. See docs/lab.md."""

from soldatiki.lab.findings import Findings
from soldatiki.lab.matchups import simulate, tournament
from soldatiki.lab.pricing import price
from soldatiki.lab.runner import Runner
from soldatiki.lab.unit_matrix import matrix

__all__ = ["Findings", "Runner", "matrix", "price", "simulate", "tournament"]
