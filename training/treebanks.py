"""Reads EWT (with Universal NER and PropBank) and GUM."""

import re
from collections.abc import Iterator
from pathlib import Path

import conllu
import labels
import numpy as np
import roles

from text import HEAD_ZERO, Span, Text


def tree_text(source: str, trees: list[conllu.Tree], frames: list[roles.Propositions], held_out: bool) -> Text:
    text = Text.of(source, [[word.form for word in tree] for tree in trees], held_out)
    links: list[tuple[int, int, int]] = []
    for start, tree, propositions in zip(text.starts, trees, frames, strict=False):
        for at, word in enumerate(tree):
            text["word_class"][start + at] = labels.WORD_CLASSES.index(word.word_class)
            text["form"][start + at] = labels.FORMS.index(word.tag) if word.tag in labels.FORMS else 0
            text["head"][start + at] = HEAD_ZERO + (word.head - at if word.head >= 0 else 0)
            text["relation"][start + at] = labels.relation_index(word.relation)
            if word.lemma != "_" and "Typo=Yes" not in word.features:
                text.lemmas[start + at] = word.form if word.word_class == "PROPN" else word.lemma
        found, complete = roles.derive(tree, propositions)
        links += [(start + verb, start + participant, role) for verb, participant, role in found]
        text["roles_known"][[start + verb for verb in complete]] = 1
    text.roles = np.array(links, np.int16).reshape(-1, 3)
    return text


def name_index(tag: str) -> int:
    return labels.NAME_TAGS.index(tag) if tag in labels.NAME_TAGS else 0


def ewt(data: Path, split: str) -> Iterator[Text]:
    release = "ewt-2022-prerelease" if split == "train" else "ewt"
    names = {}
    for block in (data / f"uner/{release}/en_ewt-ud-{split}.iob2").read_text().split("# newdoc id = ")[1:]:
        rows = [line.split("\t") for line in block.split("\n")]
        names[rows[0][0]] = [name_index(row[2]) for row in rows if row[0].isdigit()]
    for name, trees in conllu.documents(data / f"ud-ewt/en_ewt-ud-{split}.conllu"):
        genre, stem = name.split("-", 1)
        path = data / f"propbank-ewt/ewt/{genre}/00/{stem}.xml.gold_skel"
        frames = roles.read_propbank(path) if path.exists() else []
        lengths = [block.count("\n") + 1 for block in path.read_text().strip().split("\n\n")] if frames else []
        # The two releases split a few sentences differently.
        usable = [
            frames[at] if len(frames) == len(trees) and lengths[at] == len(tree) else {}
            for at, tree in enumerate(trees)
        ]
        text = tree_text("ewt", trees, usable, held_out=split != "train")
        if len(names.get(name, [])) == len(text.words):
            text["name"][:] = names[name]
        yield text


def gum_mentions(words: list[conllu.Word]) -> Iterator[Span]:
    opened: list[tuple[int, int, str]] = []
    for at, word in enumerate(words):
        entity = re.search(r"Entity=([^|]*)", word.misc)
        for match in re.finditer(r"\((\d+)-([a-z]+)[^()]*(\))?|(\d+)\)", entity[1] if entity else ""):
            if match[1]:
                opened.append((int(match[1]), at, match[2]))
            if match[3] or match[4]:
                cluster = int(match[1] or match[4])
                same = [position for position, mention in enumerate(opened) if mention[0] == cluster]
                if same:
                    _, start, kind = opened.pop(same[-1])
                    if kind in labels.MENTION_TYPES:
                        yield Span(start, at + 1, labels.MENTION_TYPES.index(kind), cluster)


def gum(data: Path) -> Iterator[Text]:
    for path in sorted((data / "gum/train").glob("*.conllu")):
        for _, trees in conllu.documents(path):
            text = tree_text("gum", trees, [{} for _ in trees], held_out=False)
            text["mention"][:] = 0
            text.spans = list(gum_mentions([word for tree in trees for word in tree]))
            if not re.search(r"speakerCount = [01]\n", path.read_text()):
                # Who "I" and "you" are depends on speaker labels that the text does not show.
                hidden = {"i", "me", "my", "you", "your", "we", "us", "our"}
                text.spans = [
                    span._replace(cluster=labels.UNKNOWN) if text.words[span.start].lower() in hidden else span
                    for span in text.spans
                ]
            yield text
