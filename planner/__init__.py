"""Question to typed plan to evidence."""

from .evidence import gather

__all__ = ["gather"]
