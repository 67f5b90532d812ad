"""Typed queries, stances and the graph of who speaks about whom, computed over an archive's columns."""
