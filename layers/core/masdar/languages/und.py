"""Any language that the checker has no lists for. These few words let it see a claim, and read its reference."""

from masdar.languages.language import Language
from masdar.languages.phrases import Formulas, ReferenceWords

_REFERENCE_WORDS = ReferenceWords(
    and_="und|y|и|ও",
    number="núm|nummer|número|номер|নং|شماره",
    quran="коран|куран|қуръон|corán|corano|alcorão|kurani|qur'ani|কুরআন|কোরআন|আল কুরআন|古兰经|古蘭經|क़ुरआन|कुरान",
    surah="sure|soera|surata|suratu|сура|сүре|সূরা|সুরা|सूरह",
    verse="vers|verse|versículo|versículos|aleya|versetto|ajet|аят|аяты|আয়াত|आयत",
    hadith="hadiz|hadis|хадис|হাদিস|হাদীস",
    title="сахих|сунан|সহীহ|সহিহ|সুনানে",
    reported_it="передал|передали|приводит|überliefert von|überliefert bei|relatado por|narrado por|registrado por",
    collection_names="Бухари;аль Бухари;Bujari;Buchari;Buharija;বুখারী;বুখারি;布哈里;布哈里圣训=bukhari"
    "|Муслим;মুসলিম;穆斯林圣训=muslim|Тирмизи;ат Тирмизи;তিরমিযী;তিরমিজি=tirmidhi|Абу Дауд;Абу Давуд;আবু দাউদ=abudawud"
    "|Насаи;ан Насаи;নাসাঈ=nasai|Ибн Маджа;ইবনে মাজাহ=ibnmajah|Ахмад=ahmad",
)

_FORMULAS = Formulas(
    god_first="аллах|всевышний|gott|dios|alá|deus|dio|خداوند|আল্লাহ|mwenyezi mungu",
    prophet_first="пророк|посланник|profeta|mensajero|gesandte|profeet|poslanik|mtume|پیامبر|রাসূলুল্লাহ|রাসুলুল্লাহ|নবী",
    says="сказал|говорит|sagt|sagte|dice|dijo|diz|disse|zegt|zei|kaže|rekao|anasema|amesema|alisema|فرمود|فرمودند"
    "|می فرماید|میفرماید|বলেন|বলেছেন",
    gods_words="真主说|安拉说",
    prophets_words="先知说|穆圣说|使者说",
    meaning="перевод|übersetzung|traducción|অর্থ|অনুবাদ",
    of_the_quran="коране|corán|কুরআনে",
    of_a_hadith="хадис|хадисе|hadiz|হাদিসে",
)

LANGUAGE = Language("und", "an undetermined language", reference_words=_REFERENCE_WORDS, formulas=_FORMULAS)
