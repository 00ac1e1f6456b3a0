import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support.host import Host

# The same examples on every run, and no test that fails for being slow.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    # Imported here, since the native tests run without the build's tools.
    from tools.checks import BUILT_SITE
    from tools.edition import game_data
    from tools.site.assemble import build_site

    if BUILT_SITE in os.environ:
        return Path(os.environ[BUILT_SITE])
    folder = tmp_path_factory.mktemp("site")
    build_site(game_data.load(), folder)
    return folder


@pytest.fixture
def host(site):
    host = Host(site)
    with host.running():
        yield host
