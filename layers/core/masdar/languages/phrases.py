"""The words with which a language cites and introduces a text.

Each field holds phrases as they are written, with "|" between them. A language fills the fields that it needs.
"""

from typing import NamedTuple


def numbered(names: str) -> str:
    """Each entry with its place in the list: "Fâtiha=1|Bakara=2"."""
    return "|".join(f"{name}={number}" for number, name in enumerate(names.split("|"), 1))


class ReferenceWords(NamedTuple):
    # In any reference
    and_: str = ""
    to: str = ""  # in a range
    of: str = ""  # "verse 5 of al-Baqarah"
    within: str = ""  # "in", "from"
    also: str = ""
    article: str = ""
    number: str = ""  # "no."
    ibid: str = ""  # "the same book", in a note
    see: str = ""  # "see", "source": before a reference

    # Verses
    quran: str = ""
    holy: str = ""  # said of the Quran or of a verse
    surah: str = ""
    the_surah: str = ""  # where it is one word
    surah_after: str = ""  # where it follows the name: "Mülk Suresi"
    same: str = ""  # "the same surah" names none
    verse: str = ""
    verse_after: str = ""  # where it follows the number: "9. ayet"
    juz: str = ""
    hizb: str = ""
    mushaf: str = ""
    mushaf_page: str = ""  # in full, since «ص» is a surah
    from_: str = ""  # "juz 30 from 80:12"
    ordinal: str = ""  # "first=1". Two in a row are added together.
    ordinal_ending: str = ""  # the "th" of "30th"
    reading: str = ""  # beside a name, it shows the name to be a reading's
    translation: str = ""  # a translation's name, given after the numbers
    surah_names: str = ""  # "Tevbe;Tövbe=9"
    named_verses: str = ""  # "ayat kursi=2:255"

    # Hadith
    hadith: str = ""
    hadith_abbreviated: str = ""
    reported: str = ""  # "narrated", which takes a word of `by`
    by: str = ""
    both: str = ""  # "by both Bukhari and Muslim"
    reported_it: str = ""  # «رواه», which follows the words
    reports: str = ""  # «روى», which introduces them
    wording_of: str = ""  # «عند», «لفظ»
    grade: str = ""  # before `reported_it`
    two_sahihs: str = ""
    title: str = ""  # the kinds of collection: "Sunan", "Musnad"
    kind_of_book: str = ""  # may be left out of a collection's name, or put beside it
    sound: str = ""  # "Sahih" and "Da'if", as al-Albani's titles have them
    weak: str = ""
    abridgement: str = ""
    commentary: str = ""
    his_commentary: str = ""
    upon: str = ""  # "a commentary upon"
    imam: str = ""
    mercy: str = ""  # said after a compiler's name
    his: str = ""
    own_book: str = ""  # the collection itself, after its compiler's name
    his_book: str = ""  # before the title of another work
    other_work: str = ""  # other works of the same compilers, and reports that they give without a chain
    other_collection: str = ""  # known, but perhaps not held
    collection_names: str = ""  # "Boukhari;Bokhari=bukhari"
    other_count: str = (
        ""  # "muslim=5362": the totals of a numbering that its writers use, and that is not held
    )
    introduction: str = ""
    unit: str = ""  # after a number that is a year or a count

    # Places in a book
    volume: str = ""
    book: str = ""  # a numbered division of a collection
    chapter: str = ""  # a division that is given by its name
    chapter_name: str = ""  # such names, where they stand with no word for a chapter: "Buhârî, Îmân, 7"
    page: str = ""
    edition: str = ""
    printing: str = ""  # «ط ٢» is a second printing


class Formulas(NamedTuple):
    # Where the verb comes first: «قال رسول الله»
    says_first: str = ""
    to_someone: str = ""  # between the verb and its speaker
    god: str = ""
    exalted: str = ""  # said after God's name, or in its place
    revealed: str = ""  # verbs of which God is the subject, and that introduce a verse
    addresses: str = ""  # other verbs of God or the Prophet, which introduce only words in quotation marks
    raised: str = ""  # «مرفوعا»: the narrator ascribes it to the Prophet
    prophet: str = ""
    blessing: str = ""  # said after the Prophet's name, or in its place
    no_speaker: str = ""  # may follow the verb, and names no one
    it_is_said: str = ""
    occurs: str = ""  # «جاء في», before a book's title
    cites: str = ""  # «ذكر», «نقل», before a scholar's name

    # Where the speaker comes first: "the Prophet said"
    god_first: str = ""
    prophet_first: str = ""
    scholar_first: str = ""
    he: str = ""
    blessing_opens: str = ""  # the first word of a blessing: "he (peace be upon him) said"
    not_gods_speech: str = ""  # Before these, God's name is part of a blessing: "Allah bless him".
    says: str = ""
    writes: str = ""
    someone_says: str = ""  # the plainest of these verbs, for a speaker of any name
    not_a_speaker: str = ""  # may come before the verb, and names no one
    his_words: str = ""  # «قوله», with which a commentator takes up his text
    in_the_words_of: str = ""
    gods_words: str = ""
    prophets_words: str = ""
    opens_speech: str = ""  # The words may follow these with no colon or marks: «فرمایا کہ».
    said_after: str = ""  # verbs that follow the words, whose speaker is named before them

    # Other speakers
    earlier_prophet: str = ""
    learned: str = ""  # titles that only a scholar has

    # A Companion's own account
    companion_blessing: str = ""
    companion: str = ""  # those who narrate the most, by names that are no one else's
    on_the_authority_of: str = ""
    narrates: str = ""

    # An attribution after the words
    honorific: str = ""  # shortened or transliterated blessings, and other titles after a name
    dear: str = ""  # before a name: "our beloved Prophet"
    thus: str = ""
    said_it: str = ""
    is_a_saying: str = ""
    once: str = ""  # between a speaker and the verb
    us: str = ""

    # Words that say what kind of text follows
    of_the_quran: str = ""
    of_a_hadith: str = ""
    qudsi: str = ""
    gloss: str = ""  # What follows explains, or is a term.
    naming: str = ""  # What follows in quotation marks is a title.
    about: str = ""  # What follows in quotation marks is a subject.
    is_: str = ""  # "the verse that speaks of … is:"
    proof: str = ""  # What follows is a text of some kind.
    in_his_book: str = ""
    of_the_day: str = ""  # in a heading, after a word for a verse or a hadith
    noble: str = ""  # said of a verse or a hadith

    # Between one quotation and the next
    again: str = ""  # These carry the last claim on.
    says_again: str = ""  # These carry its speaker on too.
    meaning: str = ""  # What follows translates the Arabic before it.
    new_point: str = ""  # After these, a reference belongs to what came before it.
    that: str = ""  # With these a writer's own sentence takes up a source's words.
    not_in: str = ""  # before the name of a book that lacks the words

    # After a quotation
    comment: str = ""  # The writer's own words begin with these.
    comment_after_pause: str = ""
    points_back: str = ""  # "this", with which a writer's next sentence begins
    which: str = ""
    and_so_on: str = ""  # after an ellipsis
    up_to: str = ""  # Within a quotation, these stand for the words that are left out.
    attests_verse: str = ""
    attests_hadith: str = ""
    opens_reference: str = ""  # A reference starts with these even where no mark sets it off.
    abbreviation: str = ""  # Its full stop ends no sentence.
    honorific_abbreviated: str = ""  # Nor does this one's, unless a capital letter follows.
