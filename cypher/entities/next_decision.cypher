// A number is never used twice, even after an erasure has removed its decision.
MATCH (a:Archive {archive: $archive})
SET a.decisions = coalesce(a.decisions, 0) + 1
RETURN a.decisions AS id
