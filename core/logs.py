"""A server's log: a JSON object a line, on standard error, with nothing that a reader wrote."""

import logging
import sys
import traceback
from typing import Any, Literal

import msgspec
from pythonjsonlogger.msgspec import MsgspecFormatter

from .settings import Settings


class LogSettings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The table `[log]`."""

    level: Literal["debug", "info", "warning", "error"] = "info"
    """Of saidwhen's own lines. At "debug" every request has one."""


class _Formatter(MsgspecFormatter):
    def formatException(self, ei: Any) -> str:
        # An exception's message can hold a question or a draft, so only its kind and place are kept.
        kind, _, frames = ei
        return "".join([*traceback.format_tb(frames), getattr(kind, "__name__", "")])


def configure(settings: Settings) -> None:
    """Call once in each server process. Give uvicorn `log_config=None, access_log=False`."""
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(
        _Formatter(
            ["levelname", "name", "process", "message"],
            rename_fields={"levelname": "level", "name": "logger", "exc_info": "exception"},
            timestamp="time",
        )
    )
    # Below warnings, libraries log queries' parameters, addresses and prompts.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("saidwhen").setLevel(settings.section("log", LogSettings).level.upper())
