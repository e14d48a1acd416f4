"""Makes relatives and namesakes of two characters of a novel, by renaming them.

Few novels have a father and a son who could be confused, and each has many pairs of people who meet as those would.
"""

import random
import re
from collections import Counter, defaultdict
from pathlib import Path

import programs
from name_examples import Example, Text, answered, usual

VARIANTS = 14
FEWEST_USES = 12
NAMESAKES = 0.04  # Two who share a first name are far rarer than relatives.
TITLED = re.compile(r"(Mr|Mrs|Miss)\.? (\w+)")


def variant(novel: Text, rng: random.Random) -> tuple[list[str], set[str]] | None:
    """One person keeps a single short name, and another's full name has its word."""
    names = [use[1] for use in novel.found["uses"]]
    forms: dict[str, Counter[str]] = defaultdict(Counter)
    for name, who in zip(names, novel.who, strict=True):
        if who:
            forms[who][name] += 1
    one, other = rng.sample(sorted(forms), 2)
    short = forms[one].most_common(1)[0][0]
    titles = [match for name in forms[other] if (match := TITLED.fullmatch(name))]
    firsts = [name for name, _ in forms[other].most_common() if name.isalpha() and all(name != m[2] for m in titles)]
    if forms[one][short] < FEWEST_USES or not titles:
        return None
    title, surname = titles[0].groups()
    if (titled := TITLED.fullmatch(short)) and firsts and (titled[1] == "Mr") == (title == "Mr"):
        full = f"{firsts[0]} {titled[2]}"
        usual_name = rng.choice([firsts[0], firsts[0], f"{titled[1]} {full}"])
    elif short.isalpha() and forms[other].total() < forms[one].total() and rng.random() < NAMESAKES:
        full, usual_name = f"{short} {surname}", titles[0][0]
    else:
        return None
    own = [at for at, who in enumerate(novel.who) if who == other]
    for at, who in enumerate(novel.who):
        names[at] = short if who == one else usual_name if who == other else names[at]
    for at in rng.sample(own, max(1, round(len(own) * rng.choice([0, 0.05, 0.2])))):
        names[at] = full
    return names, {one, other}


def of_relatives(command: list[Path], novels: list[Text]) -> list[Example]:
    rng = random.Random(0)
    made = [[found for _ in range(40 * VARIANTS) if (found := variant(novel, rng))][:VARIANTS] for novel in novels]
    jobs = (
        {"text": novel.content, "variants": [names for names, _ in own]}
        for novel, own in zip(novels, made, strict=True)
    )
    examples = []
    for novel, own, answers in zip(novels, made, programs.answers(command, jobs), strict=True):
        for (_, pair), questions in zip(own, answers, strict=True):
            asked = [question for question in questions if usual(novel.who, question["uses"]) in pair]
            for _, example in answered(asked, novel.who, "relatives"):
                example.weight, example.held_out = example.weight / 2, novel.held_out
                examples.append(example)
    return examples
