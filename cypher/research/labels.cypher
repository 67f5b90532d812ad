// For each remark, the label that ranks highest: an editor's, a coder's, then the model's.
MATCH (l:Stance {archive: $archive, proposition: $proposition})
RETURN collect(CASE
  WHEN l.editor_label IS NOT NULL THEN [l.remark, 'editor', l.editor_label, l.editor, null]
  WHEN l.coder_label IS NOT NULL THEN [l.remark, 'coder', l.coder_label, l.coder, null]
  ELSE [l.remark, 'model', l.model_label, l.model, l.model_score]
END) AS labels
