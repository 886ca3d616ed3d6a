"""French."""

import re
from functools import lru_cache

from masdar.languages.grades import GradeWords
from masdar.languages.language import Language
from masdar.languages.phrases import Formulas, ReferenceWords, numbered
from masdar.languages.splitting import splitter
from masdar.text.normalise import fold, words
from masdar.text.stems import snowball

# An elided word is a word of its own: "l'homme" is "l" and "homme".
tokens = splitter(
    parts=r"\b(?:[cdjlmnst]|(?:jus|lors|puis|quoi|quel)?qu)['’‘`´]", letters={"œ": "oe", "æ": "ae"}
)

_STOP_WORDS = frozenset(
    words(
        """
        le la les l un une des du de d au aux à et ou mais donc car que qu qui quoi dont ce c cet cette ces cela ça
        ceci celui celle ceux celles je j tu il elle on nous vous ils elles me m te t se s moi toi lui eux y en mon
        ma mes ton ta tes son sa ses notre nos votre vos leur leurs dans sur par pour avec vers chez envers est sont
        suis es sommes êtes était étaient sera seront soit être été a ai as avons avez ont avait avaient aura avoir
        ne n pas si comme alors puis quand lorsque lorsqu comment pourquoi quel quelle quels certes ô
        """
    )
)

_ACCENTED_ENDINGS = {"ee": "ée", "ees": "ées", "erent": "èrent", "iere": "ière", "ieres": "ières"}
_ENDING = re.compile(f"(?<=..)(?:{'|'.join(_ACCENTED_ENDINGS)})$")


@lru_cache(maxsize=1 << 15)
def french_stem(key: str) -> str:
    """Snowball knows some endings only by the accents that a key has lost."""
    return fold(snowball("french", _ENDING.sub(lambda ending: _ACCENTED_ENDINGS[ending[0]], key)))


_FUNCTION_WORDS = frozenset(
    words(
        """
        quiconque chacun chacune chaque tout toute tous toutes quelque quelques quelconque certains certaines autre
        autres même mêmes soi sien nôtre vôtre lequel laquelle lesquels lesquelles auquel auxquels duquel où là ci
        ici voilà voici ainsi aussi encore déjà or cependant pourtant toutefois néanmoins tandis pendant tant afin
        parce puisque puisqu quoique jusque jusqu dès depuis ensuite plutôt quant parmi entre auprès sous selon lors
        envers contre très bien plus point jamais rien guère aucun aucune nul nulle nullement ni seulement seul
        fut furent sois soyez soient étant étiez étions étais serai seras serez serons serait seraient fût aie ait
        aient ayez ayant avais avions aviez auras aurez auront aurait auraient aurions eu eut fait faire font fais
        faites fera feront fit va vont allez peut peuvent pourra pourront doit doivent chose choses gens
        """
    )
)

_CONTRASTS = """\
deux 2|trois 3|quatre 4|cinq 5|six 6|sept 7|huit 8|neuf 9|dix 10|douze 12|trente 30|quarante 40|cent 100|mille 1000
moitié|tiers|quart
meilleur|pire
bon bonne|mauvais mauvaise
aime aimer|déteste détester
paradis|enfer géhenne
croyant croyants|mécréant mécréants infidèles incrédules
licite permis|illicite interdit
récompense pardon|châtiment punition
mère|père
homme hommes|femme femmes
riche|pauvre
fort|faible
vérité véridique|mensonge menteur
facilité facile|difficulté difficile
augmente|diminue
premier|dernier
jour|nuit
ciel cieux|terre
orient levant|occident couchant
proche|loin lointain
"""

# Spellings that follow French sounds, and the titles that the translators give.
_SURAH_NAMES = numbered(
    "Al-Fatiha;L'Ouverture;Prologue|Al-Baqara;La Vache;La Génisse|Al-Imran;La Famille d'Imran|An-Nissa;Les Femmes"
    "|Al-Maïda;La Table servie;La Table|Al-An'am;Les Bestiaux;Les Troupeaux|Al-A'raf;Les Murailles"
    "|Al-Anfal;Le Butin|At-Tawba;Le Repentir|Younous;Younes;Jonas|Houd|Youssouf;Youssef|Ar-Ra'd;Le Tonnerre"
    "|Ibrahim|Al-Hijr|An-Nahl;Les Abeilles|Al-Isra;Le Voyage nocturne|Al-Kahf;La Caverne|Mariam;Marie|Ta-Ha"
    "|Al-Anbiya;Les Prophètes|Al-Hadj;Le Pèlerinage|Al-Mouminoune;Les Croyants|An-Nour;La Lumière"
    "|Al-Fourqane;Le Discernement|Ach-Chou'ara;Les Poètes|An-Naml;Les Fourmis|Al-Qassas;Le Récit"
    "|Al-Ankabout;L'Araignée|Ar-Roum;Les Romains;Les Byzantins|Louqmane|As-Sajda;La Prosternation"
    "|Al-Ahzab;Les Coalisés|Saba|Fatir;Le Créateur|Yassine|As-Saffat;Les Rangés|Sad|Az-Zoumar;Les Groupes"
    "|Ghafir;Le Pardonneur|Foussilat;Les Versets détaillés|Ach-Choura;La Consultation|Az-Zoukhrouf;L'Ornement"
    "|Ad-Doukhane;La Fumée|Al-Jathiya;L'Agenouillée|Al-Ahqaf;Les Dunes|Mouhammad;Mohammed;Mohamed"
    "|Al-Fath;La Victoire éclatante;La Victoire|Al-Houjourat;Les Appartements|Qaf|Adh-Dhariyat;Qui éparpillent"
    "|At-Tour;Le Mont|An-Najm;L'Étoile|Al-Qamar;La Lune|Ar-Rahmane;Le Tout Miséricordieux"
    "|Al-Waqi'a;L'Événement|Al-Hadid;Le Fer|Al-Moujadala;La Discussion|Al-Hachr;L'Exode"
    "|Al-Moumtahana;L'Éprouvée|As-Saff;Le Rang|Al-Joumou'a;Le Vendredi|Al-Mounafiqoune;Les Hypocrites"
    "|At-Taghaboun;La Grande Perte|At-Talaq;Le Divorce|At-Tahrim;L'Interdiction|Al-Moulk;La Royauté"
    "|Al-Qalam;La Plume|Al-Haqqa;L'Inévitable|Al-Ma'arij;Les Voies d'ascension|Nouh;Noé|Al-Djinn;Les Djinns"
    "|Al-Mouzzammil;L'Enveloppé|Al-Mouddathir;Le Revêtu d'un manteau|Al-Qiyama;La Résurrection|Al-Insan;Al-Insane;L'Homme"
    "|Al-Moursalat;Les Envoyés|An-Naba;La Nouvelle|An-Nazi'at;Les Anges qui arrachent|Abassa;Il s'est renfrogné"
    "|At-Takwir;L'Obscurcissement|Al-Infitar;La Rupture|Al-Moutaffifine;Les Fraudeurs|Al-Inchiqaq;La Déchirure"
    "|Al-Bourouj;Les Constellations|At-Tariq;L'Astre nocturne|Al-A'la;Le Très-Haut|Al-Ghachiya;L'Enveloppante"
    "|Al-Fajr;L'Aube|Al-Balad;La Cité|Ach-Chams;Le Soleil|Al-Layl;La Nuit|Ad-Douha;Le Jour montant"
    "|Ach-Charh;Al-Inchirah|At-Tine;Le Figuier|Al-Alaq;L'Adhérence|Al-Qadr;La Destinée|Al-Bayyina;La Preuve"
    "|Az-Zalzala;La Secousse|Al-Adiyat;Les Coursiers|Al-Qari'a;Le Fracas|At-Takathour;La Course aux richesses"
    "|Al-Asr;Le Temps|Al-Houmaza;Les Calomniateurs|Al-Fil;L'Éléphant|Qouraych;Qoraïch;Les Qoraïch"
    "|Al-Ma'oun;L'Ustensile|Al-Kawthar;L'Abondance|Al-Kafiroune;Les Infidèles;Les Mécréants|An-Nasr;Le Secours"
    "|Al-Massad;Les Fibres|Al-Ikhlas;Le Monothéisme pur|Al-Falaq;L'Aube naissante|An-Nas;Les Hommes"
)

_REFERENCE_WORDS = ReferenceWords(
    and_="et",
    to="à|au",
    of="de|de la|du",
    within="dans|dans la|dans le",
    also="aussi|également",
    number="n|numéro|num|sous le numéro",
    see="voir|référence",
    quran="coran|le coran|saint coran|le saint coran",
    surah="sourate|sourates|s",
    same="même|cette",
    verse="verset|versets",
    juz="djouz|jouz",
    ordinal_ending="e|er|ème",
    translation="traduction|trad|hamidullah",
    surah_names=_SURAH_NAMES,
    named_verses="verset du trône;le verset du trône=2:255|verset de la lumière=24:35|verset de la dette=2:282",
    grade="authentique|faible",
    reported="rapporté|rapportée|rapportés|recueilli|relaté|cité",
    by="par|dans|dans le",
    two_sahihs="unanimement reconnu authentique|unanimement reconnu|les deux sahih|mouttafaqoun alayh",
    title="sounan|mousnad|mouwatta",
    kind_of_book="sounan|mousnad",
    imam="l'imam",
    his="son|ses|sa|leur|leurs",
    collection_names="Boukhari;Bokhari=bukhari|Mouslim=muslim|Tirmizi=tirmidhi|Abou Daoud=abudawud"
    "|Nassaï=nasai|Ibn Maja;Ibn Madja=ibnmajah|Mouwatta=malik"
    "|Jardin des vertueux;Jardins des vertueux;Riyad as-Salihine=riyadussalihin|Ibn Abi Chayba=ibnabishayba"
    "|Boulough al-Maram=bulugh|Michkat=mishkat|Citadelle du musulman=hisn",
    other_collection="Tabarani|Bayhaqi|Ibn Hibbane|Ibn Khouzeyma|Daraqoutni|Abou Ya'la|Silsila Sahiha|Sahih Targhib",
    unit="fois",
    volume="tome|t",
    book="livre",
    chapter="chapitre|livre de|livre des|livre du",
)

_BLESSINGS = (
    "paix et bénédictions sur lui|paix et bénédiction sur lui|paix et salut sur lui|paix sur lui"
    "|que la paix soit sur lui|que la prière d'Allah et Son salut soient sur lui"
    "|que la paix et les bénédictions d'Allah soient sur lui|que la paix et le salut soient sur lui"
    "|qu'Allah le bénisse et le salue|sur lui la paix et le salut|salla Allahou alayhi wa sallam"
    "|sallallahou alayhi wa sallam|qu'Allah l'agrée|qu'Allah les agrée|qu'Allah soit satisfait de lui"
    "|qu'Allah soit satisfait d'elle|exalté soit Il"
)

_FORMULAS = Formulas(
    god_first="allah|dieu|qu'allah|seigneur|très haut",
    prophet_first="prophète|messager|l'envoyé|envoyé|l'apôtre|mohammed|mohamed|mouhammad|mahomet",
    scholar_first="l'imam|cheikh|chaykh",
    he="il",
    blessing_opens="paix|sws|saws",
    not_gods_speech="l'agrée|les agrée|soit satisfait|le bénisse|soient|lui fasse",
    says="dit|disait|dire|déclare|déclaré|affirme|affirmé|révèle|révélé|rappelle|rappelé|enseigne|enseigné"
    "|ordonne|ordonné|promet|promis|avertit|averti|répondit|répondu|annonce|précise|l'a dit",
    writes="écrit",
    not_a_speaker="a|il|elle|on|qui|aussi|nous|est",
    in_the_words_of="selon|d'après",
    gods_words="parole d'allah|paroles d'allah|parole de dieu|parole divine|parole du très haut",
    prophets_words="parole du prophète|paroles du prophète|parole du messager|parole prophétique|dit le prophète",
    meaning="traduction|traduction rapprochée|traduction du sens|traduction approximative|sens du verset"
    "|traduction rapprochée du sens du verset|sens rapproché|ce qui signifie|qui signifie|dont le sens est",
    earlier_prophet="moïse|moussa|jésus|issa|noé|nouh|youssouf|jonas|salomon|louqman",
    companion_blessing="qu'Allah l'agrée|qu'Allah les agrée|qu'Allah soit satisfait de lui"
    "|qu'Allah soit satisfait d'elle",
    companion="aïcha|abou houreira|abou hourayra|abou houraïra|abou horaira|ibn omar",
    narrates="rapporte|raconte|relate",
    honorific="sws|saws|psl|pbsl|swt|azza wa jall|le très haut|d'allah|de dieu",
    dear="le|notre|bien aimé",
    thus="ainsi|comme|comme le|comme l'a",
    said_it="a dit|nous dit|parole du|paroles du",
    once="a|nous|nous a",
    of_the_day="du jour|de la semaine",
    that="que|car",
    of_the_quran="coran|coranique|verset|versets|sourate",
    of_a_hadith="hadîth|hadiths|sounna|sounnah",
    qudsi="hadith qoudsi|hadith qoudoussi|hadith divin|hadith sacré",
    gloss="mot|terme|intitulé|évangile",
    naming="livre|intitulé|sourate|l'ouvrage",
    is_="est|suivant",
    about="sur|de",
    noble="authentique|noble|prophétique",
    again="et|aussi|également|il|a|dit|encore|ailleurs|puis",
    says_again="dit|aussi|également|encore",
    new_point="et|aussi|mais|ailleurs",
    not_in="pas dans|pas dans le",
    comment_after_pause="c'est à dire|donc|ce qui",
    points_back="ce|ces",
    opens_reference="rapporté|sourate",
    abbreviation="trad|num|chap",
)

_GRADE_WORDS = GradeWords(
    sahih="authentique|sahih|hassan sahih|hasan sahih|bon authentique",
    hasan="hassan|hasan|bon",
    weak="faible|très faible|da'if|non authentique|mounkar",
    fabricated="inventé|forgé|mensonger|apocryphe|mawdou",
    called_sahih="authentifié|authentifiée",
    called_weak="affaibli|affaiblie",
    after_a_name="dans|et|qui|n|mais|car|en",
    unasserting="pas|non|jamais|si|ni",
    disclaimers="hadith faible|est faible|chaîne faible|hadith inventé|est inventé|hadith forgé|est forgé|apocryphe"
    "|pas authentique|non authentique|sans fondement|aucun fondement|pas un hadith|attribué à tort",
    after=(
        "{verb}par {by}",
        "(?:juge|declare|qualifie|considere|classe) (?:de |comme )?{grade}(?:par {by})?",
        "{grader}(?:la|le|a) (?:juge |declare |qualifie de ){grade}",
        "{grader}la {verb}",
        "{grade}(?:selon|dapres|par) {by}",
        "(?:hadith|chaine) (?:est )?{grade}",
        r"(?<=[(,.;:\-] )(?!bon ){grade}(?=[).,;\n]|$)",
    ),
    before=("hadith {grade}",),
)

LANGUAGE = Language(
    "fr",
    "French",
    version=2,
    tokens=tokens,
    stem=french_stem,
    stop_words=_STOP_WORDS,
    reference_words=_REFERENCE_WORDS,
    formulas=_FORMULAS,
    # "ne ... pas" is one negation, and "ne ... que" is none.
    negations=frozenset(words("pas point jamais")),
    negative_words=frozenset(words("non rien nul nulle aucun aucune nullement guère ni")),
    faint_negation=re.compile(
        r"\b(?:sans(?! doute| cesse)|ignor\w+|ne (?:\w+ )?(?:saurai\w+|cess\w+)|personne)\b"
    ),
    only=re.compile(r"\b(?:seul|seule|seuls|seulement|uniquement|ne? (?:(?!pas |point )\w+ ){1,7}?que?)\b"),
    negation_pairs={tuple(words(pair)): -1 for pair in ("à jamais", "non pas", "pas non")}
    | {tuple(words(pair)): 1 for pair in ("à personne", "personne ne", "personne n")},
    leading_negations=frozenset(words("pas jamais")),
    trailing_exceptions=frozenset(words("sauf excepté hormis")),
    negation_limits=frozenset(words("tant jusqu avant")),
    exceptions=frozenset(words("sauf excepté hormis sinon")),
    emphasis=frozenset(words("certes vraiment assurément certainement effet ô")),
    function_words=_FUNCTION_WORDS,
    conjunctions=frozenset(words("et mais car puis")),
    synonyms={"dieu": "allah"},
    contrasts=_CONTRASTS,
    leeway=-0.4,
    reciting_words=frozenset(words("récita récité verset")),
    blessings=_BLESSINGS,
    narrating_phrases="le messager d'Allah|l'envoyé d'Allah|le prophète a dit|le prophète|rapporté par|a dit",
    pious_phrases="au nom d'Allah|au nom de Dieu|le tout miséricordieux le très miséricordieux|louange à Allah"
    "|seigneur de l'univers|ô vous qui croyez|ô vous qui avez cru|ô les croyants",
    grade_words=_GRADE_WORDS,
)
