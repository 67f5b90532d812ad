from dataclasses import replace

import council
import pytest

from saidwhen.desk.research import Research


@pytest.fixture(scope="session")
def unchanging(database, new_archive_name):
    return council.stock(database.store(new_archive_name()))


@pytest.fixture
def research(unchanging):
    """Over an archive that tests share and must not change."""
    return Research(unchanging)


@pytest.fixture
def under(unchanging, configure):
    """`under(toml)` is the shared archive with other settings."""
    return lambda toml, **options: Research(replace(unchanging, settings=configure(toml)), **options)


@pytest.fixture
def own(store):
    """Over a copy of the test's own."""
    return Research(council.stock(store))
