"""What shows that a text has some words of a language, if only in a reference. It imports none of those."""

import re

from masdar.languages.language import get
from masdar.text.normalise import words

# Keys that English and Arabic lack: common words, those of references, and names that only this language spells so.
_KEYS = {
    "id": """
        yang dengan tidak dari dalam untuk kepada adalah mereka itu ini akan oleh dan artinya maksudnya
        bersabda berfirman sabda firman hr hsr tqs diriwayatkan riwayat hadits hadist nomor nombor shahih
        shohih alaih sesungguhnya barangsiapa ibnu bukhori tirmidzi turmudzi tarmizi turmuzi muwaththa
        muwatha shalihin sholihin syaibah misykat syamail baqoroh imron nisak arof radu israk isro kahfi
        thaha anbiyak haji mukminun furqon syuara qashash qoshosh sabak fathir shaffat shoffat shad shod
        gafir mukmin ghofir fushshilat fushilat syura syuro jatsiyah hujurot dzariyat thur qomar rohman
        hasyr shaff shof jumaat tagabun thalaq qolam muddatstsir muddatsir nabak infithar muthaffifin
        muthoffifin insyiqaq thariq ghasyiyah gasyiyah syams insyirah syarh nasyrah insyiroh qodr qoriah
        takatsur ashr quraisy kautsar nashr ikhlash
        """,
    "tr": """
        kuran bir icin ile degil olan olarak ve soyle buyurdu buyurur buyuruyor buyurmustur peygamber
        peygamberimiz efendimiz resulullah hz suresi suresinde suresinin ayet ayeti ayette ayetinde meali
        hadisi hadiste serif buhari tirmizi ebu nesai muvatta hanbel nevevi maide enam enfal tevbe tovbe
        hicr kehf meryem enbiya hac suara neml ankebut secde sebe zumer fussilet zuhruf duhan casiye
        muhammed fetih feth hucurat necm kamer vakia mucadele mucadile hasr hasir mumtehine cuma tegabun
        tebareke kalem mearic cin muzzemmil muddessir kiyamet dehr murselat nebe abese tekvir insikak buruc
        gasiye fecr fecir beled sems leyl insirah kadir beyyine tekasur humeze kureys kevser tebbet mesed
        leheb ihlas felak
        """,
    "fr": """
        le les des du une est qui dans pour vous nous dit dieu prophete messager dallah coran sourate verset
        versets rapporte boukhari bokhari mouslim abou nassai traduction younes jonas youssef hadj
        mouminoune fourqane chouara louqmane yassine choura doukhane rahmane hachr mounafiqoune noe djinn
        moutaffifine inchiqaq ghachiya chams charh inchirah tine qouraych qoraich kafiroune
        """,
    "ur": "ايت نمبر سورت فرمايا مشكوه",
}
_LANGUAGES_OF = {code: frozenset(keys.split()) for code, keys in _KEYS.items()}
_WRITING = {
    "id": re.compile(r"Q\.? ?S\b|H\. ?R\b"),
    "tr": re.compile("[ğĞışŞİüÜ]"),
    "fr": re.compile(r"[nN] ?[°º]|L(?:[ae] |['’])[A-ZÉ]|[sS]\.? ?\d+\W{0,3}[vV]\.? ?\d"),
    "ur": re.compile("[ٹڈڑںےہۃ]"),
    # Persian's letters, and the scripts from Greek to Hebrew, of India and of East Asia.
    "und": re.compile("[پچژگ\u0370-\u05ff\u0900-\u1cff\u3040-\ud7af]"),
}
_INITIALS = re.compile(r"\b(?:[a-zA-Z]\.){2,}[a-zA-Z]\b")
_FEWEST_WORDS = 6
_LEAST_ENGLISH = 0.15  # the share of stop words, which is three times this in English prose


def shown_in(text: str) -> set[str]:
    """The codes of the languages of which there is any sign, and "und" if it may be in yet another."""
    keys = words(text)
    found = {code for code, signs in _LANGUAGES_OF.items() if not signs.isdisjoint(keys)}
    found |= {code for code, writing in _WRITING.items() if writing.search(text)}
    # The letters of "s.a.w" are no English words.
    latin = [
        key
        for key in (words(_INITIALS.sub(" ", text)) if _INITIALS.search(text) else keys)
        if "a" <= key < "\u0250"
    ]
    if len(latin) >= _FEWEST_WORDS and sum(
        map(get("en").stop_words.__contains__, latin)
    ) < _LEAST_ENGLISH * len(latin):
        found.add("und")
    return found
