MATCH (r:Receipt {archive: $archive}) WHERE r.created >= $since AND r.decision IN ['published', 'pruned']
UNWIND range(0, size(r.cited) - 1) AS n
RETURN DISTINCT r.cited[n] AS article_id, r.cited_versions[n] AS version
