MATCH (a:Article {archive: $archive}) WHERE a.current
WITH count(a) AS articles, sum(a.statements) AS statements
RETURN articles, statements, COUNT { MATCH (e:Entity {archive: $archive}) WHERE e.articles > 0 } AS entities
