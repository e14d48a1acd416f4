"""MUC, B³ and CEAF-φ4. Each gives the numerator and denominator of recall, then of precision."""

from collections import Counter
from collections.abc import Hashable, Mapping

import numpy as np
from scipy.optimize import linear_sum_assignment

# The cluster of each mention.
Clustering = Mapping[Hashable, Hashable]


def overlaps(gold: Clustering, found: Clustering) -> Counter[tuple[Hashable, Hashable]]:
    return Counter((cluster, found[mention]) for mention, cluster in gold.items() if mention in found)


def muc(gold: Clustering, found: Clustering) -> list[float]:
    links = sum(count - 1 for count in overlaps(gold, found).values())
    return [links, len(gold) - len(set(gold.values())), links, len(found) - len(set(found.values()))]


def b_cubed(gold: Clustering, found: Clustering) -> list[float]:
    shared, sizes = overlaps(gold, found), (Counter(gold.values()), Counter(found.values()))
    recall, precision = (sum(n * n / sizes[side][pair[side]] for pair, n in shared.items()) for side in (0, 1))
    return [recall, len(gold), precision, len(found)]


def ceaf(gold: Clustering, found: Clustering) -> list[float]:
    shared, ours, theirs = overlaps(gold, found), Counter(gold.values()), Counter(found.values())
    likeness = np.array([[2 * shared[a, b] / (ours[a] + theirs[b]) for b in theirs] for a in ours])
    best = likeness[linear_sum_assignment(likeness, maximize=True)].sum()
    return [best, len(ours), best, len(theirs)]


def mean_f1(*counts: float) -> float:
    """Of one measure's four counts, or of several in a row."""
    recalls, precisions = np.array(counts[0::4]) / counts[1::4], np.array(counts[2::4]) / counts[3::4]
    return float(np.mean(200 * recalls * precisions / (recalls + precisions)))
