// No query changes or deletes an entry.
CREATE (e:LogEntry) SET e = $entry, e.archive = $archive
