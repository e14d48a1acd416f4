"""The measures that start from a corpus's own words: EWT's trees and roles, LitBank's coreference and speakers."""

import json
import re
import subprocess
import sys
from itertools import accumulate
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
TAGS = {"said", "asked", "cried", "exclaimed", "replied", "demanded", "inquired", "gasped", "shouted"}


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


def guessed_starts(sentences: list[list[str]]) -> list[bool]:
    """A paragraph starts after speech that ends a sentence, and where speech follows a whole sentence."""
    starts, quoted = [], False
    for before, sentence in zip([["."], *sentences], sentences, strict=False):
        opens = sentence[0] in OPENING and (not quoted or sentence[0] == "“")
        starts.append(
            (before[-1] in CLOSING and not quoted) or (opens and before[-1] == "." and not CLOSING & set(before))
        )
        for word in sentence:
            quoted = {"“": True, "”": False, '"': not quoted}.get(word, quoted)
    return starts


def true_starts(sentences: list[list[str]], original: Path) -> list[bool]:
    """Finds each sentence in the whole book by its letters."""
    parts = [re.sub(r"[\W_]", "", part) for part in re.split(r"\n\s*\n", original.read_text(errors="replace"))]
    letters, offsets = "".join(parts), set(accumulate(map(len, parts)))
    keys = [re.sub(r"[\W_]", "", "".join(sentence)) for sentence in sentences]
    longest = max(range(len(keys)), key=lambda at: len(keys[at]) * (keys[at] in letters))
    cursor, starts = max(0, letters.find(keys[longest]) - sum(map(len, keys[:longest])) - 20), []
    for key in keys:
        found = letters.find(key[:40], cursor, cursor + 400)
        starts.append(bool(key) and found in offsets)
        cursor = max(found, cursor) + len(key) - 5 * (found < 0)
    return starts


def face_marks(paragraph: list[list[str]]) -> list[list[str]]:
    """Gives straight single marks the direction that their spacing showed before the words were split."""
    faced, before, quoted = [list(sentence) for sentence in paragraph], ".", False
    for sentence in faced:
        for at, word in enumerate(sentence):
            if word == "'" and not before[-1].isalnum():
                sentence[at], quoted = "’" if quoted else "‘", not quoted
            before = word
    return faced


def paragraphs(book: litbank.Book, originals: Path | None) -> list[list[list[str]]]:
    """LitBank's labelled texts have lost their paragraphs, and part a question from its "he asked"."""
    sentences: list[list[str]] = []
    for sentence in book.sentences:
        after_cry = sentences and sentences[-1][-1] in CLOSING and "".join(sentences[-1][-2:-1]) in ("?", "!")
        if after_cry and (sentence[0].islower() or TAGS & set(sentence[:4])) and sentence[0] not in OPENING:
            sentences[-1] = sentences[-1] + sentence
        else:
            sentences.append(sentence)
    starts = true_starts(sentences, originals / f"{book.name}.txt") if originals else guessed_starts(sentences)
    result: list[list[list[str]]] = []
    for sentence, starts_paragraph in zip(sentences, starts, strict=True):
        if starts_paragraph or not result:
            result.append([])
        result[-1].append(sentence)
    return [face_marks(paragraph) for paragraph in result]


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


def novels(command: list[Any], data: Path, split: str, originals: Path | None) -> None:
    books = list(litbank.books(data, split))
    inputs: list[dict[str, Any]] = [{"paragraphs": paragraphs(book, originals)} for book in books]
    predicted = interpret(command, inputs)
    heads = [mention_heads(book, output) for book, output in zip(books, predicted, strict=True)]
    given = interpret(command, [text | {"mentions": sorted(set(h))} for text, h in zip(inputs, heads, strict=True)])
    for name, outputs in (("gold", given), ("predicted", predicted)):
        counts = [coreference_counts(*row, given=name == "gold") for row in zip(books, heads, outputs, strict=True)]
        report(f"coreference CoNLL F1, LitBank {split}, {name} mentions", counts, mean_f1)
    counts = [speaker_counts(book, output) for book, output in zip(books, predicted, strict=True) if book.quotes]
    report(f"speakers B³, LitBank {split}", counts, mean_f1)
