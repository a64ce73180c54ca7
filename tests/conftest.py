import pytest

pytest.register_assert_rewrite("tests.playouts", "tests.refusing", "tests.fantasy", "tests.server", "tests.wargame")


def pytest_collection_modifyitems(items):
    """Compiling the wheel takes about as long as all the rest, so it starts first."""
    items.sort(key=lambda item: "test_a_wheel" not in item.name)


@pytest.fixture(autouse=True, scope="session")
def own_cache(tmp_path_factory):
    """The lab's journals stay out of the cache of whoever runs the tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield
