"""Indonesian."""

import re
from functools import lru_cache

from masdar.languages.grades import GradeWords
from masdar.languages.language import Language
from masdar.languages.phrases import Formulas, ReferenceWords, numbered
from masdar.languages.splitting import splitter
from masdar.text.normalise import words
from masdar.text.stems import snowball

# "rahmat-Nya" is also written "rahmatNya" and "rahmatnya".
tokens = splitter(joins=r"[-‐‑](?:nya|mu|ku|lah)(?:lah)?\b")

_STOP_WORDS = frozenset(
    words(
        """
        yang yg dan atau di ke dari daripada pada kepada bagi untuk dengan oleh dalam atas terhadap tentang mengenai
        ini itu inilah itulah ia dia mereka kami kita kamu engkau kalian anda aku saya nya adalah ialah yaitu akan
        telah sudah sedang ada maka lalu kemudian jika kalau apabila bila ketika karena sebab bahwa agar supaya
        tetapi tapi namun juga pun pula lagi lah apa apakah bagaimana mengapa kenapa para sang si sebuah suatu
        seorang sebagai sesungguhnya sungguh hai wahai kepadanya kepadamu kepadaku baginya bagimu padanya
        """
    )
)

# Arabic's sounds are spelt in several ways: shalat, sholat, solat and salat; dzikir and zikir.
_SPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        ("(?:(?<=[sdtzkg]h)|(?<=dz|dl)|(?<=q))o|(?<=^s)o(?=l[ae][th])", "a"),
        ("sh|ts", "s"),
        ("dz|zh", "z"),
        ("(?<=[dt])h", ""),
        ("q", "k"),
    ]
]


@lru_cache(maxsize=1 << 15)
def indonesian_stem(key: str) -> str:
    for pattern, replacement in _SPELLINGS:
        key = pattern.sub(replacement, key)
    return snowball("indonesian", key)


# The checker's lists serve Malay too.
_FUNCTION_WORDS = frozenset(
    words(
        """
        barangsiapa barang siapa sesiapa siapapun apapun setiap tiap semua segala seluruh sekalian segenap sesuatu
        seseorang orang beliau dialah akulah kamilah merekalah kau ku mu diri sendiri dirinya dirimu diriku
        hendaklah hendaknya biarlah niscaya nescaya pasti pastilah tentu tentulah benar kelak nanti masih pernah
        sedangkan padahal adapun bahkan malah melainkan serta sambil seraya lantas sehingga hingga sampai demikian
        begitu begitulah demikianlah seperti sebagaimana bagaikan laksana seolah olah seakan jikalau sekiranya
        seandainya andaikata bilamana tatkala sewaktu saat selama meskipun walaupun sekalipun biarpun disebabkan
        lantaran antara diantara termasuk sebagian sebahagian beberapa berada terdapat merupakan menjadi yakni
        tersebut sana sini situ mana manakah siapakah adakah dapat bisa boleh mampu hanya hanyalah cuma sangat amat
        maha paling lebih hal perkara atasnya atasmu darinya darimu daripadanya dalamnya didalamnya dengannya
        untuknya untukmu untukku bagiku padamu padaku karenanya olehnya terhadapnya ya sesungguh sebenarnya
        bahwasanya bahawasanya secara lain
        """
    )
)

_CONTRASTS = """\
dua 2|tiga 3|empat 4|lima 5|enam 6|tujuh 7|delapan lapan 8|sembilan 9|sepuluh 10|seratus 100|seribu 1000
setengah separuh seperdua|sepertiga|seperempat
baik saleh kebajikan|buruk jahat
cinta kasih suka|benci
surga syurga|neraka jahanam jahannam
iman mukmin|kafir kufur
halal|haram
pahala ampun|azab siksa seksa
hidup|mati
ibu|ayah bapak bapa
lelaki laki pria suami|perempuan wanita istri isteri
kaya|miskin fakir
kuat|lemah
jujur|dusta bohong
mudah|sulit sukar susah
tambah|kurang
ingat|lupa
siang|malam
langit|bumi
timur|barat
dekat|jauh
"""

_SURAH_NAMES = numbered(
    "Al-Fatihah|Al-Baqarah;Al-Baqoroh|Ali Imran;Ali Imron|An-Nisa;An-Nisak|Al-Maidah|Al-An'am|Al-A'raf;Al-A'rof"
    "|Al-Anfal|At-Taubah|Yunus|Hud|Yusuf|Ar-Ra'd;Ar-Ra'du|Ibrahim|Al-Hijr|An-Nahl|Al-Isra;Al-Israk;Al-Isro"
    "|Al-Kahfi|Maryam|Thaha;Thoha|Al-Anbiya;Al-Anbiyak|Al-Hajj;Al-Haji|Al-Mukminun|An-Nur|Al-Furqan;Al-Furqon"
    "|Asy-Syu'ara|An-Naml|Al-Qashash;Al-Qoshosh|Al-Ankabut|Ar-Rum|Luqman|As-Sajdah|Al-Ahzab|Saba;Sabak|Fathir|Yasin"
    "|Ash-Shaffat;Ash-Shoffat|Shad;Shod|Az-Zumar|Gafir;Al-Mukmin;Ghofir|Fushshilat;Fushilat|Asy-Syura;Asy-Syuro"
    "|Az-Zukhruf|Ad-Dukhan|Al-Jatsiyah|Al-Ahqaf|Muhammad|Al-Fath|Al-Hujurat;Al-Hujurot|Qaf|Adz-Dzariyat;Az-Zariyat"
    "|Ath-Thur|An-Najm|Al-Qamar;Al-Qomar|Ar-Rahman;Ar-Rohman|Al-Waqiah|Al-Hadid|Al-Mujadalah|Al-Hasyr"
    "|Al-Mumtahanah|Ash-Shaff;Ash-Shof|Al-Jumuah;Al-Jumaat|Al-Munafiqun|At-Tagabun|Ath-Thalaq;Ath-Tholaq|At-Tahrim"
    "|Al-Mulk|Al-Qalam;Al-Qolam|Al-Haqqah|Al-Ma'arij|Nuh|Al-Jin|Al-Muzammil|Al-Muddatstsir;Al-Muddatsir"
    "|Al-Qiyamah|Al-Insan|Al-Mursalat|An-Naba;An-Nabak|An-Nazi'at|Abasa|At-Takwir|Al-Infithar"
    "|Al-Muthaffifin;Al-Muthoffifin|Al-Insyiqaq|Al-Buruj|Ath-Thariq;Ath-Thoriq|Al-A'la|Al-Ghasyiyah;Al-Gasyiyah"
    "|Al-Fajr|Al-Balad|Asy-Syams|Al-Lail|Adh-Dhuha|Al-Insyirah;Asy-Syarh;Alam Nasyrah;Al-Insyiroh|At-Tin|Al-Alaq"
    "|Al-Qadr;Al-Qodr|Al-Bayyinah|Az-Zalzalah|Al-Adiyat|Al-Qari'ah;Al-Qori'ah|At-Takatsur|Al-Ashr|Al-Humazah|Al-Fil"
    "|Quraisy|Al-Ma'un|Al-Kautsar|Al-Kafirun|An-Nashr|Al-Lahab|Al-Ikhlash|Al-Falaq|An-Nas"
)

_REFERENCE_WORDS = ReferenceWords(
    and_="dan|serta",
    to="sampai|hingga|s d|sd|sampai dengan",
    of="dari|daripada",
    within="dalam|di dalam|pada",
    also="juga",
    number="nomor|nomer|nombor|ke",
    see="lihat|sumber|rujukan",
    quran="al quran|alquran|al quranul karim|q s|tqs",
    holy="suci",
    surah="surat|surah",
    same="ini|tersebut",
    verse="ayat",
    juz="juz|juzuk",
    mushaf_page="halaman|muka surat",
    surah_names=_SURAH_NAMES,
    named_verses="ayat kursi=2:255|ayat utang;ayat hutang=2:282|ayat cahaya=24:35",
    hadith="hadis|hadits|hadist",
    grade="shahih|sahih|shohih|hasan|dhaif|daif",
    reported="diriwayatkan|dikeluarkan|direkodkan",
    by="oleh",
    reported_it="hr|h r|hsr|riwayat|hadis riwayat|hadits riwayat|hadist riwayat|hadith riwayat|diriwayatkan oleh"
    "|diriwayatkan",
    two_sahihs="muttafaq alaih|muttafaqun alaih|muttafaqun alaihi|muttafaq alaihi|mutafaq alaih|shahihain",
    title="shahih|shohih",
    kind_of_book="shahih|shohih",
    sound="shahih|shohih",
    weak="dhaif",
    commentary="syarah|syarh",
    own_book="shahihnya|sahihnya|sunannya|musnadnya",
    his_book="kitab|kitabnya",
    collection_names="Bukhori=bukhari|Tirmidzi;Tirmizi;Turmudzi;Tarmizi;Turmuzi=tirmidhi"
    "|Ibnu Majah=ibnmajah|Muwaththa;Muwatha;Muwaththa Malik;Muwatha Malik=malik"
    "|Riyadhus Shalihin;Riyadhush Shalihin;Riyadhus Sholihin;Riyadus Shalihin=riyadussalihin"
    "|Arbain Nawawi;Arbain Nawawiyah=nawawi40|Ibnu Abi Syaibah;Ibn Abi Syaibah=ibnabishayba"
    "|Bulughul Maram;Bulughul Marom=bulugh|Misykat;Misykatul Mashabih=mishkat|Syamail=shamail|Hishnul Muslim=hisn",
    other_collection="Thabrani|Thabarani|Thobroni|Tabrani|Baihaqi|Baihaki|Ibnu Hibban|Ibnu Khuzaimah|Daruquthni"
    "|Daraquthni|Dailami|Abu Ya'la|Abu Nu'aim|Ibnu Asakir|Ibnu Abdil Barr|Shahihul Jami|Ashabus Sunan",
    # The count of the Alamiyah edition, which the commonest Indonesian encyclopedia of hadith follows.
    other_count="bukhari=7008|muslim=5362|abudawud=4590|tirmidhi=3891|nasai=5662|ibnmajah=4332|ahmad=26363|darimi=3367",
    introduction="mukadimah|muqaddimah",
    unit="kali",
    volume="jilid|jil",
    chapter="bab",
    page="hal|hlm|halaman",
)

_BLESSINGS = (
    "shallallahu alaihi wa sallam|shallallahu alaihi wasallam|shalallahu alaihi wassalam|shalallahu alaihi wasallam"
    "|sallallahu alaihi wasallam|shollallahu alaihi wa sallam|radhiyallahu anhu|radhiyallahu anha"
    "|radhiyallahu anhuma|radhiallahu anhu|radhiallahu anha|radliallahu anhu|radliallahu anha|subhanahu wa ta'ala"
    "|subhanahu wata'ala|azza wa jalla|azza wajalla|ta'ala"
)

_FORMULAS = Formulas(
    god_first="allah|alloh|tuhan",
    prophet_first="rasulullah|rosulullah|rasululloh|rosululloh|nabi|rasul|baginda",
    scholar_first="imam|syaikh|syekh|syeikh|ustadz|ustaz|ibnul",
    he="beliau",
    blessing_opens="shallallahu|shalallahu|sallallahu",
    not_gods_speech="meridhai|meridhoi|merahmati",
    says="berfirman|bersabda|berkata|mengatakan|menyatakan|menegaskan|menjelaskan|mengingatkan|memerintahkan"
    "|berpesan|menjawab|berjanji|mengajarkan|menyebutkan|berdoa",
    writes="menulis",
    someone_says="berkata|mengatakan",
    not_a_speaker="beliau|ia|dia|lalu|kemudian|dan|juga|pernah|yang|telah",
    gods_words="firman allah|firman tuhan|firman nya|firmannya|berfirman allah|difirmankan",
    prophets_words="sabda rasulullah|sabda nabi|sabda rasul|sabda beliau|sabda baginda|sabdanya|beliau bersabda"
    "|bersabda rasulullah|bersabda nabi|disabdakan|pesan rasulullah|pesan nabi",
    opens_speech="bersabda|berfirman",
    no_speaker="tentang|mengenai|kepada|dalam|di|pada|bahwa|bahawa|yang|demikian|seperti|ketika|saat|untuk|sebagai"
    "|mafhumnya|maksudnya|dengan|terkait",
    meaning="artinya|yang artinya|yang berarti|terjemah|terjemahan|terjemahannya|terjemahnya|maksudnya"
    "|yang bermaksud|bermaksud|mafhumnya|ertinya",
    earlier_prophet="ibrahim|musa|isa|nuh|yusuf|yunus|sulaiman|daud|ayub|zakaria|syuaib|luth|ismail|yakub",
    companion_blessing="radhiyallahu anhu|radhiyallahu anha|radhiyallahu anhuma|radhiallahu anhu|radhiallahu anha",
    companion="aisyah|ibnu umar|ibnu abbas|ibnu mas'ud",
    narrates="meriwayatkan|menceritakan|menuturkan",
    honorific="saw|s a w|swt|s w t|yang mulia",
    dear="junjungan kita|baginda",
    thus="demikian|demikianlah|begitu|begitulah",
    said_it="sabda|firman|kata|ujar",
    is_a_saying="itulah sabda|itulah firman",
    once="pernah|telah",
    of_the_day="hari ini|harian|pilihan",
    that="bahwa|bahawa|karena|kerana",
    of_the_quran="alquran|surat|qs",
    of_a_hadith="hadis|hadits|hadist|haditsnya|hadisnya",
    qudsi="hadis qudsi|hadits qudsi|hadist qudsi",
    gloss="istilah|berjudul|bertajuk|injil|taurat",
    naming="buku|berjudul|bertajuk|surat",
    is_="adalah|berbunyi|yaitu|iaitu",
    about="tentang|mengenai",
    noble="shahih|sahih|nabi",
    again="dan|juga|beliau|dia|bersabda|berfirman|lagi|pula|kemudian",
    says_again="bersabda|berfirman|juga|lagi",
    new_point="dan|juga|tetapi|namun",
    not_in="tidak ada dalam|tidak terdapat dalam|bukan dari",
    comment_after_pause="maksudnya|artinya|jadi",
    points_back="ini",
    and_so_on="dst|al ayat",
    attests_verse="shadaqallahul adzim|shadaqallahul azhim|sadaqallahul azim|maha benar allah",
    opens_reference="hr|qs|diriwayatkan|muttafaq|muttafaqun",
    abbreviation="hr|qs|tqs|hsr|hlm|jil",
    honorific_abbreviated="saw|swt|ra|as",
)

_JUDGED = "(?:dinilai|dinyatakan|dihukumi|derajat|derajatnya|status|statusnya)"
_GRADE_WORDS = GradeWords(
    sahih="shahih|sahih|shohih|sohih|hasan shahih|hasan sahih",
    hasan="hasan",
    weak="dhaif|daif|dhoif|dlaif|lemah|sangat lemah|munkar|tidak shahih|tidak sahih",
    fabricated="palsu|maudhu|maudu|maudlu|batil",
    called_sahih="dishahihkan|disahihkan|dishohihkan|menshahihkannya|mensahihkannya",
    called_hasan="dihasankan|menghasankannya",
    called_weak="didhaifkan|didaifkan|dilemahkan|mendhaifkannya|melemahkannya",
    qualifiers="lighairihi|li ghairihi|gharib|jiddan",
    after_a_name="dalam|di|no|nomor|dan|karena|kerana|bahwa|mengatakan|pada",
    unasserting="tidak|bukan|belum|apakah|adakah",
    disclaimers="hadits lemah|hadis lemah|hadits dhaif|hadis dhaif|hadis daif|hadits palsu|hadis palsu|ini lemah"
    "|ini palsu|ini dhaif|sanadnya lemah|sanad yang lemah|tidak shahih|tidak sahih|tidak ada asalnya|bukan hadits"
    "|bukan hadis|maudhu",
    after=(
        "{verb}(?:oleh )?{by}",
        f"{_JUDGED} (?:hadits |hadis )?(?:: )?{{grade}}(?:(?:oleh|menurut) {{by}})?",
        "{grader}(?:mengatakan|berkata|menilai|menyatakan) (?:(?:bahwa|sanad|hadits|hadis|ini|[:,]) )*{grade}",
        "{grader}{verb}",
        "{grade}(?:oleh|menurut) {by}",
        "(?:hadits|hadis|hadist|sanad|sanadnya) (?:ini |yang )?{grade}",
        r"(?<=[(,.;:\-] ){grade}(?=[).,;\n]|$)",
    ),
    before=("(?:hadits|hadis|hadist) (?:yang )?{grade}",),
)

LANGUAGE = Language(
    "id",
    "Indonesian",
    version=2,
    kindred="ms",
    tokens=tokens,
    stem=indonesian_stem,
    stop_words=_STOP_WORDS,
    reference_words=_REFERENCE_WORDS,
    formulas=_FORMULAS,
    negations=frozenset(words("tidak tidaklah tak bukan bukanlah jangan janganlah tiada tiadalah takkan")),
    negative_words=frozenset(words("belum tidakkah bukankah tiadakah belumkah")),
    faint_negation=re.compile(r"\b(?:tanpa|enggan|maupun|mahupun)\b"),
    only=re.compile(r"\b(?:hanya|hanyalah|cuma|semata|saja|sahaja)\b"),
    leading_negations=frozenset(words("tidak tidaklah tak bukan bukanlah jangan janganlah tiada")),
    trailing_exceptions=frozenset(words("kecuali")),
    negation_limits=frozenset(words("melainkan hingga sehingga sampai sebelum")),
    exceptions=frozenset(words("kecuali melainkan selain")),
    emphasis=frozenset(words("sesungguhnya sungguh hai wahai")),
    function_words=_FUNCTION_WORDS,
    conjunctions=frozenset(words("dan serta maka lalu tetapi karena kerana")),
    contrasts=_CONTRASTS,
    leeway=-0.5,
    reciting_words=frozenset(words("membaca membacakan ayat")),
    blessings=_BLESSINGS,
    narrating_phrases="rasulullah bersabda|nabi bersabda|beliau bersabda|rasulullah|bersabda"
    "|telah menceritakan kepada kami|telah mengabarkan kepada kami|telah menceritakan kepadaku",
    pious_phrases="dengan nama allah|dengan menyebut nama allah|yang maha pengasih lagi maha penyayang"
    "|yang maha pemurah lagi maha penyayang|segala puji bagi allah|tuhan semesta alam|tuhan seluruh alam"
    "|tiada tuhan selain allah|hai orang orang yang beriman|wahai orang orang yang beriman",
    grade_words=_GRADE_WORDS,
)
