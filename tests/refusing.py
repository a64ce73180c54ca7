import pytest

from soldatiki import Refusal


def refused(match, seat, action, code, rule=None):
    """Asserts the refusal, that its preview agrees, and that nothing changed or was rolled."""
    before = match.referee.position()
    for attempt in (match.preview, match.act):
        with pytest.raises(Refusal) as caught:
            attempt(seat, action)
        assert caught.value.code == code
    assert rule in (None, caught.value.rule)
    assert match.referee.position() == before
    assert not match._dice.rolled
