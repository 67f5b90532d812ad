"""What gets published: the ask pipeline, the editors' queue, switches and guardrails."""

from .desk import Desk

__all__ = ["Desk"]
