"""The `saidwhen` command. Each module here adds its commands to `cli`."""

import atexit
import gc
import os
import pkgutil
from importlib import import_module

from ...core.garbage import collect_seldom
from .base import cli

for _module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")


def main() -> None:
    collect_seldom()
    atexit.register(gc.freeze)
    # The matrices are small, and BLAS's threads spin between them on the cores that Neo4j needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    cli(prog_name="saidwhen")
