"""Rewrites an excerpt word for word, so that no label can be learned from who a person is."""

import random
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate

import labels

from text import Array

PAIRS = """he/she himself/herself man/woman men/women boy/girl boys/girls father/mother fathers/mothers son/daughter
    sons/daughters brother/sister brothers/sisters husband/wife husbands/wives uncle/aunt nephew/niece king/queen
    prince/princess gentleman/lady gentlemen/ladies dad/mom daddy/mommy papa/mamma grandfather/grandmother
    grandson/granddaughter boyfriend/girlfriend actor/actress spokesman/spokeswoman chairman/chairwoman
    congressman/congresswoman businessman/businesswoman policeman/policewoman widower/widow duke/duchess
    emperor/empress landlord/landlady waiter/waitress male/female sir/madam mr./ms. mr/ms guy/girl lad/lass
    fellow/woman stepfather/stepmother"""
OPPOSITE = {a: b for pair in reversed(PAIRS.split()) for a, b in (pair.split("/"), pair.split("/")[::-1])}
OPPOSITE |= {"him": "her", "his": "her", "her": "him", "hers": "his", "mrs.": "mr.", "mrs": "mr"}
TITLES = {"Miss": "Mr.", "Lord": "Lady", "Lady": "Lord", "Sir": "Lady", "Madame": "Monsieur"}
PERSON_TAGS = (labels.NAME_TAGS.index("B-PER"), labels.NAME_TAGS.index("I-PER"))
POSSESSIVE = labels.FORMS.index("PRP$")
ADJECTIVE = labels.WORD_CLASSES.index("ADJ")


class Pool:
    """Draws names in proportion to the square root of their counts."""

    def __init__(self, counts: dict[str, int]) -> None:
        self.names = list(counts)
        self.weights = list(accumulate(count**0.5 for count in counts.values()))

    def draw(self) -> str:
        return random.choices(self.names, cum_weights=self.weights)[0]


class Swapper:
    def __init__(self, texts: Iterable[tuple[list[str], Array]], first_names: dict[str, tuple[int, int]]) -> None:
        """Draws on the names in some texts, each given as its words and their name tags."""
        first: Counter[str] = Counter()
        last: Counter[str] = Counter()
        for words, names in texts:
            for at in (names == PERSON_TAGS[1]).nonzero()[0]:
                first[words[at - 1]] += 1
                last[words[at]] += 1
        given = {name: counts for name, counts in first_names.items() if last[name] <= 2 * first[name] + 1}
        girls = {name: counts[0] for name, counts in given.items() if counts[0] > 9 * counts[1]}
        boys = {name: counts[1] for name, counts in given.items() if counts[1] > 9 * counts[0]}
        self.sex = dict.fromkeys(girls, 0) | dict.fromkeys(boys, 1)
        self.given = Pool(girls), Pool(boys)
        # The first names of public figures are drawn like surnames if the birth records lack them.
        self.other = Pool({n: c for n, c in (first + last).items() if n not in self.sex and self.is_name(n)})

    @staticmethod
    def is_name(word: str) -> bool:
        return len(word) > 1 and word[0].isupper() and not word.endswith(".") and word.lower() not in OPPOSITE

    def swap(self, words: list[str], names: Array, forms: Array, classes: Array, flip: bool) -> list[str]:
        """Gives every person another name, and with `flip` the other gender too."""
        renamed: dict[str, str] = {}
        result = []
        for word, name, form, word_class in zip(words, names.tolist(), forms.tolist(), classes.tolist(), strict=True):
            if word in TITLES:
                word = TITLES[word] if flip else word
            elif name in PERSON_TAGS and self.is_name(word):
                if word not in renamed:
                    renamed[word] = (self.given[self.sex[word] ^ flip] if word in self.sex else self.other).draw()
                word = renamed[word]
            elif flip and (folded := word.lower()) in OPPOSITE and (folded != "fellow" or word_class != ADJECTIVE):
                opposite = "his" if folded == "her" and form == POSSESSIVE else OPPOSITE[folded]
                opposite = random.choice(["ms.", "mrs.", "miss"]) if opposite == "ms." else opposite
                word = opposite.capitalize() if word[0].isupper() else opposite
            result.append(word)
        return result


def restyle(words: list[str], names: Array) -> list[str]:
    """Sometimes writes an excerpt as a screenplay, a headline or a chat would."""
    draw = random.random()
    if draw < 0.10:
        words = [
            w.upper() if n in PERSON_TAGS or random.random() < 0.03 else w for w, n in zip(words, names, strict=True)
        ]
    elif draw < 0.13:
        words = [word.lower() for word in words]
    elif draw < 0.15:
        words = [word.upper() for word in words]
    elif draw < 0.18:
        words = [word[0].upper() + word[1:] if len(word) > 2 else word for word in words]
    return ['"' if word in "“”" else word for word in words] if random.random() < 0.3 else words
