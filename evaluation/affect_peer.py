"""scikit-learn's TF-IDF with logistic regression, or ridge regression for numbers, over a grid of settings."""

import itertools
from collections.abc import Iterator
from typing import Any

import numpy as np
from affect_data import Task, Values
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import precision_recall_curve
from sklearn.pipeline import make_union

STRENGTHS = [0.1, 0.3, 1, 3, 10, 30]

# What a setting gives for the dev and test splits.
Predictions = dict[str, Values]


def vectorisers() -> dict[str, Any]:
    def words(longest: int) -> Any:
        return TfidfVectorizer(token_pattern=r"\w+|[^\w\s]", ngram_range=(1, longest), sublinear_tf=True)

    characters = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 5), min_df=2, sublinear_tf=True)
    return {"words": words(1), "word pairs": words(2), "word pairs and characters": make_union(words(2), characters)}


def one_label(task: Task, features: dict[str, Any], strength: float, weights: str | None) -> Predictions:
    model = LogisticRegression(C=strength, class_weight=weights, solver="newton-cg")
    model.fit(features["train"], task.splits["train"].targets.argmax(1))
    return {split: np.eye(len(task.names))[model.predict(features[split])] for split in ("dev", "test")}


def several_labels(task: Task, features: dict[str, Any], strength: float, weights: str | None) -> Predictions:
    """Each label gets the threshold with its best F1 on the dev split."""
    given: dict[str, list[Values]] = {"dev": [], "test": []}
    for label in range(len(task.names)):
        model = LogisticRegression(
            C=strength, class_weight=weights, solver="liblinear", dual=True, max_iter=1000, random_state=0
        )
        model.fit(features["train"], task.splits["train"].targets[:, label])
        scores = {split: model.decision_function(features[split]) for split in given}
        precision, recall, bars = precision_recall_curve(task.splits["dev"].targets[:, label], scores["dev"])
        bar = bars[np.argmax((precision * recall / (precision + recall + 1e-12))[:-1])]
        for split, columns in given.items():
            columns.append(scores[split] >= bar)
    return {split: np.array(columns, float).T for split, columns in given.items()}


def numbers(task: Task, features: dict[str, Any], strength: float, _: str | None) -> Predictions:
    model = Ridge(alpha=1 / strength).fit(features["train"], task.splits["train"].targets)
    return {split: model.predict(features[split]) for split in ("dev", "test")}


def grid(task: Task) -> Iterator[tuple[str, Predictions]]:
    fit = {"single-label": one_label, "multi-label": several_labels, "numeric": numbers}[task.kind]
    # Tuned thresholds do for several labels what class weights do for one.
    class_weights = [None, "balanced"] if task.kind == "single-label" else [None]
    for name, vectoriser in vectorisers().items():
        features = {"train": vectoriser.fit_transform(task.splits["train"].texts)}
        features |= {split: vectoriser.transform(task.splits[split].texts) for split in ("dev", "test")}
        for strength, weights in itertools.product(STRENGTHS, class_weights):
            yield f"{name}, C={strength}, class weights {weights}", fit(task, features, strength, weights)
