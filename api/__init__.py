"""What people call. `from saidwhen.api import Archive` is the way in from Python."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .archive import Archive

__all__ = ["Archive"]


def __getattr__(name: str) -> Any:
    # Lazy, so that `saidwhen --help` does not wait for the driver and numpy.
    if name == "Archive":
        from .archive import Archive

        return Archive
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
