MATCH (e:Entity {key: $key})<-[:MEANS]-(n) USING INDEX SEEK e:Entity(key) WHERE e.archive = $archive
RETURN n.kind AS kind, n.name AS name, n.office AS office, n.apart AS apart, sum(n.articles) AS articles
ORDER BY articles DESC, name, office, kind, apart
