"""Open English WordNet as a source of rare words in context."""

import random
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from text import Text

# A and B are people, and the part in braces is the verb. The second list is for verbs that take no object.
TRANSITIVE = [
    "A {past} B .",
    "A {present} B .",
    "A {present} B and walks away .",
    "A was {participle} by B last week .",
    "A , who {past} B , spoke on Monday .",
    "A did n't {base} B .",
    "A accused B of {gerund} C .",
    "A urged B to {base} C .",
    "A promised B to {base} the others .",
    "After {gerund} B , A left .",
    "A and C {past} the plan .",
    "A got {participle} again .",
    "A {past} him , and B {past} her .",
]
INTRANSITIVE = [
    "A {past} .",
    "A {present} .",
    "A {present} at B .",
    "A never {past} .",
    "A turns , {gerund} .",
    "A and B {base} together .",
    "“ Yes , ” {past} A .",
    "A made B {base} .",
]
SENTENCES_PER_VERB = 6


@cache
def load(data: Path, pattern: str) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for path in sorted((data / "oewn").glob(pattern)):
        merged |= yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)
    return merged


def verbs(data: Path) -> dict[str, Any]:
    entries = load(data, "entries-*.yaml")
    return {word: entry["v"] for word, entry in entries.items() if "v" in entry and re.fullmatch("[a-z]+", word)}


def examples(data: Path) -> list[str]:
    """The example sentences of verbs, and those of adjectives that are whole sentences."""
    found = []
    for pattern, fewest_words in (("verb.*.yaml", 3), ("adj.all.yaml", 8)):
        for synset in load(data, pattern).values():
            texts = [e for e in synset.get("example", []) if isinstance(e, str) and len(e.split()) >= fewest_words]
            found += [text[0].upper() + text[1:] + "." * text[-1].isalnum() for text in texts]
    return found


def inflections(verb: str, irregular: list[str]) -> dict[str, str]:
    stem = verb[:-1] + "i" if re.search("[^aeiou]y$", verb) else verb
    pasts = [form for form in irregular if not form.endswith(("ing", "s"))] or [stem.removesuffix("e") + "ed"]
    pasts.sort(key=lambda form: form.endswith(("n", "ne")))
    gerunds = [form for form in irregular if form.endswith("ing")]
    return {
        "base": verb,
        "present": stem + "es" if stem != verb or verb.endswith(("s", "sh", "ch", "x", "z", "o")) else verb + "s",
        "past": pasts[0],
        "participle": pasts[-1],
        "gerund": gerunds[0] if gerunds else re.sub("(?<=[^eoy])e$", "", verb) + "ing",
    }


def made_up_sentences(data: Path, first_names: list[str], surnames: list[str]) -> Iterator[Text]:
    """Short sentences that show every verb with its lemma."""
    rng = random.Random(0)

    def person() -> list[str]:
        first, last = rng.choice(first_names), rng.choice(surnames)
        return rng.choice([[first], [last], [first, last], [first, last]])

    for verb, entry in verbs(data).items():
        forms = inflections(verb, entry.get("form", []))
        takes_object = [frame.startswith("vt") for sense in entry["sense"] for frame in sense.get("subcat", [])]
        for _ in range(SENTENCES_PER_VERB):
            template = rng.choice(TRANSITIVE if rng.choice(takes_object or [True]) else INTRANSITIVE)
            slots = template.format(**forms).split()
            words = [word for slot in slots for word in (person() if slot in ("A", "B", "C") else [slot])]
            text = Text.of("made-up", [words])
            text.lemmas = {at: verb for at, word in enumerate(words) if word in forms.values()}
            yield text
