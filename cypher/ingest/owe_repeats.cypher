// Remarks that were folded into these versions must find their earliest report again.
UNWIND $versions AS key
MATCH (v:Version {key: key})<-[:IN]-()<-[:REPEATS]-()-[:IN]->(later) WHERE v.archive = $archive
WITH DISTINCT later
SET later.owed = coalesce(later.owed, 'repeats')
