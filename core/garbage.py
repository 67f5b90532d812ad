"""The garbage collector's pace, for processes that are saidwhen's own."""

import gc


def collect_seldom() -> None:
    """Imports and batches make many objects and few cycles, so Python's default of 700 collects for nothing."""
    gc.set_threshold(100_000)
