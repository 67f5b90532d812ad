// The hot path of a load. Nodes are looked up once and then named by their place in $nodes, and each statement is
// created whole, since every later SET would work its index entries out again.
CALL () {
  UNWIND $nodes AS id
  MATCH (n) WHERE elementId(n) = id
  RETURN collect(n) AS nodes
}
UNWIND $versions AS row
WITH nodes, row, nodes[row.node] AS v, date(row.published) AS published, date(row.closed) AS closed
FOREACH (number IN range(0, size(row.names) - 1) |
  FOREACH (n IN [nodes[row.names[number]]] | CREATE (v)-[:NAMES {number: number}]->(n)))
FOREACH (e IN [at IN row.entities | nodes[at]] | CREATE (v)-[:MENTIONS]->(e))
FOREACH (p IN row.statements |
  CREATE (s:Statement {
    key: row.key + p.suffix, archive: $archive, article_id: row.article_id, version: row.digest,
    published: published, outlet: row.outlet, genre: row.genre,
    current: row.current AND p.suppressed IS NULL, suppressed: p.suppressed,
    opened: date(p.opened), closed: CASE WHEN p.suppressed THEN date(p.opened) ELSE closed END,
    kind: p.kind, start: p.start, end: p.end, text: p.text, sentence: p.sentence, source_span: p.source_span,
    fragment: p.fragment, remark: p.remark, lead: p.lead,
    speaker: p.speaker, speaker_name: p.speaker_name, speaker_number: p.speaker_number, candidate: p.candidate,
    role: p.role, on_behalf_of: p.on_behalf_of, method: p.method, confidence: p.confidence,
    about: p.about, about_numbers: p.about_numbers,
    said_on: p.said_on, date_basis: p.date_basis, day: date(p.day), last_day: date(p.last_day),
    parts: p.parts, passage: p.passage, spoken: p.spoken, wording: p.wording, setting: p.setting,
    scope: p.scope, ymd: p.ymd, terms: p.terms, context: p.context, prints: p.prints
  })-[:IN]->(v)
  FOREACH (e IN [at IN p.said_by | nodes[at]] | CREATE (e)-[:SAID]->(s))
  FOREACH (e IN [at IN p.subjects | nodes[at]] | CREATE (s)-[:ABOUT]->(e)))
