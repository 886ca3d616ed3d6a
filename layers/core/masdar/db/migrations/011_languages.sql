-- What is wrong with a text in its source, if anything. It is worked out when its language is indexed.
ALTER TABLE translations ADD flaw jsonb;
