"""The policy that train.py saved, as a bot: `soldatiki serve --bot trained:Trained`."""

from pathlib import Path

from sb3_contrib import MaskablePPO

from soldatiki.env import PolicyBot

MODEL = MaskablePPO.load(Path(__file__).with_name("policy.zip"))


class Trained(PolicyBot):
    def policy(self, observation, mask):
        choice, _ = MODEL.predict(observation, action_masks=mask, deterministic=True)
        return choice
