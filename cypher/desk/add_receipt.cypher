// Harmless to repeat. The epoch tells the caller whether the archive changed while the answer was made.
MERGE (r:Receipt {key: $receipt.key})
ON CREATE SET r += $receipt, r.archive = $archive
RETURN coalesce(COLLECT { MATCH (a:Archive {archive: $archive}) RETURN a.epoch }[0], 0) AS epoch
