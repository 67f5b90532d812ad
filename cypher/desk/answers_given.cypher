MATCH (r:Receipt {archive: $archive}) WHERE r.created >= $since AND size(r.cited) > 0
RETURN r.id AS id, r.created AS created, r.cited AS cited, r.cited_versions AS cited_versions
ORDER BY created DESC, id
