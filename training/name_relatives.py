"""Makes relatives and namesakes of two characters of a novel, by renaming them.

Few novels have a father and a son who could be confused, and each has many pairs of people who meet as those would.
"""

import random
import re
from collections import Counter, defaultdict
from pathlib import Path

import programs
from choosing import Example
from name_examples import Text, answered, is_full, usual

VARIANTS = 6
FEWEST_USES = 12
NAMESAKES = 0.04  # Two who share a first name are far rarer than relatives.
TITLED = re.compile(r"(Mr|Mrs|Miss)\.? (\w+)")

Forms = dict[str, Counter[str]]  # Each person's names.
Variant = tuple[list[str], set[str]]  # A name for each use, and the people to ask about.


def names_of(novel: Text) -> list[str]:
    return [use[1] for use in novel.found["uses"]]


def forms_of(novel: Text) -> Forms:
    forms: Forms = defaultdict(Counter)
    for name, who in zip(names_of(novel), novel.who, strict=True):
        if who:
            forms[who][name] += 1
    return forms


def parts_of(forms: Counter[str]) -> tuple[str, str, str]:
    """Someone's usual title, surname and first name. Each may be empty."""
    names = [name for name, _ in forms.most_common()]
    title, surname = next((match.groups() for name in names if (match := TITLED.fullmatch(name))), ("", ""))
    return title, surname, next((name for name in names if name.isalpha() and name != surname), "")


def relatives(novel: Text, forms: Forms, rng: random.Random) -> Variant | None:
    """One person keeps a single short name, and another's full name has its word."""
    one, other = rng.sample(sorted(forms), 2)
    short = forms[one].most_common(1)[0][0]
    title, surname, first = parts_of(forms[other])
    if forms[one][short] < FEWEST_USES or not title:
        return None
    if (titled := TITLED.fullmatch(short)) and first and (titled[1] == "Mr") == (title == "Mr"):
        full = f"{first} {titled[2]}"
        usual_name = rng.choice([first, first, f"{titled[1]} {full}"])
    elif short.isalpha() and forms[other].total() < forms[one].total() and rng.random() < NAMESAKES:
        full, usual_name = f"{short} {surname}", f"{title} {surname}"
    else:
        return None
    names, own = names_of(novel), [at for at, who in enumerate(novel.who) if who == other]
    for at, who in enumerate(novel.who):
        names[at] = short if who == one else usual_name if who == other else names[at]
    for at in rng.sample(own, max(1, round(len(own) * rng.choice([0, 0.05, 0.2])))):
        names[at] = full
    return names, {one, other}


def siblings(novel: Text, forms: Forms, rng: random.Random) -> Variant | None:
    """Two people get one surname. The elder is "Miss Lowell", and the younger "Miss Ann" or "Miss Ann Lowell"."""
    elder, younger = rng.sample(sorted(forms), 2)
    (title, surname, _), (own_title, own_surname, first) = parts_of(forms[elder]), parts_of(forms[younger])
    fewest = min(forms[elder].total(), forms[younger].total())
    if not (title and first) or title != own_title or title == "Mrs" or surname == own_surname or fewest < FEWEST_USES:
        return None
    styles = [f"{title} {first} {surname}"] * 2 + [rng.choice([first, f"{first} {surname}", f"{title} {first}"])]
    names, elder_is_unnamed = names_of(novel), rng.random() < 0.5
    for at, (name, who) in enumerate(zip(names, novel.who, strict=True)):
        if who == younger:
            names[at] = name.replace(own_surname, surname) if is_full(name) or name == first else rng.choice(styles)
        elif who == elder and elder_is_unnamed and is_full(name):
            names[at] = f"{title} {surname}"
    return names, {elder, younger}


def without_full_names(novel: Text, forms: Forms) -> Variant:
    """Only the talk and the scenes then show that "Ann" is "Miss Lowell"."""
    short = {who: name for who, own in forms.items() for name, _ in reversed(own.most_common()) if not is_full(name)}
    pairs = zip(names_of(novel), novel.who, strict=True)
    return [short[who] if who in short and is_full(name) else name for name, who in pairs], set(short)


def variants_of(novel: Text, rng: random.Random) -> list[tuple[str, Variant]]:
    forms = forms_of(novel)
    made = [("relatives", without_full_names(novel, forms))]
    for make in (relatives, siblings):
        pairs = {frozenset(found[1]): found for _ in range(100 * VARIANTS) if (found := make(novel, forms, rng))}
        made += [(make.__name__, found) for found in list(pairs.values())[:VARIANTS]]
    return made


def of_relatives(command: list[Path], novels: list[Text]) -> list[Example]:
    rng = random.Random(0)
    made = [variants_of(novel, rng) for novel in novels]
    jobs = (
        {"text": novel.content, "variants": [names for _, (names, _) in own]}
        for novel, own in zip(novels, made, strict=True)
    )
    examples = []
    for novel, own, answers in zip(novels, made, programs.answers(command, jobs), strict=True):
        for (source, (_, people)), questions in zip(own, answers, strict=True):
            asked = [question for question in questions if usual(novel.who, question["uses"]) in people]
            for _, example in answered(asked, novel.who, source):
                example.weight, example.held_out = example.weight / 2, novel.held_out
                examples.append(example)
    return examples
