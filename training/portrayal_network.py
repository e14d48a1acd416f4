"""The small network that reads a sentence again for its portrayal. src/model/portrayal_network.cpp is the same."""

import labels
import torch
from batches import Batch
from network import MASKED
from portrayal_heads import PortrayalHeads
from torch import Tensor, nn
from torch.nn.functional import relu
from transformers import BertConfig
from transformers.models.bert.modeling_bert import BertLayer

# Twice this width is no more accurate.
WIDTH = 128
HEAD_SIZE = 32
PIECE_SIZE = 32
POINTER_SIZE = 32
EPSILON = 1e-5
RATINGS = LEVELS = 5
INPUT_DROPOUT = 0.35
RATING_DROPOUT = 0.1


class Norm(nn.Module):
    """Named as BERT's are."""

    def __init__(self) -> None:
        super().__init__()
        self.LayerNorm = nn.LayerNorm(WIDTH, EPSILON)


class TreeLayer(Norm):
    """Lets each word hear from its head and its dependents."""

    def __init__(self) -> None:
        super().__init__()
        self.expand, self.contract = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(2 * WIDTH, WIDTH)
        self.relations = nn.Parameter(0.3 * torch.randn(len(labels.RELATIONS), 2 * WIDTH))

    def forward(self, states: Tensor, batch: Batch) -> Tensor:
        own, down, up = self.expand(states).chunk(3, -1)
        to_dependent, to_head = nn.functional.embedding(batch["relations"], self.relations).to(own.dtype).chunk(2, -1)
        from_above = relu(own + down.index_select(0, batch["heads"]) + to_dependent)
        from_below = relu(own.index_add(0, batch["heads"], relu(up + to_head)))
        result: Tensor = self.LayerNorm(states + self.contract(torch.cat([from_above, from_below], -1)))
        return result


def dropped(values: Tensor, share: float) -> Tensor:
    """Dropout with a few masks that the rows share, as drawing one for each takes longer than the network."""
    masks = (torch.rand(64, values.shape[1], device=values.device) > share).to(values.dtype) / (1 - share)
    return values * masks[torch.randint(len(masks), [len(values)])]


class PortrayalNetwork(Norm):
    def __init__(self, inputs: int, vocabulary: int) -> None:
        super().__init__()
        self.word_embeddings = nn.Embedding.from_pretrained(torch.zeros(vocabulary, PIECE_SIZE), freeze=False)
        self.input = nn.Linear(inputs + PIECE_SIZE, WIDTH)
        self.relations = nn.Parameter(0.1 * torch.randn(len(labels.RELATIONS), WIDTH))
        # A row for each level of each rating. They start on a line, as the levels are.
        self.ratings = nn.Parameter(
            (torch.linspace(-0.6, 0.6, LEVELS)[:, None] * torch.randn(RATINGS, 1, WIDTH)).flatten(0, 1)
        )
        self.first, self.third = TreeLayer(), TreeLayer()
        shape = {"hidden_size": WIDTH, "intermediate_size": 2 * WIDTH, "num_attention_heads": WIDTH // HEAD_SIZE}
        settings = {"hidden_dropout_prob": 0, "attention_probs_dropout_prob": 0, "attn_implementation": "eager"}
        self.second = BertLayer(BertConfig(**shape, **settings, layer_norm_eps=EPSILON))
        self.scorer = PortrayalHeads(WIDTH)
        self.speech = nn.Linear(WIDTH, 3 + 2 * POINTER_SIZE + 1)

    def forward(self, batch: Batch) -> dict[str, Tensor]:
        present = batch["present"]
        rows, places = present.flatten().cumsum(0) - 1, present.flatten().nonzero()[:, 0]

        def by_sentence(values: Tensor) -> Tensor:
            return values.index_select(0, rows).unflatten(0, present.shape)

        def by_word(values: Tensor) -> Tensor:
            return values.flatten(0, 1).index_select(0, places)

        def regularised(values: Tensor, share: float = 0.1) -> Tensor:
            return dropped(values, share) if self.training else values

        inputs = torch.cat([batch["states"], self.word_embeddings(batch["pieces"]).to(batch["states"].dtype)], -1)
        states = self.input(regularised(inputs, INPUT_DROPOUT))
        rated = nn.functional.one_hot(batch["ratings"], LEVELS + 1)[..., 1:].flatten(1).float()
        # Words that have no rating must be read too.
        states = states + (rated * (torch.rand(len(rated), 1) > RATING_DROPOUT * self.training)) @ self.ratings
        states = self.first(self.LayerNorm(states + nn.functional.embedding(batch["relations"], self.relations)), batch)
        padding = (MASKED * ~present)[:, None]
        states = by_word(self.second(by_sentence(regularised(states)), padding[:, None]))
        states = regularised(self.third(states, batch))
        scores: dict[str, Tensor] = self.scorer(states, batch)
        scores["speech"], query, key, elsewhere = self.speech(states).split([3, POINTER_SIZE, POINTER_SIZE, 1], -1)
        pointers = by_word(by_sentence(query) @ by_sentence(key).mT * POINTER_SIZE**-0.5 + padding)
        return scores | {"speech": scores["speech"].float(), "speakers": torch.cat([elsewhere, pointers], -1).float()}
