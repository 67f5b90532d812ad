"""The `saidwhen` command. Each module here adds its commands to `cli`."""

import pkgutil
from importlib import import_module

from .base import cli

for _module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")


def main() -> None:
    cli(prog_name="saidwhen")
