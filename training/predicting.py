"""Labels whole texts with a network, and scores it on the held-out ones."""

from collections import Counter
from collections.abc import Iterator

import labels
import numpy as np
import torch
from batches import Batch, Excerpt, Packer
from fitting import DEVICE, WORKERS, on_device
from network import Network

from text import HEAD_ZERO, ROWS, Array, Text

BATCH_WORDS = 30000 if DEVICE.type == "cuda" else 2000


class Batches(torch.utils.data.Dataset[Batch]):
    def __init__(self, texts: list[Text], packer: Packer) -> None:
        self.packer = packer
        self.groups: list[list[Text]] = []
        words = BATCH_WORDS
        for text in sorted(texts, key=lambda text: len(text.words)):
            if words >= BATCH_WORDS:
                self.groups.append([])
                words = 0
            self.groups[-1].append(text)
            words += len(text.words)

    def __len__(self) -> int:
        return len(self.groups)

    def __getitem__(self, at: int) -> Batch:
        return self.packer([Excerpt.of(text) for text in self.groups[at]])


def label_batch(network: Network, batch: Batch) -> tuple[Array, Array]:
    """Rows of labels over all words, in which a cluster is the position of its first mention, and role links."""
    outputs = network(batch)
    rows = {row: outputs.best(row) for row in outputs.tags}
    heads = outputs.arcs.argmax(-1)
    rows["relation"] = network.relation_scores(outputs, heads).argmax(-1)
    rows["head"] = heads - torch.arange(heads.shape[1], device=DEVICE) + HEAD_ZERO
    rows["roles_known"] = torch.where(batch["word_class"] >= 0, batch["word_class"], rows["word_class"]) == labels.VERB
    mentions, candidates, scores = network.antecedents(batch, outputs)
    best = scores.max(1)
    own = torch.arange(len(mentions), device=DEVICE)
    first = torch.where(best.values > 0, candidates[own, best.indices], own)
    for _ in range(10):
        first = first[first]
    position = batch["position"]
    rows["cluster"] = torch.full_like(position, labels.UNKNOWN)
    rows["cluster"].view(-1)[mentions] = position.flatten()[mentions[first]]
    # Steps of four percent compress well.
    percentages = 4 * (25 * network.sentiment(outputs.words).float().softmax(-1)).round()
    for row, values in zip(ROWS[-3:], percentages.unbind(-1), strict=True):
        rows[row] = values.masked_fill(rows["cluster"] < 0, labels.UNKNOWN)
    words = position >= 0
    window, verb, participant, role = ((outputs.roles > 0) & (rows["roles_known"] & words)[..., None, None]).nonzero().T
    links = torch.stack([position[window, verb], position[window, participant], role], 1)
    return torch.stack([rows[row].long()[words] for row in ROWS]).cpu().numpy(), links.cpu().numpy()


def predict(network: Network, texts: list[Text], packer: Packer) -> Iterator[tuple[Text, Text]]:
    """Each text, and a copy with the network's labels. Labelled mentions and names are taken as given."""
    batches = Batches(texts, packer)
    loader = torch.utils.data.DataLoader(batches, batch_size=None, num_workers=WORKERS)
    for group, batch in zip(batches.groups, loader, strict=True):
        with torch.no_grad(), torch.autocast(DEVICE.type, torch.bfloat16):
            rows, links = label_batch(network, on_device(batch))
        start = 0
        for text in group:
            end = start + len(text.words)
            guess = Text(text.source, text.words, text.starts, rows[:, start:end].copy())
            guess["cluster"][guess["cluster"] >= 0] -= start
            guess.labels = guess.labels.astype(np.int16)
            first, last = np.searchsorted(links[:, 0], [start, end])
            guess.roles = (links[first:last] - [start, start, 0]).astype(np.int16)
            yield text, guess
            start = end


def development_scores(network: Network, texts: list[Text], packer: Packer) -> dict[str, float]:
    """Accuracies, but F1 for roles, coreference links and each class of sentiment."""
    hits: Counter[str] = Counter()
    totals: Counter[str] = Counter()

    def overlap(name: str, gold: Array, found: Array) -> None:
        hits[name] += 2 * int((gold & found).sum())
        totals[name] += int(gold.sum() + found.sum())

    for text, guess in predict(network, [text for text in texts if text.held_out], packer):
        right = text.labels == guess.labels
        right[ROWS.index("relation")] &= right[ROWS.index("head")]
        for row in ("word_class", "lemma", "head", "relation", "name"):
            hits[row] += int(right[ROWS.index(row)].sum())
            totals[row] += int((text[row] >= 0).sum())
        gold, found = ({tuple(link) for link in t.roles if text["roles_known"][link[0]] > 0} for t in (text, guess))
        hits["roles"] += 2 * len(gold & found)
        totals["roles"] += len(gold) + len(found)
        at = (text["cluster"] >= 0).nonzero()[0]
        near = np.tri(len(at), k=-1, dtype=bool) & ~np.tri(len(at), k=-20, dtype=bool)
        overlap("coreference", *((t["cluster"][at, None] == t["cluster"][at]) & near for t in (text, guess)))
        if text.source == "litbank":
            overlap("mention", text["mention"] > 0, guess["mention"] > 0)
        classes = [t.labels[-3:, text["neutral"] >= 0].argmax(0) for t in (text, guess)]
        for index, row in enumerate(ROWS[-3:]):
            overlap(row, classes[0] == index, classes[1] == index)
    return {name: round(100 * hits[name] / max(total, 1), 2) for name, total in totals.items()}
