MERGE (s:Switch {key: $switch.key}) SET s = $switch, s.archive = $archive
