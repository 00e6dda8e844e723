import shutil

import pytest
from filelock import FileLock

from retroplay.errors import Error
from tests.support import browser as driver


@pytest.fixture(scope="session")
def site():
    if not shutil.which("npm"):
        pytest.skip("npm is not installed")
    try:
        with FileLock(driver.CACHE / ".lock"):  # or every worker would build it
            return driver.site()
    except Error as error:
        if "network" not in str(error):
            raise
        pytest.skip(str(error))


@pytest.fixture(scope="module")
def chromium():
    pytest.importorskip("playwright")
    if not driver.chromium_path():
        pytest.skip("chromium is not installed")
    with driver.chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def url(chromium, site):
    """The site on a plain static host, under a sub-path."""
    with driver.static_host(site.parent) as address:
        yield f"{address}/{site.name}/"


@pytest.fixture
def profile(chromium):
    """Makes browser profiles, each with its own storage. No page of theirs may raise an error."""
    contexts = []
    errors = []

    def new(device=driver.DESKTOP, **options):
        contexts.append(chromium.new_context(**{"service_workers": "block", **device, **options}))
        contexts[-1].on("weberror", lambda event: errors.append(event.error.message))
        return contexts[-1]

    yield new
    for context in contexts:
        context.close()
    assert errors == []
