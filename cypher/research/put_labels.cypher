// Only for remarks that still stand, so that nothing is kept of an article that was erased meanwhile.
// An answer may repeat the proposition, so its wording is an editor's once one has confirmed the label.
UNWIND $rows AS row
MATCH (s:Statement {key: row.remark}) WHERE s.archive = $archive AND s.current AND s.lead
MERGE (l:Stance {key: row.key})
SET l.archive = $archive, l.remark = row.remark, l.proposition = row.proposition, l.article_id = s.article_id,
    l.wording = CASE WHEN $confirmed OR l.wording IS NULL THEN $wording ELSE l.wording END,
    l.confirmed = $confirmed OR coalesce(l.confirmed, false),
    l += row.values
RETURN collect(row.remark) AS stored
