"""Typed queries, stances and the graph of who speaks about whom, computed over an archive's columns."""

from .answers import counted, labelled

__all__ = ["counted", "labelled"]
