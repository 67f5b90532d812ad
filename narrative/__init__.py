"""Evidence to draft."""
