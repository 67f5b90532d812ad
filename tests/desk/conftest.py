import pytest
from newsroom import stock

from saidwhen.desk import Desk


@pytest.fixture
def desk_with(store, configure):
    """`desk_with(toml)` is a desk over the small archive, with those settings and no random sample."""
    stock(store)

    def make(toml="", **policy):
        own = "".join(f"{name} = {value!r}\n" for name, value in ({"sample_rate": 0} | policy).items())
        configure(f"{toml}\n[archives.{store.archive}.desk]\n{own}")
        return Desk(store)

    return make


@pytest.fixture
def desk(desk_with):
    return desk_with()
