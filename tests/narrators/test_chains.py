import random

import pytest

from masdar.narrators.chains import split_chain
from masdar.narrators.links import identify


@pytest.mark.parametrize(
    ("chain", "report", "names"),
    [
        ("حَدَّثَنَا مَالِكٌ، عَنِ ابْنِ عُمَرَ ـ رضى الله عنهما ـ قَالَ ", "قَالَ رَسُولُ اللَّهِ", ["مَالِكٌ", "ابْنِ عُمَرَ"]),
        (
            "حدثنا زهير بن حرب وابن نمير قال زهير حدثنا وكيع عن أبيه ",
            "أن رجلا قال",
            ["زهير بن حرب", "ابن نمير", "وكيع", "أبيه"],
        ),
        (
            "حدثنا يحيى يعني ابن سعيد ح وحدثنا أبي عن أنس عن ",
            "النبي ﷺ قال",
            ["يحيى يعني ابن سعيد", "أبي", "أنس"],
        ),
        ("أخبرني عروة أن عائشة زوج النبي ﷺ أخبرته ", "أن النبي كان يصلي", ["عروة", "عائشة"]),
        (
            "عن نافع مولى ابن عمر عن زيد بن خالد وكان من أصحاب الشجرة قال ",
            "كنا في سفر",
            ["نافع مولى ابن عمر", "زيد بن خالد"],
        ),
        ("عن أنس رضي الله عنه ", "أن أبا بكر قال", ["أنس"]),
        ("عن البراء قال ", "جاء أبو بكر رضي الله عنه", ["البراء"]),
        ("عن أم عطية قالت ", "نهينا عن اتباع الجنائز", ["أم عطية"]),
        ("حدثنا الحميدي عبد الله بن الزبير قال ", "كنا", ["الحميدي عبد الله بن الزبير"]),
        ("", "رب اغفر لي", []),
        ("قال ابن شهاب فأخبرني عروة عن عائشة قالت ", "كنا", ["ابن شهاب", "عروة", "عائشة"]),
        ("عن ابن شهاب قال وزعم عروة أن مروان أخبره ", "أن النبي قام", ["ابن شهاب", "عروة", "مروان"]),
        ("عن قتادة عن أنس أو جابر بن عبد الله قال ", "كنا", ["قتادة", "أنس", "جابر بن عبد الله"]),
        ("عن السائب ابن أخت نمر أن حويطبا أخبره ", "أن عمر خطب", ["السائب", "حويطبا"]),
        # Neither the Prophet, a crowd nor a subject is a narrator.
        ("عن أبي هريرة قال ", "قال أبو القاسم صلى الله عليه وسلم", ["أبي هريرة"]),
        ("عن أبي هريرة ", "أن الناس قالوا", ["أبي هريرة"]),
        ("عن أبي هريرة ", "أن النبي نهى عن بيعتين وعن لبستين وعن صلاتين", ["أبي هريرة"]),
    ],
)
def test_a_chain_is_split_into_its_names_as_written(chain, report, names):
    mentions, end = split_chain(chain + report)
    assert ([mention.written for mention in mentions], end) == (names, len(chain))


@pytest.mark.parametrize(
    ("chain", "collection", "numbers"),
    [
        ("حدثنا الحميدي حدثنا سفيان عن الزهري عن ابن عمر", "bukhari", [20, 11, 30, 21]),
        ("عن هشام بن عروة عن أبيه عن عائشة", "bukhari", [41, 23, 50]),
        ("عن نافع عن عبد الله بن عمر", "muslim", [40, 21]),
        ("عن عبد الله بن عمر عن نافع", "muslim", [22, 40]),
        # Al-Dhahabi names Amr as one Sufyan's teacher, but the other may have heard him too.
        ("عن سفيان عن عمرو بن دينار", "bukhari", [None, 25]),
        ("حدثنا محمد بن عبيد عن رجل", "abudawud", [None, None]),
        ("عن نافع مولى أبي قتادة", "bukhari", [None]),
        ("حدثنا الحميدي عن عائشة", "bukhari", [None, None]),
        # Ahmad's narrators need have no entry, so that being the only one in the Taqrib shows little.
        ("عن سفيان بن حسين", "tirmidhi", [12]),
        ("عن سفيان بن حسين", "ahmad", [None]),
    ],
)
def test_a_name_is_linked_only_where_one_narrator_is_left(people, chain, collection, numbers):
    found = identify(people, split_chain(chain).mentions, collection)
    assert [person and int(person.id.removeprefix("taqrib:")) for person in found] == numbers


def test_any_run_of_a_chains_words_gives_names_that_are_in_it(people):
    pool = [
        "حدثنا",
        "عن",
        "قال",
        "أن",
        "و",
        "ح",
        "بن",
        "ابن",
        "أبي",
        "أبيه",
        "عبد",
        "الله",
        "مولى",
        "يعني",
        "وهو",
        "نافع",
        "وسفيان",
        "أخبره",
        "رضي",
        "عنه",
        "ﷺ",
        "،",
        ":",
        '"',
        "12",
        "x",
    ]
    draw = random.Random(1)
    for _ in range(1500):
        text = " ".join(draw.choices(pool, k=draw.randrange(14)))
        mentions, end = split_chain(text)
        assert all(mention.written and mention.written in text[:end] for mention in mentions), text
        assert len(identify(people, mentions, "muslim")) == len(mentions)
