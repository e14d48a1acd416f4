"""Derives each verb's agents and patients from enhanced dependencies and PropBank."""

import re
from pathlib import Path

from conllu import Tree
from labels import AGENT, PATIENT

# For each predicate of a sentence, the first and last word of its numbered arguments.
Propositions = dict[int, dict[int, tuple[int, int]]]


def read_propbank(path: Path) -> list[Propositions]:
    sentences = []
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        rows = [line.split() for line in block.split("\n")]
        predicates = [position for position, row in enumerate(rows) if row[7] != "-"]
        propositions: Propositions = {}
        for column, predicate in enumerate(predicates, 8):
            cells = [row[column] if column < len(row) else "*" for row in rows]
            propositions[predicate] = {
                int(match[1]): (start, next(end for end in range(start, len(cells)) if ")" in cells[end]))
                for start, cell in enumerate(cells)
                if (match := re.match(r"\(ARG(\d)\*", cell))
            }
        sentences.append(propositions)
    return sentences


def children(tree: Tree, head: int, *relations: str) -> list[int]:
    return [at for at, word in enumerate(tree) if word.head == head and word.relation in relations]


def is_passive(tree: Tree, verb: int) -> bool:
    return "Voice=Pass" in tree[verb].features or bool(children(tree, verb, "aux:pass"))


def marked_links(tree: Tree, verb: int) -> tuple[set[tuple[int, int]], bool]:
    """The participants and roles that the treebank marks, and whether a subject is among them."""
    subject_role = PATIENT if is_passive(tree, verb) else AGENT
    links, has_subject = set(), False
    for at, word in enumerate(tree):
        for relation in (relation for head, relation in word.enhanced if head == verb):
            if "subj" in relation and "outer" not in relation:
                has_subject = True
                if relation.startswith("nsubj"):
                    links.add((at, subject_role))
            elif relation in ("obj", "iobj", "obl:agent"):
                links.add((at, AGENT if relation == "obl:agent" else PATIENT))
    return links, has_subject


def implied_subjects(tree: Tree, verb: int, arguments: dict[int, tuple[int, int]]) -> list[int]:
    """The heads of the first PropBank argument that lies outside the verb's own phrase."""

    def is_under(at: int, top: int) -> bool:
        return at == top or (at >= 0 and is_under(tree[at].head, top))

    for number, (first, last) in sorted(arguments.items()):
        tops = [at for at in range(first, last + 1) if not first <= tree[at].head <= last]
        nouns = [at for at in tops if tree[at].word_class in ("NOUN", "PROPN", "PRON")]
        if number <= 2 and nouns and not is_under(nouns[0], verb):
            return [nouns[0], *children(tree, nouns[0], "conj")]
    return []


def derive(tree: Tree, propositions: Propositions) -> tuple[list[tuple[int, int, int]], list[int]]:
    """The links of verb, participant and role, and the verbs whose links are complete."""
    links: list[tuple[int, int, int]] = []
    complete = []
    for verb in (at for at, word in enumerate(tree) if word.word_class == "VERB"):
        found, has_subject = marked_links(tree, verb)
        if not has_subject and verb in propositions and tree[verb].relation != "amod":
            role = PATIENT if is_passive(tree, verb) else AGENT
            found |= {(at, role) for at in implied_subjects(tree, verb, propositions[verb])}
        if has_subject or verb in propositions or tree[verb].relation in ("root", "amod", "case"):
            complete.append(verb)
        links += [(verb, at, role) for at, role in sorted(found)]
    return links, complete
