"""Records, errors, settings, dates and text rules that every other folder shares."""
