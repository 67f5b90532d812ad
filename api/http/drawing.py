"""Cytoscape.js (MIT licence), which draws the graph. The server fetches it once, so browsers call no other site."""

import logging
import zipfile
from functools import cache

from jgo.constants import MAVEN_CENTRAL_URL

from ...core.downloads import Download, fetch
from ...core.errors import NotFound, Unavailable
from ...core.settings import Settings
from ...graph.local.server import Options

_VERSION = "3.33.1"  # also in api/web/graph/canvas.js
_SHA256 = "62ca1549b677163bd154184ac3b2d9686b082708d1c3364ca969e18869e107e5"

DRAWING_ADDRESS = f"/_/cytoscape-{_VERSION}.js"


def drawing_script(settings: Settings, version: str = _VERSION) -> bytes:
    if version != _VERSION:
        raise NotFound("The pages use another version of this library now. Load the page again.")
    return _script(settings.section("neo4j", Options).mirror or MAVEN_CENTRAL_URL)


def fetch_ahead(settings: Settings) -> None:
    try:
        drawing_script(settings)
    except Unavailable as error:
        logging.getLogger("saidwhen.http").warning("The graph page will have lists but no drawing. %s", error)


@cache
def _script(repository: str) -> bytes:
    name = f"cytoscape-{_VERSION}.jar"
    url = f"{repository.rstrip('/')}/org/webjars/npm/cytoscape/{_VERSION}/{name}"
    (path,) = fetch([Download(url, _SHA256, f"web/{name}")], "Cytoscape.js")
    with zipfile.ZipFile(path) as jar:
        return jar.read(f"META-INF/resources/webjars/cytoscape/{_VERSION}/dist/cytoscape.esm.min.mjs")
