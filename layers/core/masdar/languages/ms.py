"""Malay, whose words are built as Indonesian's are."""

from dataclasses import replace

from masdar.languages.id import LANGUAGE as INDONESIAN
from masdar.text.normalise import words

_STOP_WORDS = INDONESIAN.stop_words | frozenset(words("kerana bahawa iaitu sahaja jua sekiranya"))

LANGUAGE = replace(INDONESIAN, code="ms", name="Malay", kindred="id", stop_words=_STOP_WORDS)
