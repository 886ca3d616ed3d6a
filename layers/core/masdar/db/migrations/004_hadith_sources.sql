-- An editor's footnotes, where a source runs them into the text.
ALTER TABLE hadith ADD editor_notes text;
-- The clauses of `grade_basis`, as notices. A record that an earlier release read has none.
ALTER TABLE hadith ADD grade_notices jsonb;
-- Derived when the corpus is indexed: the records that a compiler took a hadith from, and their grades.
ALTER TABLE hadith ADD sourced jsonb;
