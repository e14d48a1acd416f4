"""The loss of each head. A word without a label adds nothing."""

import labels
import torch
from batches import Batch
from network import MASKED, Network, Outputs
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, one_hot, pad

WEIGHTS = {"word_class": 0.7, "form": 0.5, "lemma": 1.0, "name": 1.5, "mention": 1.5, "head": 1.0, "relation": 1.0}
WEIGHTS |= {"roles": 0.7, "coreference": 0.5, "sentiment": 0.6, "meaning": 1.0}
CONTEXT_SHARE = 0.5
PRONOUN, PROPER_NOUN = (labels.WORD_CLASSES.index(name) for name in ("PRON", "PROPN"))


def mean_where(losses: Tensor, where: Tensor, fewest: int = 30) -> Tensor:
    """A batch with only a few labels for a head must not give each of them a huge weight."""
    return (losses * where).sum() / where.sum().clamp(min=fewest)


def classification(scores: Tensor, targets: Tensor) -> Tensor:
    losses = cross_entropy(scores.flatten(0, 1).float(), targets.flatten().clamp(min=0), reduction="none")
    return mean_where(losses, targets.flatten() >= 0, fewest=500)


def roles(batch: Batch, outputs: Outputs) -> Tensor:
    targets = torch.zeros_like(outputs.roles)
    targets[batch["roles"].unbind(1)] = 1
    losses = binary_cross_entropy_with_logits(outputs.roles.float(), targets.float(), reduction="none")
    return mean_where(losses.sum((2, 3)), batch["roles_known"] > 0)


def coreference(network: Network, batch: Batch, outputs: Outputs) -> Tensor:
    """The likelihood of any right antecedent, or of none if there is none."""
    mentions, candidates, scores = network.antecedents(batch, outputs)
    cluster = batch["cluster"].flatten()[mentions]
    scores = scores.masked_fill(cluster[candidates] < 0, MASKED)
    right = (cluster[candidates] == cluster[:, None]) & (scores > MASKED)
    is_first = ~right.any(1)
    scores, right = pad(scores, (0, 1)), torch.cat([right, is_first[:, None]], 1)
    losses = scores.logsumexp(1) - scores.masked_fill(~right, MASKED).logsumexp(1)
    return mean_where(losses, (cluster >= 0) & ~(is_first & (batch["known_before"].flatten()[mentions] > 0)))


def sentiment(network: Network, batch: Batch, outputs: Outputs) -> Tensor:
    targets = torch.stack([batch[row] for row in ("negative", "neutral", "positive")], -1).clamp(min=0) / 100
    losses = -(targets * network.sentiment(outputs.words).float().log_softmax(-1)).sum(-1)
    return mean_where(losses, batch["neutral"] >= 0)


def meaning(network: Network, batch: Batch, outputs: Outputs, vectors: Tensor) -> Tensor:
    """A word means what its lemma does, coloured by its neighbours in the tree.

    Names and pronouns have no meaning of their own, so theirs is wholly that of the words around them.
    """
    content = batch["meaning"] >= 0
    own = vectors[batch["meaning"]] * content[..., None]
    size = own.shape[1]
    arcs = one_hot(batch["head"].clamp(min=0), size).float() * (batch["head"] >= 0)[..., None]
    near = arcs + arcs.mT
    weights = (near > 0) + 0.5 * (near @ near > 0)
    weights = weights * content[:, None, :] * (1 - torch.eye(size, device=own.device))
    context = weights @ own / weights.sum(-1, keepdim=True).clamp(min=1)
    targets = own + context * torch.where(content, CONTEXT_SHARE, 1.0)[..., None]
    losses = (network.meaning(outputs.both).float() - targets).square().mean(-1)
    is_verb = batch["word_class"] == labels.VERB
    refers = (batch["word_class"] == PRONOUN) | (batch["word_class"] == PROPER_NOUN) | (batch["mention"] > 0)
    return mean_where(losses * (1 + is_verb), content | (refers & (batch["head"] >= 0)))


def kept_meaning(network: Network, batch: Batch, outputs: Outputs, original: Network) -> Tensor:
    with torch.no_grad():
        targets = original.meaning(original(batch).both)
    return mean_where((network.meaning(outputs.both) - targets).float().square().mean(-1), batch["first"] >= 0)


def all_losses(network: Network, batch: Batch, meanings: Tensor | Network | None) -> dict[str, Tensor]:
    """`meanings` has a vector for each lemma, or is a network whose own are to be kept."""
    outputs = network(batch)
    targets = batch | {"mention": batch["mention"].masked_fill(batch["mention"] == labels.UNTYPED, labels.UNKNOWN)}
    losses = {row: classification(scores, targets[row]) for row, scores in outputs.tags.items()}
    losses["head"] = classification(outputs.arcs, batch["head"])
    relations = batch["relation"].masked_fill(batch["head"] < 0, labels.UNKNOWN)
    losses["relation"] = classification(network.relation_scores(outputs, batch["head"]), relations)
    losses["roles"] = roles(batch, outputs)
    losses["coreference"] = coreference(network, batch, outputs)
    losses["sentiment"] = sentiment(network, batch, outputs)
    if isinstance(meanings, Network):
        losses["meaning"] = kept_meaning(network, batch, outputs, meanings)
    elif meanings is not None:
        losses["meaning"] = meaning(network, batch, outputs, meanings)
    return {name: WEIGHTS[name] * loss for name, loss in losses.items()}
