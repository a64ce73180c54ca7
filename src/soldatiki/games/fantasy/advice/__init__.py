"""Answers to a seat's questions. They propose ordinary actions and hold no rule of their own."""
