"""Finds the head words of labelled spans."""

import labels
import numpy as np

from text import Span, Text

CC, CONJ, COP, PUNCT = (labels.RELATIONS.index(name) for name in ("cc", "conj", "cop", "punct"))
NOUN = labels.WORD_CLASSES.index("NOUN")


def head_word(span: Span, tree: Text) -> int:
    """The top of a span. A coordination is headed by its "and", which sets it apart from its first member."""
    heads, relations, words = tree.heads(), tree["relation"], range(span.start, span.end)
    tops = [at for at in words if heads[at] not in words or heads[at] == at] or [span.start]
    top = max(tops, key=lambda at: (relations[at] != PUNCT, sum(heads[word] == at for word in words), at))
    members = [at for at in words if heads[at] == top and relations[at] == CONJ]
    joiners = [at for at in words if relations[at] == CC and heads[at] in members and tree["name"][at] <= 0]
    return joiners[-1] if joiners and span.sentiment < 0 else top


def anchor(text: Text, guess: Text) -> None:
    """Moves the labels of spans onto their head words. Where two share a head the shorter one has it."""
    tree = guess
    if text["head"].min() >= 0:
        tree["head"][:], tree["relation"][:] = text["head"], text["relation"]
    predicates = set(tree.heads()[tree["relation"] == COP].tolist())
    for span in sorted(text.spans, key=lambda span: span.start - span.end):
        if span.end > span.start:
            at = head_word(span, tree)
            text["mention"][at] = span.type
            # The corpora disagree on whether "a doctor" in "she is a doctor" is a mention of her.
            is_predicate = at in predicates and tree["word_class"][at] == NOUN and span.cluster >= 0
            text["cluster"][at] = 10000 + at if is_predicate else span.cluster
            if span.sentiment >= 0:
                text.labels[-3:, at] = 100 * (np.arange(3) == span.sentiment)
    text.spans = []
