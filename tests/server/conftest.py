import pytest

from soldatiki.server import limits
from tests.server.client import serving


@pytest.fixture
def client(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 10**6)  # tests are quicker than people
    with serving(tmp_path) as client:
        yield client
