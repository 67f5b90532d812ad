"""Pure functions: a draft and its sources in; verdicts, a decision and a receipt out."""
