"""What a writer says that a quotation is."""

from typing import NamedTuple

from masdar.verify.types import ClaimedAs


class Commentator(NamedTuple):
    tafsir: str  # its slug
    in_his_tafsir: bool  # the book is named, or the verse that he is explaining, and not only the man


class Claim(NamedTuple):
    kind: ClaimedAs | None = None
    firm: bool = False  # plain enough that words found nowhere should be reported
    spoken: bool = False  # a speaker is named, as in «قال تعالى», so words may follow with no marks
    divine: bool = False  # ascribed to God but not to the Quran, as a hadith qudsi is
    qudsi: bool = False  # called a hadith qudsi
    by_another: bool = False  # ascribed to a scholar, or to an earlier prophet or sage
    narrated: bool = False  # given as a Companion's own account: «عن عائشة قالت»
    commentator: Commentator | None = None  # whose words they are or, for a verse, who is about to explain it

    @property
    def as_the_prophets(self) -> bool:
        return self.kind == "hadith" and self.spoken and not (self.by_another or self.narrated)
