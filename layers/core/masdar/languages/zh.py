"""Chinese. Each character is a key, and search rewards those that stand together as they do in the query."""

from masdar.languages.language import Language
from masdar.languages.splitting import tokens_by_script

LANGUAGE = Language(
    "zh",
    "Chinese",
    version=1,
    script="Hani",
    tokens=tokens_by_script,
    stop_words=frozenset("的了是在和与而之也就都这那你我他她它们吗呢吧啊于把被所其么什"),
)
