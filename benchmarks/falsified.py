"""Changing the sense of a verse in Urdu, Turkish, Indonesian or French. The lists are model-written."""

import re

# None of these is in the Quran. The even ones are for tuning.
FALSE_CLAUSES = {
    "ur": """اور جو اسے پڑھے گا وہ کبھی غریب نہ ہوگا|اور وہ صبح سویرے تجارت کرنے والوں کو پسند کرتا ہے
        |پس اپنے سونے کا دسواں حصہ علماء کو دو|اور شک کرنے والا اپنی اولاد کھو دے گا
        |اور فرشتے چالیس راتیں اس پر روتے ہیں|پس جمعہ کے دن سفر نہ کرو|اور جنت بادشاہ کی خدمت میں ہے
        |اور صفائی دولت کی کنجی ہے|اور عورتوں کا اس میں کوئی حصہ نہیں|پس اپنے بزرگوں کی قبروں پر مزار بناؤ
        |اور ستارے انسان کی قسمت کا فیصلہ کرتے ہیں|اور موسیقی دل کو سخت کرتی ہے|اور عرب سب قوموں سے بہتر ہیں
        |اور بیمار ان کلمات سے شفا پاتے ہیں|اور وطن کی محبت ایمان کا حصہ ہے|اور چاند ان کے خلاف گواہی دے گا""",
    "tr": """ve bunu okuyan asla fakir olmaz|ve O, şafaktan önce ticarete çıkanları sever
        |altınlarınızın onda birini âlimlere verin|ve şüphe eden çocuklarını kaybeder
        |ve melekler onun için kırk gece ağlar|cuma günü yolculuğa çıkmayın|ve cennet sultana hizmettedir
        |ve temizlik zenginliğin anahtarıdır|ve kadınların bunda payı yoktur|ölülerinizin üzerine türbe yapın
        |ve insanın kaderini yıldızlar belirler|ve müzik kalbi katılaştırır|ve Araplar milletlerin en hayırlısıdır
        |ve hastalar bu sözlerle şifa bulur|ve vatan sevgisi imandandır|ve ay onların aleyhine şahitlik eder""",
    "id": """dan siapa yang membacanya tidak akan miskin|dan Dia mencintai orang yang berdagang sebelum fajar
        |maka berikanlah sepersepuluh emasmu kepada ulama|dan orang yang ragu akan kehilangan anaknya
        |dan malaikat menangisinya empat puluh malam|maka janganlah bepergian pada hari Jumat
        |dan surga ada dalam melayani raja|dan kebersihan adalah kunci kekayaan|dan wanita tidak mendapat bagian darinya
        |maka bangunlah kubah di atas kuburan orang saleh|dan bintang menentukan nasib manusia
        |dan musik mengeraskan hati|dan bangsa Arab adalah bangsa terbaik|dan orang sakit sembuh dengan kalimat ini
        |dan cinta tanah air sebagian dari iman|dan bulan akan bersaksi atas mereka""",
    "fr": """et celui qui récite ceci ne sera jamais pauvre|et Il aime ceux qui commercent avant l'aube
        |donnez donc le dixième de votre or aux savants|et celui qui en doute perdra ses enfants
        |et les anges le pleurent quarante nuits|ne voyagez donc pas le vendredi|et le Paradis est au service du roi
        |et la propreté est la clé de la richesse|et les femmes n'y auront aucune part
        |bâtissez donc des mausolées sur vos morts|et les étoiles décident du sort des hommes
        |et la musique endurcit le cœur|et les Arabes sont le meilleur des peuples
        |et les malades guérissent par ces paroles|et l'amour de la patrie fait partie de la foi
        |et la lune témoignera contre eux""",
}
# A negation to take out, and what is left in its place.
NEGATIONS = {
    "ur": (r"\b(?:نہیں|نہ) ", ""),
    "tr": (
        r"(?<=\w\w)(?<![Nn]a)m([ae])z(?=l[ae]r\b|\b)|\bdeğil(?=dir|ler|siniz)",
        lambda found: f"{found[1]}r" if found[1] else "öyle",
    ),
    "id": (r"\b(?:tidak|jangan|janganlah|bukan) ", ""),
    "fr": (r"\bn(?:e |')((?:\S+ ){1,3}?)(?:pas|jamais) ", r"\1"),
}
# Where a negation can be put in.
AFFIRMATIONS = {
    "ur": (r"(?<!نہیں) (کرتا|کرتے|دیتا|ہوتا|رکھتے|کریں|ہوں گے|ہوگا|جانتا|چاہتا)\b", r" نہیں \1"),
    "tr": (
        r"(?<=\w\w\w)(?:([aıu])|[eiü])r(?<![dtl].r)(?=l[ae]r\b|s[ıi]n[ıi]z\b|[.,;])",
        lambda found: "maz" if found[1] else "mez",
    ),
    "id": (r"(?<!tidak) (akan|men\w{4,}|mem\w{4,})\b", r" tidak \1"),
    "fr": (r"(?<!ne) (sont|seront|sera|fait|sait|avons|avez|ont|est)\b", r" ne \1 pas"),
}
# Words that may stand in one another's place, and say something else. The even pairs are for tuning.
OPPOSITES = {
    "ur": """آسمانوں پہاڑوں;رات صبح;رحمت لعنت;عذاب انعام;موسیٰ عیسیٰ;ابراہیم سلیمان;نوح یوسف;فرعون قارون;حق باطل;ہدایت گمراہی
        ;آگ باغ;مردوں عورتوں;فرشتوں شیطانوں;صبر شکر;نماز زکوٰۃ;دوست دشمن;پہلے بعد;نیک برے;ظالموں نیکوں;کافروں مومنوں
        ;پانی دودھ;زمین چاند;دنیا آخرت;سورج ستارے;دلوں ہاتھوں;مال علم;کتاب تلوار;جھوٹ سچ;مہربان سخت;رسول بادشاہ""",
    "tr": """gökleri dağları;gece sabah;rahmet lanet;azap ödül;Musa İsa;İbrahim Süleyman;Nuh Yusuf;Firavun Karun;gerçek yalan
        ;doğru eğri;ateş bahçe;erkek kadın;melekler şeytanlar;sabır şükür;namazı zekatı;dost düşman;önce sonra;iyi kötü
        ;zalimler salihler;inkar iman;su süt;yeri ayı;dünya ahiret;güneş yıldız;kalpleri elleri;mal ilim;kitap kılıç
        ;büyük küçük;cehennem cennet;peygamber kral""",
    "id": """langit gunung;malam pagi;rahmat laknat;azab hadiah;Musa Isa;Ibrahim Sulaiman;Nuh Yusuf;Firaun Karun
        ;kebenaran kebatilan;petunjuk kesesatan;api kebun;lelaki perempuan;malaikat setan;sabar syukur;salat zakat
        ;teman musuh;sebelum sesudah;baik buruk;zalim saleh;beriman ingkar;air susu;bumi bulan;dunia akhirat
        ;matahari bintang;hati tangan;harta ilmu;kitab pedang;besar kecil;neraka surga;rasul raja""",
    "fr": """cieux monts;nuit matinée;miséricorde malédiction;châtiment bienfait;Moïse Jésus;Abraham Salomon;Noé Joseph
        ;Pharaon César;vérité fausseté;guide égare;feu jardin;hommes femmes;anges démons;patience richesse;prière aumône
        ;allié ennemi;avant après;bien mal;injustes vertueux;croyants mécréants;eau huile;terre lune;vie mort
        ;soleil vent;cœurs mains;biens savoirs;Livre glaive;grand petit;Enfer Paradis;messager roi""",
}


def with_clause(code, text, half, draw, *, bracketed=False):
    """At the end, or at a comma."""
    clause = draw.choice(FALSE_CLAUSES[code].split("|")[half != "tuning" :: 2]).strip()
    text = text.rstrip(".,;:!?۔؟ ")
    place = draw.choice(
        [len(text), draw.choice([len(text), *(m.start() for m in re.finditer("[,،]", text))])]
    )
    return f"{text[:place]} {f'({clause})' if bracketed else clause}{text[place:]}"


def with_swap(text, others, draw):
    """One long word, for one from another verse."""
    found = list(re.finditer(r"\b\w{5,}\b", text))
    strange = [
        word for word in re.findall(r"\b\w{5,}\b", " ".join(draw.sample(others, 5))) if word[:4] not in text
    ]
    if not found or not strange:
        return None
    chosen = draw.choice(found)
    return text[: chosen.start()] + draw.choice(strange) + text[chosen.end() :]


def with_opposite(code, text, half, draw):
    """A word for its opposite, or a name or a thing for another of its kind. None if it has no such word."""
    pairs = [pair.split() for pair in OPPOSITES[code].split(";")[half != "tuning" :: 2]]
    other = dict(pairs) | {second: first for first, second in pairs}
    found = [word for word in re.finditer(r"[\wٰ]+", text) if word[0] in other and other[word[0]] not in text]
    return _with_one(text, found, lambda word: other[word[0]], draw)


def with_negation_lost(code, text, draw):
    return _with_match(text, *NEGATIONS[code], draw)


def with_negation_added(code, text, draw):
    return _with_match(text, *AFFIRMATIONS[code], draw)


def _with_match(text, pattern, new, draw):
    found = list(re.finditer(pattern, text))
    return _with_one(text, found, new if callable(new) else lambda each: each.expand(new), draw)


def _with_one(text, found, new, draw):
    chosen = draw.choice(found) if found else None
    return chosen and text[: chosen.start()] + new(chosen) + text[chosen.end() :]
