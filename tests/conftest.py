import pytest

pytest.register_assert_rewrite("tests.playouts", "tests.refusing", "tests.fantasy", "tests.server", "tests.wargame")
