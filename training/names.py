"""Learns which names are one person's, and which names are people's, and writes the weights that connote compiles in.

    python names.py SHARED DATA ORIGINALS MODEL --names PROGRAM

The resolver is asked with its present weights, and learns from the questions that those lead it to. So build
connote-names and run this again, two or three times in all, after a change to the evidence.
"""

import argparse
import math
import random
from pathlib import Path

import name_examples as examples
import numpy as np
from choosing import Example, learn
from name_relatives import of_relatives


def type_examples(novels: list[examples.Text]) -> list[Example]:
    """A few mentions of a name stand for a shorter text."""
    rng, found = random.Random(0), []
    for novel in novels:
        for name, evidence in novel.found["types"]:
            who = novel.people.get(examples.key_of(name))
            for count in {2, 4, 10, len(evidence)} if who else ():
                if 2 <= count <= len(evidence):
                    mean = [*np.mean(rng.sample(evidence, count), 0)[:-1], math.log(min(count, 50)) / 3]
                    found.append(Example("novels", [mean], [who != examples.NO_PERSON], held_out=novel.held_out))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("shared", "data", "originals", "model"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--names", type=Path, required=True, help="the connote-names program")
    parser.add_argument("--all", action="store_true", help="hold out no novel from the names of one document")
    arguments = parser.parse_args()
    command = [arguments.names, arguments.model]
    novels = examples.novels(command, arguments.data, arguments.originals)
    articles = examples.articles(command, arguments.shared)
    learn(type_examples(novels), 4, "annotate/type_weights.inc", margin=0)
    documents = examples.of_documents([*novels, *articles, *examples.written(command)])
    documents += of_relatives(command, novels)
    for example in documents if arguments.all else ():
        example.held_out = False
    learn(documents, 32, "people/document_weights.inc")
    learn(examples.of_corpora(command, novels, articles), 24, "people/corpus_weights.inc")


if __name__ == "__main__":
    main()
