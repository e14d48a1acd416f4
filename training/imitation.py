"""How far the quick layers are from the whole ones: in their states, and in what the heads make of those."""

import labels
from batches import Batch
from network import Network, Outputs
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, pad

TEMPERATURE = 2.0
CANDIDATES = 20  # An excerpt seldom has more mentions before one.
WEIGHTS = {"last": 5.0, "early": 1.5, "meaning": 2.0, "head": 0.7, "relation": 0.5, "roles": 0.25, "coreference": 1.0}
WEIGHTS |= {"word_class": 0.4, "form": 0.2, "lemma": 0.4, "name": 0.7, "mention": 0.7, "sentiment": 1.0}


def divergence(found: Tensor, wanted: Tensor) -> Tensor:
    """Of rows of logits."""
    found, wanted = ((logits.float() / TEMPERATURE).log_softmax(-1) for logits in (found, wanted))
    return TEMPERATURE * (wanted.exp() * (wanted - found)).sum() / max(len(found), 1)


def distance(found: Tensor, wanted: Tensor) -> Tensor:
    """As a share of the variance."""
    return (found - wanted).float().square().mean() / wanted.float().var(0).mean()


def role_divergence(found: Tensor, wanted: Tensor) -> Tensor:
    found, wanted = (logits.float() / TEMPERATURE for logits in (found, wanted))
    own, least = (binary_cross_entropy_with_logits(each, wanted.sigmoid(), reduction="sum") for each in (found, wanted))
    return TEMPERATURE * (own - least) / max(len(found), 1)


def losses(network: Network, batch: Batch, found: Outputs, wanted: Outputs) -> dict[str, Tensor]:
    """The gradient flows to `found` alone."""
    words = batch["first"] >= 0
    verbs = words & (wanted.best("word_class") == labels.VERB)
    batch = batch | {row: wanted.best(row) * words for row in ("mention", "name")}
    heads = wanted.arcs.argmax(-1)
    meant = verbs | (batch["mention"] > 0)

    def judged(outputs: Outputs) -> dict[str, Tensor]:
        scores = outputs.tags | {"head": outputs.arcs, "relation": network.relation_scores(outputs, heads)}
        antecedents = pad(network.antecedents(batch, outputs, CANDIDATES)[2], (0, 1))
        of_mentions = {"coreference": antecedents, "sentiment": network.sentiment(outputs.words[batch["mention"] > 0])}
        return {name: values[words] for name, values in scores.items()} | of_mentions

    ours, theirs = judged(found), judged(wanted)
    result = {name: divergence(ours[name], theirs[name]) for name in ours}
    result["roles"] = role_divergence(found.roles[verbs], wanted.roles[verbs])
    result["early"] = distance(found.early[words], wanted.early[words])
    result["last"] = distance(found.words[words], wanted.words[words])
    meanings = (network.meaning(each.both[meant]) for each in (found, wanted))
    result["meaning"] = distance(*meanings)
    return {name: WEIGHTS[name] * loss for name, loss in result.items()}
