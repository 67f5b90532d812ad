CREATE INDEX statement_speaker_day IF NOT EXISTS FOR (n:Statement) ON (n.archive, n.speaker, n.day)
