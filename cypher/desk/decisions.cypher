MATCH (r:Receipt {archive: $archive}) WHERE r.created >= $since AND r.kind = $kind
RETURN r.decision AS decision, r.reason AS reason, count(*) AS answers
ORDER BY answers DESC, decision, reason
