"""Learns which sentences of an article are boilerplate, and prints src/read/boilerplate/weights.inc.

    python boilerplate.py SHARED DATA --sentences PROGRAM > weights.inc

A linear model scores a sentence's wording, and boosted trees weigh that with its other evidence, as in
src/read/boilerplate/scorer.cpp. boilerplate_examples/labels.jsonl has the model-labelled paragraphs of PolNeAR's and
Wikinews's articles, by the definition in evaluation/boilerplate.py.
"""

import argparse
import json
import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from boilerplate_texts import EXAMPLES, FOLDS, REASONS, Text, articles, news, prose
from scipy import sparse, special
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression

OWN = -1
CUES_KEPT = 4000
LEAST_OUTLETS = 4
PLAIN_ONE_IN = 6  # Of the sentences that nothing speaks against, the trees see only some.


class Sentences:
    """What connote-sentences finds in the texts, a row for each sentence."""

    def __init__(self, program: Path, texts: list[Text]) -> None:
        lines = "".join(json.dumps([text.outlet, text.text]) + "\n" for text in texts).encode()
        with tempfile.TemporaryDirectory() as name:
            sizes = subprocess.run([program, name], input=lines, capture_output=True, check=True).stdout
            repetition, form, stretches = map(int, sizes.split())
            self.names = Path(name, "names").read_bytes().lower().decode().split("\n")[:-1]
            cues = np.fromfile(Path(name, "cues"), "i4,f4")
            rows = np.fromfile(Path(name, "sentences"), "f4").reshape(-1, 5 + repetition + form + 2 * stretches)
        self.text, self.start, self.end, self.tokens, counts = rows[:, :5].T.astype(int)
        self.cues = sparse.csr_array((cues["f1"].copy(), cues["f0"].copy(), np.r_[0, counts.cumsum()].astype("i4")))
        self.evidence = rows[:, 5 : -2 * stretches]
        firsts = np.searchsorted(self.text, np.arange(len(texts) + 1))
        self.stretches = rows[:, -2 * stretches :].astype("i4") + firsts[self.text, None].astype("i4")
        self.fold = np.array([text.fold for text in texts])[self.text]
        self.is_listed = np.array([text.is_list for text in texts])[self.text]
        self.outlet = np.unique([text.outlet for text in texts], return_inverse=True)[1][self.text]
        self.reason = np.full(len(rows), OWN)
        for text, first, last in zip(texts, firsts, firsts[1:], strict=False):
            middles = (self.start[first:last] + self.end[first:last]) // 2
            for start, end, reason in text.spans:
                self.reason[first:last][(start <= middles) & (middles < end)] = reason

    def inputs(self, wording: np.ndarray) -> np.ndarray:
        tokens, sums = (np.r_[0, np.cumsum(self.tokens * each)] for each in (1, special.expit(wording)))
        begin, end = self.stretches[:, ::2], self.stretches[:, 1::2]
        chances = np.where(begin < end, (sums[end] - sums[begin]) / np.maximum(tokens[end] - tokens[begin], 1), -1)
        return np.c_[self.evidence, chances.astype("f4")]


def names_in(texts: list[Text]) -> set[str]:
    """No cue has one, so that whom a sentence is about never decides whether it stays."""
    words = Counter(re.findall(r"(?<=[a-z,.] )[A-Za-z]+", " ".join(text.text for text in texts if text.is_real)))
    names = {word.lower() for word, count in words.items() if count > 9 * words[word.lower()]}
    return names - set(re.findall("[a-z]+", (EXAMPLES / "written.txt").read_text(encoding="utf-8").lower()))


class Wording:
    def __init__(self, sentences: Sentences, barred: set[str]) -> None:
        cues, is_out = sentences.cues, sentences.reason != OWN
        # A sentence that is printed again and again counts once for each outlet. A standing note has no wording.
        marks = cues @ np.random.default_rng(0).random(cues.shape[1])
        _, rows = np.unique(np.where(is_out, marks + sentences.outlet, marks), return_index=True)
        rows = rows[sentences.reason[rows] != REASONS.index("repeated")]
        outlets = sparse.csr_array((np.ones(len(rows), "f4"), (sentences.outlet[rows], rows)), (len(is_out),) * 2)
        spread = np.bincount((outlets @ cues).indices, minlength=cues.shape[1])
        common = np.flatnonzero(spread >= LEAST_OUTLETS)
        common = common[[barred.isdisjoint(sentences.names[cue].split("\t")[1:]) for cue in common]]
        telling = np.abs(self.fit(cues[rows][:, common], is_out[rows]).coef_[0]) * np.log1p(spread[common])
        self.kept = common[np.sort(np.argsort(-telling)[:CUES_KEPT])]
        cues = cues[:, self.kept]
        whole = self.fit(cues[rows], is_out[rows])
        reasons = LogisticRegression().fit(cues[rows[is_out[rows]]], sentences.reason[rows[is_out[rows]]])
        self.weights = np.rint(100 * np.r_[whole.coef_, reasons.coef_]).astype(int)
        self.biases = np.rint(100 * np.r_[whole.intercept_, reasons.intercept_]).astype(int)
        # The trees learn from the scores of articles and patterns that the model has not seen.
        self.scores = np.zeros(len(is_out))
        for fold in range(FOLDS):
            others, own = rows[sentences.fold[rows] != fold], sentences.fold == fold
            self.scores[own] = self.fit(cues[others], is_out[others]).decision_function(cues[own])

    @staticmethod
    def fit(cues: sparse.csr_array, is_out: np.ndarray) -> LogisticRegression:
        return LogisticRegression(C=4, solver="liblinear", tol=0.005).fit(cues, is_out)


def fit_trees(sentences: Sentences, wording: Wording) -> HistGradientBoostingClassifier:
    inputs, is_out = sentences.inputs(wording.scores), sentences.reason != OWN
    is_plain = ~is_out & (wording.scores < -4) & (inputs[:, 0] == 0)
    rows = ~sentences.is_listed & (~is_plain | (np.arange(len(inputs)) % PLAIN_ONE_IN == 0))
    weights = np.where(is_plain, PLAIN_ONE_IN, 1) * np.sqrt(np.minimum(sentences.tokens, 60) / 20)
    rising = np.arange(inputs.shape[1]) >= sentences.evidence.shape[1]
    rising[:2] = True
    trees = HistGradientBoostingClassifier(
        max_iter=150,
        max_leaf_nodes=16,
        max_bins=63,
        max_features=0.3,
        l2_regularization=5,
        monotonic_cst=rising.astype(int),
        early_stopping=False,
        random_state=0,
    )
    return trees.fit(inputs[rows], is_out[rows], weights[rows])


def declarations(names: list[str], wording: Wording, trees: HistGradientBoostingClassifier) -> Iterator[str]:
    yield "// Written by training/boilerplate.py."
    yield f"constexpr std::size_t kInputs = {trees.n_features_in_};"
    yield f"constexpr Scores kBiases = {{{', '.join(map(str, wording.biases))}}};"
    yield "constexpr CueWeights kCues[] = {"
    for name, weights in sorted(zip((names[cue] for cue in wording.kept), wording.weights.T.tolist(), strict=True)):
        kind, *terms = name.split("\t")
        quoted = ",".join(json.dumps(term, ensure_ascii=False).replace("??", r"?\?") for term in terms)
        yield f"{{'{kind}',{quoted},{{{','.join(map(str, weights))}}}}},"
    yield "};"
    # scikit-learn has no public view of these trees. It stores each depth first, the lower child first.
    tables = [predictors[0].nodes for predictors in trees._predictors]
    yield f"constexpr float kPrior = {trees._baseline_prediction.item():.4f}F;"
    roots = np.cumsum([0, *map(len, tables[:-1])])
    yield f"constexpr std::uint16_t kRoots[] = {{{','.join(map(str, roots))}}};"
    yield "constexpr Node kNodes[] = {"
    for nodes in tables:
        yield "".join(
            f"{{0,0,{node['value']:.4f}F}},"
            if node["is_leaf"]
            else f"{{{node['feature_idx']},{node['right'] - at},{np.float32(node['num_threshold'])!s}F}},"
            for at, node in enumerate(nodes)
        )
    yield "};"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("shared", "data"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--sentences", type=Path, required=True, help="the connote-sentences program")
    arguments = parser.parse_args()
    texts = [*news(articles(arguments.shared)), *prose(arguments.data)]
    sentences = Sentences(arguments.sentences, texts)
    wording = Wording(sentences, names_in(texts))
    print("\n".join(declarations(sentences.names, wording, fit_trees(sentences, wording))))


if __name__ == "__main__":
    main()
