import pytest

pytest.register_assert_rewrite("tests.playouts", "tests.refusing", "tests.fantasy", "tests.server", "tests.wargame")


@pytest.fixture(autouse=True, scope="session")
def own_cache(tmp_path_factory):
    """The lab's journals stay out of the cache of whoever runs the tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield
