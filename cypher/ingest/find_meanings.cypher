// What new names are likely to mean: the entity of a name of the same form, or the one with the name's own id.
RETURN COLLECT {
  UNWIND $forms AS form
  CALL (form) { MATCH (n:Name {form: form})-[:MEANS]->(e) USING INDEX SEEK n:Name(form) RETURN e LIMIT 1 }
  RETURN [form, elementId(e), e.id, e.name]
} AS forms, COLLECT {
  UNWIND $keys AS key
  MATCH (e:Entity {key: key}) USING INDEX SEEK e:Entity(key) WHERE e.archive = $archive
  RETURN [elementId(e), e.id, e.name]
} AS entities
