"""The encoder and its heads. src/model computes the same in int8."""

from dataclasses import dataclass
from typing import Any

import labels
import torch
from batches import TOKEN_TYPES, Batch
from torch import Tensor, nn
from torch.nn.functional import gelu, relu

MEANING_SIZE = 256
MEANING_LAYER = 2  # Meaning is read after this many layers as well as from the last.
REACH = 24  # Distances between words are clipped to this.
CANDIDATES = 64  # A mention's antecedent is among this many before it.
NAME_WORDS = 4
BUCKETS = 12
# Rows of the pair features: three distances, then the kinds of match and of quotation.
PAIR_FEATURES = 3 * BUCKETS + 3 + 5
MASKED = -1e4
# src/model asks whether a word is a mention only if it is of these classes.
MAY_REFER = [labels.WORD_CLASSES.index(name) for name in ("ADJ", "CCONJ", "DET", "NOUN", "NUM", "PRON", "PROPN")]


def bucket(distance: Tensor) -> Tensor:
    """0, 1, 2, 3, 4, 5-7, 8-11, 12-19, 20-31, 32-63, 64-127 and more."""
    edges = torch.tensor([1, 2, 3, 4, 5, 8, 12, 20, 32, 64, 128], device=distance.device)
    return torch.bucketize(distance, edges, right=True)


def pick(values: Tensor, positions: Tensor) -> Tensor:
    return values.gather(1, positions.clamp(min=0)[..., None].expand(-1, -1, values.shape[-1]))


@dataclass
class Outputs:
    words: Tensor
    early: Tensor
    tags: dict[str, Tensor]
    arcs: Tensor  # Windows, words, heads.
    roles: Tensor  # Windows, verbs, participants, roles.
    dependent: Tensor
    governor: Tensor

    @property
    def both(self) -> Tensor:
        return torch.cat([self.early, self.words], -1)

    def best(self, row: str) -> Tensor:
        found = self.tags[row].argmax(-1)
        return found * torch.isin(self.best("word_class"), found.new_tensor(MAY_REFER)) if row == "mention" else found


class MentionHead(nn.Module):
    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.hidden, self.scores = nn.Linear(inputs, 256), nn.Linear(256, len(labels.MENTION_TYPES))

    def forward(self, states: Tensor) -> Tensor:
        scores: Tensor = self.scores(gelu(self.hidden(states)))
        return scores


class Network(nn.Module):
    def __init__(self, encoder: Any, lemma_rules: int, width: int = 1) -> None:
        super().__init__()
        types = encoder.embeddings.token_type_embeddings
        if types.num_embeddings != TOKEN_TYPES:
            rows = types.weight[:1].detach().repeat(TOKEN_TYPES, 1)
            encoder.embeddings.token_type_embeddings = nn.Embedding.from_pretrained(rows, freeze=False)
            encoder.config.type_vocab_size = TOKEN_TYPES
        self.encoder = encoder
        hidden, link, pair = encoder.config.hidden_size, 96 * width, 128 * width
        self.tag_sizes = {
            "word_class": len(labels.WORD_CLASSES),
            "form": len(labels.FORMS),
            "name": len(labels.NAME_TAGS),
            "mention": len(labels.MENTION_TYPES),  # The file's layout keeps these, and `mention_head` gives them.
            "lemma": lemma_rules,
        }
        self.link_sizes = [link, link, link, pair, pair]
        self.tags = nn.Linear(hidden, sum(self.tag_sizes.values()))
        self.mention_head = MentionHead(2 * hidden)
        self.syntax = nn.Linear(hidden, 512 * width)
        self.links = nn.Linear(512 * width, sum(self.link_sizes))
        self.role_queries = nn.Linear(512 * width, 2 * link)
        self.relations = nn.Linear(pair, len(labels.RELATIONS))
        self.distances = nn.Parameter(torch.tensor([0.0, -4.0, -4.0]).repeat(2 * REACH + 1, 1))  # Arc, agent, patient.
        self.mention = nn.Linear(hidden, 384 * width)
        self.mention_parts = nn.Linear(384 * width, 4 * pair)
        self.pair_products = nn.Linear(pair, pair)
        self.pair_features = nn.Parameter(0.1 * torch.randn(PAIR_FEATURES, pair))
        self.pair_score = nn.Parameter(0.05 * torch.randn(pair))
        self.sentiment_hidden = nn.Linear(hidden, 256)
        self.sentiment_scores = nn.Linear(256, 3)
        self.meaning_hidden = nn.Linear(2 * hidden, 768)
        self.meaning_vector = nn.Linear(768, MEANING_SIZE)
        self.drop = nn.Dropout(0.1)

    def embed(self, batch: Batch) -> Tensor:
        embedded: Tensor = self.encoder.embeddings(input_ids=batch["pieces"], token_type_ids=batch["types"])
        return embedded

    def word_states(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """From the early layer and from the last."""
        states = self.encoder(
            input_ids=batch["pieces"],
            token_type_ids=batch["types"],
            attention_mask=batch["attend"],
            output_hidden_states=True,
        ).hidden_states
        early, words = (
            (pick(states[at], batch["first"]) + pick(states[at], batch["last"])) / 2 for at in (MEANING_LAYER, -1)
        )
        return early, words

    def forward(self, batch: Batch) -> Outputs:
        return self.read(batch, *self.word_states(batch))

    def read(self, batch: Batch, early: Tensor, words: Tensor) -> Outputs:
        words = self.drop(words)
        tags = dict(zip(self.tag_sizes, self.tags(words).split(list(self.tag_sizes.values()), -1), strict=True))
        tags["mention"] = self.mention_head(torch.cat([early, words], -1))
        syntax = self.drop(gelu(self.syntax(words)))
        query, key, participant, dependent, governor = self.links(syntax).split(self.link_sizes, -1)
        columns = torch.arange(words.shape[1], device=words.device)
        bias = self.distances[(columns - columns[:, None]).clamp(-REACH, REACH) + REACH]
        apart = batch["sentence"][:, :, None] != batch["sentence"][:, None, :]
        scale = query.shape[-1] ** -0.5
        arcs = (scale * query @ key.mT + bias[..., 0]).masked_fill(apart, MASKED)
        roles = scale * torch.einsum("bvrd,bwd->bvwr", self.role_queries(syntax).unflatten(-1, (2, -1)), participant)
        return Outputs(
            words, early, tags, arcs, (roles + bias[..., 1:]).masked_fill(apart[..., None], MASKED), dependent, governor
        )

    def relation_scores(self, outputs: Outputs, heads: Tensor) -> Tensor:
        scores: Tensor = self.relations(relu(outputs.dependent + pick(outputs.governor, heads)))
        return scores

    def sentiment(self, words: Tensor) -> Tensor:
        scores: Tensor = self.sentiment_scores(self.drop(gelu(self.sentiment_hidden(words))))
        return scores

    def meaning(self, both: Tensor) -> Tensor:
        vectors: Tensor = self.meaning_vector(gelu(self.meaning_hidden(both)))
        return vectors

    def antecedents(self, batch: Batch, outputs: Outputs, reach: int = CANDIDATES) -> tuple[Tensor, Tensor, Tensor]:
        """The mentions, as positions among all words; each one's candidates, nearest first; and their scores.

        Labels say where the mentions and names are, and the network where there is no label.
        """

        def known(row: str) -> Tensor:
            guess = outputs.best(row) * (batch["first"] >= 0)
            return torch.where(batch[row] >= 0, batch[row], guess).flatten()

        mentions = known("mention").nonzero()[:, 0]
        steps = torch.arange(1, reach + 1, device=mentions.device)
        earlier = torch.arange(len(mentions), device=mentions.device)[:, None] - steps
        candidates = earlier.clamp(min=0)
        excerpt, position, sentence, quote = (
            batch[row].flatten()[mentions] for row in ("excerpt", "position", "sentence", "quote")
        )
        keys = name_keys(known("name"), batch["spelling"].flatten(), mentions)
        theirs = keys[candidates]
        shared = ((keys[:, None, :, None] == theirs[:, :, None, :]) & (keys >= 0)[:, None, :, None]).flatten(2).any(-1)
        match = shared.long() + (keys[:, None] == theirs).all(-1)
        quoted = (
            2 * (quote[:, None] > 0)
            + (quote[candidates] > 0)
            + ((quote[:, None] == quote[candidates]) & (quote[:, None] > 0))
        )
        features = [
            bucket(steps).expand_as(match),
            BUCKETS + bucket(position[:, None] - position[candidates]),
            2 * BUCKETS + bucket(sentence[:, None] - sentence[candidates]),
            3 * BUCKETS + match,
            3 * BUCKETS + 3 + quoted,
        ]
        counts = torch.zeros(*match.shape, PAIR_FEATURES, device=match.device).scatter_(
            -1, torch.stack(features, -1), 1
        )
        parts = self.mention_parts(self.drop(gelu(self.mention(outputs.words.flatten(0, 1)[mentions]))))
        anaphor, anaphor_factor, antecedent = parts.split([len(self.pair_score)] * 2 + [2 * len(self.pair_score)], -1)
        # Windows onto a padded copy give each mention its candidates without a slow scatter in the backward pass.
        padded = nn.functional.pad(antecedent, (0, 0, reach, 0))
        antecedent, antecedent_factor = padded.unfold(0, reach, 1)[:-1].flip(-1).mT.chunk(2, -1)
        hidden = anaphor[:, None] + antecedent + self.pair_products(anaphor_factor[:, None] * antecedent_factor)
        scores = relu(hidden + counts @ self.pair_features) @ self.pair_score
        return (
            mentions,
            candidates,
            scores.float().masked_fill((earlier < 0) | (excerpt[candidates] != excerpt[:, None]), MASKED),
        )


def name_keys(names: Tensor, spellings: Tensor, mentions: Tensor) -> Tensor:
    """For each mention the first words of the name that holds its head, or else the head alone."""
    inside = (names > 0) & (names % 2 == 0) & (names.roll(1) > 0)
    positions = torch.arange(len(names), device=names.device)
    starts = torch.where(inside, 0, positions).cummax(0).values
    words = (starts[mentions, None] + positions[:NAME_WORDS]).clamp(max=len(names) - 1)
    return torch.where(starts[words] == starts[mentions, None], spellings[words], labels.UNKNOWN)
