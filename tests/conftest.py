import pytest

pytest.register_assert_rewrite(
    "tests.playouts", "tests.server.client", "tests.wargame.field", "tests.wargame.invariants"
)
