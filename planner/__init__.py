"""Question to typed plan to evidence."""
