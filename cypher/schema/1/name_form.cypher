CREATE INDEX name_form IF NOT EXISTS FOR (n:Name) ON (n.form)
