// The changes from one content stamp on, if the journal still reaches back to it.
MATCH (l:GraphLock {archive: $archive})-[:JOURNAL]->(first {before: $since})
MATCH (l)-[:JOURNAL]->(c) WHERE c.position >= first.position
RETURN c.before AS before, c.after AS after, c.touched AS touched
