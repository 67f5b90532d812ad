"""Articles to graph."""
