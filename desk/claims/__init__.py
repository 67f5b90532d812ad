"""Claim checks: intake, evidence, context, verifier and impact, then a receipt and its exports."""
