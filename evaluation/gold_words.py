"""The measures that start from a corpus's own words: EWT's trees and roles, LitBank's coreference and speakers."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from cluster_measures import Clustering, b_cubed, ceaf, mean_f1, muc
from intervals import f1, report, share

sys.path.append(str(Path(__file__).parent.parent / "training"))
import conllu
import labels
import litbank
import numpy as np
import treebanks
from anchoring import head_word
from text import HEAD_ZERO, Span, Text

OPENING, CLOSING = {"“", "‘", '"', "'"}, {"”", "’", '"', "'"}


def interpret(command: list[Any], texts: list[dict[str, Any]]) -> list[dict[str, Any]]:
    lines = "".join(json.dumps(text) + "\n" for text in texts)
    output = subprocess.run(command, input=lines, stdout=subprocess.PIPE, text=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def syntax(command: list[Any], data: Path, split: str) -> None:
    """LAS counts punctuation and ignores subtypes of relations, as the CoNLL 2018 scorer does."""
    documents = [trees for _, trees in conllu.documents(data / f"ud-ewt/en_ewt-ud-{split}.conllu")]
    inputs = [{"paragraphs": [[[word.form for word in tree] for tree in trees]]} for trees in documents]
    texts, outputs, arcs = list(treebanks.ewt(data, split)), interpret(command, inputs), []
    for text, output in zip(texts, outputs, strict=True):
        gold = [labels.RELATIONS[relation].split(":")[0] for relation in text["relation"]]
        right = (text.heads() == output["heads"]) & (np.array(gold) == [r.split(":")[0] for r in output["relations"]])
        arcs.append([right.sum(), len(right)])
    report(f"LAS, EWT {split}", arcs, share)
    for name, results in (("syntax", outputs), ("tagger", interpret([*command, "tagger"], inputs))):
        counts = []
        for text, output in zip(texts, results, strict=True):
            # The tagger labels whole names, so only words that can head a phrase are judged.
            heads = ~np.isin(text["relation"], [labels.RELATIONS.index(r) for r in ("flat", "compound", "nmod:desc")])
            ours, theirs = (
                {tuple(link) for link in links if text["roles_known"][link[0]] > 0 and heads[link[1]]}
                for links in (text.roles.tolist(), output["arguments"])
            )
            counts.append([len(ours & theirs), len(theirs), len(ours)])
        report(f"roles F1 of all participants, EWT {split}, --roles {name}", counts, f1)


def paragraphs(sentences: list[list[str]]) -> list[list[list[str]]]:
    """LitBank has lost its paragraphs. Here one starts after speech that ends a sentence, and where speech
    follows a sentence with none."""
    result: list[list[list[str]]] = []
    quoted = False
    for before, sentence in zip([["."], *sentences], sentences, strict=False):
        opens = sentence[0] in OPENING and not quoted and not {"”", '"', "’"} & set(before)
        if not result or (before[-1] in CLOSING and not quoted) or opens or (quoted and sentence[0] == "“"):
            result.append([])
        result[-1].append(sentence)
        for word in sentence:
            quoted = {"“": True, "”": False, '"': not quoted}.get(word, quoted)
    return result


def mention_heads(book: litbank.Book, output: dict[str, Any]) -> list[int]:
    tree = Text.of("litbank", book.sentences)
    tree["head"][:] = np.array(output["heads"]) - np.arange(len(tree.words)) + HEAD_ZERO
    tree["relation"][:] = [labels.RELATIONS.index(relation) for relation in output["relations"]]
    tree["name"][:] = output["names"]
    return [head_word(Span(mention.start, mention.end), tree) for mention in book.mentions]


def coreference_counts(book: litbank.Book, heads: list[int], output: dict[str, Any], given: bool) -> list[float]:
    """Mentions match by their head words. Of two gold mentions with one head the shorter has it."""
    gold: Clustering = {at: mention.entity for at, mention in enumerate(book.mentions)}
    by_length = sorted(range(len(heads)), key=lambda at: book.mentions[at].start - book.mentions[at].end)
    owner = {heads[at]: at for at in by_length}
    found: dict[Any, Any] = {at: ("alone", at) for at in gold} if given else {}
    found |= {owner.get(head, ("extra", head)): cluster for head, cluster in output["mentions"]}
    return [count for measure in (muc, b_cubed, ceaf) for count in measure(gold, found)]


def speaker_counts(book: litbank.Book, output: dict[str, Any]) -> list[float]:
    """A gold quotation that is missed or has no speaker is a cluster of its own."""
    gold: dict[Any, Any] = {start: speaker for start, _, speaker in book.quotes}
    found: dict[Any, Any] = {}
    for start, end, _ in book.quotes:
        speakers = [speaker for first, last, speaker in output["speeches"] if first <= (start + end) // 2 < last]
        found[start] = speakers[0] if speakers and speakers[0] >= 0 else ("alone", start)
    return b_cubed(gold, found)


def novels(command: list[Any], data: Path, split: str) -> None:
    books = list(litbank.books(data, split))
    inputs: list[dict[str, Any]] = [{"paragraphs": paragraphs(book.sentences)} for book in books]
    predicted = interpret(command, inputs)
    heads = [mention_heads(book, output) for book, output in zip(books, predicted, strict=True)]
    given = interpret(command, [text | {"mentions": sorted(set(h))} for text, h in zip(inputs, heads, strict=True)])
    for name, outputs in (("gold", given), ("predicted", predicted)):
        counts = [coreference_counts(*row, given=name == "gold") for row in zip(books, heads, outputs, strict=True)]
        report(f"coreference CoNLL F1, LitBank {split}, {name} mentions", counts, mean_f1)
    counts = [speaker_counts(book, output) for book, output in zip(books, predicted, strict=True) if book.quotes]
    report(f"speakers B³, LitBank {split}", counts, mean_f1)
