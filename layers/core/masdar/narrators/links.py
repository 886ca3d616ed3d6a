"""Who each name in a chain is, where the two books leave one answer."""

from collections.abc import Sequence

from masdar.narrators.chains import Mention
from masdar.narrators.names import Name, word_set
from masdar.narrators.people import SIX_BOOKS, People, Person

_HIS_FATHER = word_set("أبيه أبي أباه أبوه أبيها أباها")
_UNNAMED = word_set(
    "جده جدي جدته أمه أمي عمه عمي عمته أخيه أخي خاله خالته رجل رجلا امرأة شيخ بعض غيره غير مولى"
)
# The books whose every narrator has an entry, with the marks that such an entry may carry.
_COVERED = {book: {book} for book in SIX_BOOKS} | {
    "adab": {"adab", "bukhari"},
    "shamail": {"shamail", "tirmidhi"},
}
_COMPILERS_TEACHERS = 9  # their earliest generation
_MOST_GENERATIONS_APART = 5
_MOST_YEARS_OUTLIVED = 95


def identify(people: People, mentions: Sequence[Mention], collection: str) -> list[Person | None]:
    return _Linker(people, mentions, collection).run()


def could_hear(student: Person, teacher: Person) -> bool:
    """By their generations and their deaths, where those are known."""
    if student is teacher:
        return False
    if student.died and teacher.died and not -45 <= student.died - teacher.died <= _MOST_YEARS_OUTLIVED:
        return False
    if student.generation and teacher.generation:
        return -1 <= student.generation - teacher.generation <= _MOST_GENERATIONS_APART
    return True


class _Linker:
    def __init__(self, people: People, mentions: Sequence[Mention], collection: str) -> None:
        self._people, self._mentions, self._books = people, mentions, _COVERED.get(collection)
        self._names = [people.nominative(mention.name) for mention in mentions]
        self._settled: dict[int, Person] = {}
        self._candidates: list[list[Person]] = []
        for at in range(len(mentions)):
            self._candidates.append(self._first_candidates(at))

    def run(self) -> list[Person | None]:
        places = range(len(self._mentions))
        self._settled = {at: person for at in places if (person := self._by_name_alone(at))}
        # Of two neighbours who cannot have met, either may be the mistake.
        for at in [at for at, person in self._settled.items() if not self._fits_neighbours(at, person)]:
            del self._settled[at]
            self._candidates[at] = []
        while found := next(
            ((at, who) for at in places if at not in self._settled and (who := self._by_neighbours(at))), None
        ):
            self._settled[found[0]] = found[1]
        return [self._settled.get(at) for at in places]

    def _beside(self, at: int, steps: int) -> list[int]:
        step = self._mentions[at].step + steps
        return [other for other, mention in enumerate(self._mentions) if mention.step == step]

    def _neighbours(self, at: int, steps: int) -> list[Person]:
        return [self._settled[other] for other in self._beside(at, steps) if other in self._settled]

    def _son(self, at: int) -> int | None:
        """For «عن أبيه», the place of the one whose father is meant."""
        name, sons = self._names[at], self._beside(at, -1)
        is_ubayy = self._mentions[at].written.startswith("أُ")
        is_father = name == Name(name.first) and name.first in _HIS_FATHER and not is_ubayy
        return sons[0] if is_father and len(sons) == 1 else None

    def _first_candidates(self, at: int) -> list[Person]:
        name = self._names[at]
        if (son := self._son(at)) is not None:
            found = list(dict.fromkeys(f for each in self._candidates[son] for f in self._fathers(each)))
        elif name.first in _UNNAMED or (name.first in _HIS_FATHER and not name.fathers):
            found = []
        elif name in self._people.known:
            found = [self._people.known[name]]
        else:
            found = self._people.called(name)
        # An entry of the Kashif that is joined to none may be a second entry for one of the others.
        found = [person for person in found if person.id.startswith("taqrib")]
        if self._books:
            found = [person for person in found if not self._books.isdisjoint(person.collections)]
            if self._mentions[at].step == 1 and self._mentions[0].lead[:1] in "حأ":
                found = [each for each in found if (each.generation or 12) >= _COMPILERS_TEACHERS]
        if name.first:
            return [person for person in found if person.is_plainly_called(name)] or found
        return found

    def _fathers(self, son: Person) -> list[Person]:
        line = son.lineage[1:]
        if len(line) < 2:
            return []
        return [
            person
            for person in self._people.called(Name(line[0], line[1:2]))
            if person.lineage[1:2] == line[1:2] and person is not son and could_hear(son, person)
        ]

    def _by_name_alone(self, at: int) -> Person | None:
        name, candidates = self._names[at], self._candidates[at]
        if len(candidates) != 1 or self._son(at) is not None:
            return None
        [person] = candidates
        if name in self._people.known:
            return person
        is_full = bool(name.first) and len(name.parts) > 1 and person.is_plainly_called(name)
        is_his_alone = name.first == person.lineage[0] and self._is_his_alone(name, person)
        if self._books:
            return person if is_full or is_his_alone else None
        # Other collections have narrators who have no entry. One in all six books is too well known to be mistaken.
        return person if is_full and is_his_alone and person.prominence == len(SIX_BOOKS) else None

    def _is_his_alone(self, name: Name, person: Person) -> bool:
        """In the whole of the Taqrib."""
        others = (each for each in self._people.called(name) if each.id.startswith("taqrib"))
        return [each for each in others if each.is_plainly_called(name)] == [person]

    def _fits_neighbours(self, at: int, person: Person) -> bool:
        return all(could_hear(student, person) for student in self._neighbours(at, -1)) and all(
            could_hear(person, teacher) for teacher in self._neighbours(at, 1)
        )

    def _is_attested(self, student: Person, teacher: Person) -> bool:
        """Whether al-Dhahabi names either in the other's entry."""
        return any(self._people.is_meant(name, teacher) for name in student.teachers) or any(
            self._people.is_meant(name, student) for name in teacher.students
        )

    def _sides_attested(self, at: int, person: Person) -> int:
        teachers = self._neighbours(at, 1)
        fathers = [
            self._settled[other]
            for other in self._beside(at, 1)
            if other in self._settled and self._son(other) == at
        ]
        if fathers:
            return 2 * (fathers[0] in self._fathers(person))
        return any(self._is_attested(student, person) for student in self._neighbours(at, -1)) + any(
            self._is_attested(person, teacher) for teacher in teachers
        )

    def _by_neighbours(self, at: int) -> Person | None:
        name = self._names[at]
        left = [person for person in self._candidates[at] if self._fits_neighbours(at, person)]
        if (son := self._son(at)) is not None and son in self._settled:
            left = [person for person in left if person in self._fathers(self._settled[son])]
            return left[0] if len(left) == 1 else None
        is_full = bool(name.first) and len(name.parts) > 1
        has_neighbour = self._neighbours(at, -1) or self._neighbours(at, 1)
        if (
            len(left) == 1
            and is_full
            and has_neighbour
            and (self._books or self._is_his_alone(name, left[0]))
        ):
            return left[0]
        attested = [(person, sides) for person in left if (sides := self._sides_attested(at, person))]
        if len(attested) != 1:
            return None
        [(person, sides)] = attested
        # Al-Dhahabi names only a few teachers and students, so his silence does not rule out a prolific namesake.
        rivals = [other for other in left if other is not person]
        if not person.is_plainly_called(name) and any(other.is_plainly_called(name) for other in rivals):
            return None
        if sides == 2:
            rivals = [other for other in rivals if other.prominence > person.prominence or not other.students]
        return None if any(other.prominence >= person.prominence for other in rivals) else person
