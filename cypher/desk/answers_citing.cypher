// $changed is a map with the keys "VERSION ARTICLE_ID", so that each test is one look-up.
MATCH (r:Receipt {archive: $archive}) WHERE r.created >= $since AND r.decision IN ['published', 'pruned']
WITH r, [n IN range(0, size(r.cited) - 1) WHERE $changed[r.cited_versions[n] + ' ' + r.cited[n]] | r.cited[n]] AS articles
WHERE size(articles) > 0
RETURN r.id AS id, r.created AS created, articles
ORDER BY created DESC, id
