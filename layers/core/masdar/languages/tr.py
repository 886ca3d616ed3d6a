"""Turkish."""

import re
from functools import lru_cache
from itertools import product

from masdar.languages.grades import GradeWords
from masdar.languages.language import Language
from masdar.languages.phrases import Formulas, ReferenceWords, numbered
from masdar.languages.splitting import splitter
from masdar.text.stems import snowball

# I, ı, İ and i share a key, as ş and s do: capitals and foreign keyboards then find the same words.
tokens = splitter(letters={"ı": "i"})

_STOP_WORDS = frozenset(
    token.key
    for token in tokens(
        """
        ve veya ya ile de da ki mi mı mu mü bir bu şu o bunu bunun buna bunlar onu onun ona onda ondan onlar onları
        onların onlara onlardan ben beni benim bana sen seni senin sana biz bizi bizim bize siz sizi sizin size
        sizden için gibi kadar göre diye ise ama fakat çünkü eğer ne neden nasıl hangi nedir olan olarak olanlar
        olduğu olur eden edenler eder etmek daha en çok her hem ey işte artık şey şeyi şeyler şüphesiz doğrusu
        muhakkak elbette gerçekten hakkında ilgili dair
        """
    )
)

_TO_BACK = str.maketrans("i", "ı")
_UNMARKED = str.maketrans("ıüöşçğ", "iuoscg")
# Words of one root agree in their first five letters, whatever endings Snowball leaves.
_STEM_LETTERS = 5


@lru_cache(maxsize=1 << 15)
def turkish_stem(key: str) -> str:
    """Snowball knows an ending by its vowel harmony, so the marks that a key has lost are put back first."""
    word = re.sub("[aou][^e]*", lambda run: run[0].translate(_TO_BACK), key)
    word = re.sub("(?<=m[iıu])s", "ş", word)
    stem = snowball("turkish", word).translate(_UNMARKED)
    return (stem if len(stem) > 2 else key)[:_STEM_LETTERS]


def _keys(text: str) -> frozenset[str]:
    return frozenset(token.key for token in tokens(text))


_FUNCTION_WORDS = _keys(
    """
    kim kimse kimseler kimseye kimseyi kimsenin kimselere kimseleri kimselerin kimselerdir kimin kimi kime kişi
    kendi kendisi kendine kendini kendisine kendisini kendileri kendilerine kendilerini kendilerinin kendilerinden
    kendiniz kendinize kendinizi bunları bunların bunlara bunda bundan bunlardır onlardır odur budur şunu şöyle
    böyle böylece öyle öyleyse halde hâlbuki oysa lakin yahut yoksa şayet zira hatta dahi bile yine gene ayrıca
    sonra zaman vakit iken idi imiş diğer başka bütün tüm hep hepsi herkes hepsini bazı birtakım biri birisi
    hiç hiçbir asla ancak yalnız yalnızca sadece pek gayet tam orada oraya burada içinde içine içinden arasında
    üzere üzerine üzerinde karşı dolayı ötürü yüzünden sebebiyle tarafından beraber birlikte bizden benden senden
    var vardır olsun olsa olursa olup oldu olmuştur olacak olacaktır olarak olduğunu oldukları olduklarını
    olanlara olanları olanların olmak olun olurlar ederek edip edin ediniz etti ettik ettiler ettiği ettikleri
    etmiştir ederler ederse edenlere edenleri edenlerin edecek edecektir ediyor şeye şeyin şeyden şeyleri şeylerden
    misin misiniz mıdır midir kuşkusuz andolsun mutlaka kesinlikle elbet şüphe bilakis yani nitekim niçin
    """
)

# A verb holds its own negation: sevmez, sevmedi, sevmeyin, sevmiyor, sevemem.
_NEGATIVE_FORM = re.compile(
    r"(?!namaz|ramaz|azamet|hikmet|muhamme|t[ae]mam|tastamam|kimse|cehenne|zulmedi(?!lm|nm)|hukmedi(?!lm)).{2,}?(?:m[ae]z(?:l[ae]r|s[iu]n|s[ae]|d[iu]|ken|$)"
    r"|m[ae](?:y(?:[ae]n|[ae]c[ae][kg]|in|[ae]r[ae]k|ip|[ae]lim|iz|[ae]s)|d[iu](?!r$|[cy]|l[im])|mis|sin(?:l[ae]r)?$"
    r"|m$|s[ae](?:[mnk]|ydi\w*|niz|l[ae]r\w*)?$|m[ae](?:k|l[iu]|s[iu]|n[iu]z))|m[iu]y(?:or|[ae]c[ae][kg]))|degil|yok(?:tu|$)"
)

# "No doubt" affirms, and "yok etmek" is to destroy.
_AFTER_YOK = _keys("et eder ederiz edecek edildi ediyor etmek etti ettik ettiğimiz olur oldu olmayı")
_NO_NEGATIONS = [*product(("suphe", "kusku"), ("yok", "yoktur")), *product(["yok"], _AFTER_YOK)]

_CONTRASTS = """\
iki 2|üç 3|dört 4|beş 5|yedi 7|sekiz 8|dokuz 9|kırk 40|elli 50|yetmiş 70|seksen 80
iyi iyilik|kötü kötülük
cennet|cehennem
mümin|kâfir
helal|haram
mükâfat ödül sevap|azap azabı
anne annesi|baba babası
erkek|kadın
zengin|fakir yoksul
güçlü kuvvetli|zayıf
kolay|zorluk güçlük
gece|gündüz
doğu|batı
yakın|uzak
dünya|ahiret
"""

_SURAH_NAMES = numbered(
    "Fâtiha|Bakara|Âl-i İmrân|Nisâ|Mâide|En'âm|A'râf|Enfâl|Tevbe;Tövbe|Yûnus|Hûd|Yûsuf|Ra'd|İbrâhîm|Hicr|Nahl|İsrâ"
    "|Kehf|Meryem|Tâhâ|Enbiyâ|Hac|Mü'minûn|Nûr|Furkân|Şuarâ|Neml|Kasas|Ankebût|Rûm|Lokmân|Secde|Ahzâb|Sebe|Fâtır"
    "|Yâsîn|Sâffât|Sâd|Zümer|Mü'min;Gâfir|Fussilet;Fussılet|Şûrâ|Zuhruf|Duhân|Câsiye|Ahkâf|Muhammed|Fetih;Feth"
    "|Hucurât|Kâf|Zâriyât|Tûr|Necm|Kamer|Rahmân|Vâkıa|Hadîd|Mücâdele;Mücâdile|Haşr;Haşir|Mümtehine|Saf|Cuma"
    "|Münâfikûn|Tegâbün|Talâk|Tahrîm|Mülk;Tebâreke|Kalem|Hâkka|Meâric|Nûh|Cin|Müzzemmil|Müddessir|Kıyâmet;Kıyâme"
    "|İnsân;Dehr|Mürselât|Nebe|Nâziât|Abese|Tekvîr|İnfitâr|Mutaffifîn|İnşikâk|Bürûc|Târık|A'lâ|Gâşiye|Fecr;Fecir"
    "|Beled|Şems|Leyl|Duhâ|İnşirâh|Tîn|Alak|Kadir;Kadr|Beyyine|Zilzâl|Âdiyât|Kâria|Tekâsür|Asr|Hümeze|Fîl|Kureyş"
    "|Mâûn|Kevser|Kâfirûn|Nasr|Tebbet;Mesed;Leheb|İhlâs|Felak|Nâs"
)

# The books of the six collections, as Turkish works of reference shorten their titles.
_CHAPTERS = (
    "Bed'ü'l-Vahy|Bedü'l Vahiy|Îmân|İlim|İlm|Vudû|Gusül|Hayız|Hayz|Teyemmüm|Tahâret|Tahâre|Salât|Mevâkît"
    "|Mevâkîtü's-Salât|Ezân|Mesâcid|Müsâfirîn|Salâtü'l-Müsâfirîn|İkâmet|İkâme|İmâmet|İftitâh|Tatbîk|Sehiv|Sehv"
    "|Cuma|Havf|Îdeyn|Vitir|Vitr|İstiskâ|Küsûf|Taksîr|Teheccüd|Tatavvu|Kıyâmü'l-Leyl|Cenâiz|Zekât|Hac|Hacc|Umre"
    "|Menâsik|Sayd|Savm|Sıyâm|Terâvîh|Leyletü'l-Kadr|İtikâf|Büyû|Ticârât|Selem|Şüf'a|İcâre|Havâle|Kefâlet|Vekâlet"
    "|Hars|Müzâraa|Müsâkât|İstikrâz|Husûmât|Lukata|Mezâlim|Şirket|Şerike|Rehin|Rühûn|Itk|Mükâteb|Hibe|Hibât"
    "|Sadakât|Şehâdât|Sulh|Şurût|Vesâyâ|Vasiyyet|Vasiyye|Cihâd|Cihât|Fezâilü'l-Cihâd|Siyer|Humus|Cizye|Harâc|İmâre"
    "|İmâret|Bed'ü'l-Halk|Enbiyâ|Ehâdîsü'l-Enbiyâ|Menâkıb|Menâkıbü'l-Ensâr|Fezâil|Fedâil|Fezâilü's-Sahâbe"
    "|Fedâilü's-Sahâbe|Fezâilü'l-Kur'ân|Fedâilü'l-Kur'ân|Sevâbü'l-Kur'ân|Kırâât|Megâzî|Tefsîr|Tefsîru'l-Kur'ân"
    "|Nikâh|Radâ|Talâk|Liân|Nafakât|Et'ime|Akîka|Zebâih|Edâhî|Dahâyâ|Eşribe|Merdâ|Tıb|Tıp|Libâs|Zînet|Tereccül"
    "|Hâtem|Edeb|Edep|Âdâb|Birr|Birr ve Sıla|İsti'zân|Selâm|Elfâz|Şiir|Deavât|Daavât|Duâ|Zikir|Zikr|İstiâze|Tevbe"
    "|Tövbe|Rikâk|Rikak|Zühd|Kader|Eymân|Nüzûr|Nezr|Keffârât|Ferâiz|Hudûd|Kasâme|Diyât|Tahrîm|Mürteddîn|İkrâh"
    "|Hiyel|Ta'bîr|Rüyâ|Fiten|Melâhim|Mehdî|Ahkâm|Akdiye|Kudât|Bey'at|Temennî|İ'tisâm|Sünnet|Sünne|Tevhîd"
    "|Münâfikîn|Cennet|Cehennem|Kıyâmet|Kıyâme|Sıfatü'l-Kıyâme|Sıfatü'l-Cennet|Emsâl|Mukaddime|Hüsnü'l-Huluk"
)

_REFERENCE_WORDS = ReferenceWords(
    and_="ve",
    to="ila",
    number="numara|numaralı|nolu",
    ibid="a g e|age|aynı eser",
    see="bk|bkz|kaynak|ayrıca bk|ayrıca bkz",
    quran="kur'an|kur'an ı kerim|kuranı kerim|kur'an ı kerim'de|kur'an'da",
    surah="sure",
    surah_after="suresi|suresinin|suresinde|suresindeki|suresinden|sûre|sur",
    verse="ayet|ayetler|ayet i kerime",
    verse_after="ayet|ayeti|ayette|ayetinde|ayetler|ayetleri|ayetlerinde|ayetlerde|ayet i kerime|ayet i kerimede"
    "|ayet i kerimesinde",
    juz="cüz",
    hizb="hizip",
    mushaf_page="sayfa",
    ordinal_ending="inci|nci|uncu|ncu",
    surah_names=_SURAH_NAMES,
    named_verses="ayetel kürsi;ayet el kürsi;ayetü'l kürsi=2:255|amenerrasulü;amenerresulü;amene'r resulü=2:285-286"
    "|nur ayeti=24:35|müdayene ayeti=2:282|abdest ayeti=5:6|besmele=1:1",
    hadith="hadis",
    grade="sahih|hasen|zayıf",
    two_sahihs="müttefekun aleyh|muttefekun aleyh|müttefakun aleyh|sahihayn",
    title="sahih i|sahîhu|sünen i|sünenü|sünen|müsned i|müsned",
    kind_of_book="sünen|sünenü|sahîhu|müsned|i",
    collection_names="Buhârî=bukhari|Tirmizî=tirmidhi|Ebû Dâvûd;Ebû Dâvut;Ebî Dâvûd=abudawud|Nesâî=nasai"
    "|İbn Mâce;İbni Mâce;İbnu Mâce=ibnmajah|Muvatta;Mâlik Muvatta=malik"
    "|Ahmed b Hanbel;Ahmed bin Hanbel;İbn Hanbel=ahmad|İbn Ebî Şeybe;İbn Ebû Şeybe=ibnabishayba"
    "|Riyâzü's Sâlihîn;Riyâzu Sâlihîn=riyadussalihin|Nevevî;Nevevî Kırk;Kırk=nawawi40|Edebü'l Müfred=adab"
    "|Şemâil=shamail|Mişkât=mishkat|Bülûgu'l Merâm=bulugh",
    other_collection="Taberânî|Beyhakî|Deylemî|Aclûnî|Keşfü'l Hafâ|Heysemî|Süyûtî|Dârekutnî|Bezzâr|İbn Huzeyme"
    "|Ebû Ya'lâ|Ebû Nuaym|Kenzü'l Ummâl|Müstedrek|Abdürrezzâk",
    chapter_name=_CHAPTERS,
    unit="defa|kere|kez",
    volume="cilt|c",
    page="s|sayfa|sf",
)

_BLESSINGS = (
    "sallallahu aleyhi ve sellem|sallallahu aleyhi vesellem|sallallahü aleyhi ve sellem|aleyhissalatü vesselam"
    "|aleyhisselam|radıyallahu anh|radıyallahu anha|radıyallahu anhüma|celle celalühü|azze ve celle"
)
_SAYS = (
    "buyurur|buyuruyor|buyurdu|buyurmuştur|buyurmuş|buyurmaktadır|buyurdular|buyururlar|buyuruyorlar|buyurmuşlardır"
    "|buyurmuştu|dedi|demiştir|der|diyor|söyledi|söylemiştir|bildirir|bildirmiştir|bildiriyor|emreder|emrediyor"
    "|müjdelemiştir|uyarmıştır|uyarır"
)
_IS_SAID = (
    "buyurulur|buyrulur|buyuruluyor|buyruluyor|buyurulmuştur|buyrulmuştur|buyurulmaktadır|buyrulmaktadır"
)

_FORMULAS = Formulas(
    god_first="allah|allahu|allah'ımız|rabbimiz|cenab ı hak|cenabı hak|hak teala|mevlamız",
    prophet_first="peygamber|peygamberimiz|peygamberimizin|efendimiz|resulullah|rasulullah|resulüllah|resul i ekrem"
    "|rasul i ekrem|resulü|rasulü|elçisi|nebi|muhammed",
    scholar_first="imam|şeyh|mevlana|bediüzzaman|üstad",
    blessing_opens="sallallahu",
    not_gods_speech="resulü|rasulü|resulünün|rasulünün|elçisi|ondan|razı",
    says=f"{_SAYS}|buyurduğu",
    said_after=f"{_SAYS}|{_IS_SAID}|buyurarak|diyerek|diye buyurdu|diye buyurmuştur|diye buyurur",
    writes="yazar|yazmıştır",
    gods_words="allah'ın sözü|allah'ın buyruğu|ilahi buyruk",
    prophets_words="peygamberimizin sözü|efendimizin sözü|peygamber sözü",
    opens_speech="buyurdu ki|buyurur ki|buyuruyor ki|buyurdular ki|buyurmuştur ki|buyuruyorlar ki",
    meaning="meali|meal|mealen|anlamı|manası|türkçesi|tercümesi|tercüme|türkçe anlamı|türkçe meali",
    earlier_prophet="lokman|âdem|nuh|ibrahim|musa|isa|yusuf|yakup|yunus|süleyman|davut|eyüp",
    companion_blessing="radıyallahu anh|radıyallahu anha|radıyallahu anhüma",
    companion="aişe|ebu hüreyre|ibn ömer|ibn mesud|enes b malik",
    narrates="anlatıyor|anlatır|rivayet ediyor|rivayet eder",
    honorific="s a v|s a s|a s m|sav|sas|asm|c c|cc|teala|efendimiz",
    dear="hz|hazreti|sevgili|yüce",
    of_the_quran="kur'an'da|kerim'de|ayet|ayette|ayetinde|ayetlerde|kerimede|suresi|suresinde|günün ayeti",
    of_a_hadith="hadis|hadiste|hadisinde|hadis i şerif|hadisi şerif|şerifte|şerifinde|hadislerde|günün hadisi",
    qudsi="hadis i kudsi|hadis i kudside|kudsi hadis|kudsi hadiste|kutsi hadis|kutsi hadiste",
    gloss="kelimesi|terimi|incil'de|tevrat'ta",
    is_="şöyledir|şudur",
    noble=f"şerif|i şerif|şöyle|{_IS_SAID}",
    again="ve|yine|ayrıca|de|da|şöyle|başka|bir",
    says_again="yine|ayrıca",
    new_point="yine|ayrıca|fakat|ama",
    comment_after_pause="yani|demek",
    and_so_on="ilh|vb",
    attests_verse="sadakallahül azim|sadakallahu'l azim",
    abbreviation="hz|bk|bkz|sf",
    honorific_abbreviated="sav|sas|asm|cc|ra",
)

_GRADE_WORDS = GradeWords(
    sahih="sahih|sahihtir|hasen sahih|hasen sahihtir",
    hasan="hasen|hasendir",
    weak="zayıf|zayıftır|çok zayıf|münker|münkerdir|sahih değildir",
    fabricated="uydurma|uydurmadır|mevzu|mevzudur|asılsız|asılsızdır",
    qualifiers="li gayrihi|ligayrihi|garib",
    after_a_name="bu|hadis|hadisi|hadisin|ve",
    disclaimers="zayıf hadis|zayıf bir hadis|uydurma|uydurmadır|zayıftır|aslı yoktur|asılsız|asılsızdır|sahih değil"
    "|sahih değildir|hadis değildir|mevzu hadis",
    after=(
        "{grader}(?:(?:bu|hadis|hadisi|hadisin|hadise|gore|[:,]) )*{grade}",
        "(?:hadis|senedi|isnadi|derecesi|hukmu) (?:: )?{grade}(?!degil|mi)",
        r"(?<=[(,.;:\-] ){grade}(?=[).,;\n]|$)",
    ),
    before=("{grade}(?:bir )?(?:hadis|hadiste|hadisinde|rivayette) ",),
)

LANGUAGE = Language(
    "tr",
    "Turkish",
    version=2,
    tokens=tokens,
    stem=turkish_stem,
    stop_words=_STOP_WORDS,
    reference_words=_REFERENCE_WORDS,
    formulas=_FORMULAS,
    negations=_keys("değil değildir değiller değildirler yok yoktur"),
    negative_form=_NEGATIVE_FORM,
    # "Etme" is "do not" at the end of a clause, and "doing" within one. "Ne ... ne de" is "neither ... nor".
    placed_negation=re.compile(
        r"\b(?!\w*(?:[^aeiou]im[ae]|cehenneme|adama|hurma|daima|kelime)\b)\w{2,}m[ae](?= \|)"
        r"|\bne(?= (?:\S+ ){1,7}ne de\b| de (?!az|cok|guzel|kotu|olsa))"
    ),
    faint_negation=re.compile(
        r"\b(?:\w{2,}m[ae](?:d[ae]n|ksizin)|habersiz\w*|(?:suphe|kusku) yok\w*|ne(?= (?:\S+ ){1,4}ne (?!de )))\b"
    ),
    only=re.compile(r"\b(?:ancak|sadece|yalniz|yalnizca|sirf|ibaret\w*)\b"),
    negation_pairs=dict.fromkeys(_NO_NEGATIONS, -1),
    trailing_exceptions=_keys("değil değildir hariç müstesna"),
    exceptions=_keys("hariç müstesna başka dışında"),
    emphasis=_keys("şüphesiz doğrusu muhakkak elbette gerçekten kuşkusuz ey"),
    function_words=_FUNCTION_WORDS,
    conjunctions=_keys("ve ama fakat çünkü"),
    contrasts=_CONTRASTS,
    leeway=0.1,
    reciting_words=_keys("ayetini ayeti okudu"),
    blessings=_BLESSINGS,
    narrating_phrases="şöyle buyurdu|şöyle buyurmuştur|resulullah|rasulullah|rivayet edildiğine göre|demiştir ki",
    pious_phrases="rahman ve rahim olan allah'ın adıyla|alemlerin rabbi|ey iman edenler|ey inananlar"
    "|allah'tan başka ilah yoktur|allah'a hamd olsun",
    grade_words=_GRADE_WORDS,
)
