// Each gain is an entity's element id, and what to add to its articles and to its statements.
UNWIND $gains AS gain
MATCH (e) WHERE elementId(e) = gain[0] AND e.archive = $archive
SET e.articles = e.articles + gain[1], e.statements = e.statements + gain[2]
WITH collect(e.key) AS entities
RETURN $versions + entities AS touched
