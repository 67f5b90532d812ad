"""`saidwhen serve` with one more route, GET /empty, which does nothing. For bench/peers.py."""

import sys

from saidwhen.api.http import serving
from saidwhen.core.garbage import collect_seldom
from saidwhen.core.settings import Settings
from saidwhen.graph.database import Database

_create_app = serving.create_app


async def empty() -> dict:
    return {}


def create_app(*arguments, **options):
    app = _create_app(*arguments, **options)
    app.get("/empty")(empty)
    # It goes first, so that it does not pay for a search through all the others.
    app.router.routes.insert(0, app.router.routes.pop())
    return app


if __name__ == "__main__":
    collect_seldom()  # as the command does
    serving.create_app = create_app
    with Database(Settings.load()) as database:
        serving.serve(database, port=int(sys.argv[-1]))
