"""Step 4: trains the role tagger of Martinez et al. on a model folder's frozen encoder, and adds it to the folder.

A bidirectional GRU reads a sentence once for each predicate and labels every word: none, action, agent or patient.
"""

import argparse
import json
from pathlib import Path

import labels
import numpy as np
import torch
import weights
from batches import Batch, Packer
from fitting import DEVICE, Schedule, fit, in_workers
from network import pick
from quick_layers import Layers
from sampling import Mix, Stream
from torch import Tensor, nn
from transformers import BertTokenizer

from text import Corpus, Text

CLASSES = ["none", "action", "agent", "patient"]
SIZE = 128
NAME_PARTS = [labels.RELATIONS.index(name) for name in ("flat", "compound", "nmod:desc")]
CC = labels.RELATIONS.index("cc")


class Tagger(nn.Module):
    def __init__(self, hidden: int) -> None:
        super().__init__()
        self.words = nn.Linear(hidden, SIZE)
        self.predicate = nn.Linear(hidden, SIZE)
        self.marker = nn.Parameter(torch.randn(SIZE))
        self.gru = nn.GRU(SIZE, SIZE, batch_first=True, bidirectional=True)
        self.scores = nn.Linear(2 * SIZE, len(CLASSES))

    def forward(self, words: Tensor, lengths: Tensor, predicates: Tensor) -> Tensor:
        is_predicate = nn.functional.one_hot(predicates, words.shape[1])[..., None]
        inputs = self.words(words) + self.predicate(pick(words, predicates[:, None])) + is_predicate * self.marker
        packed = nn.utils.rnn.pack_padded_sequence(inputs.tanh(), lengths.cpu(), True, enforce_sorted=False)
        with torch.autocast(DEVICE.type, enabled=False):
            states, _ = nn.utils.rnn.pad_packed_sequence(self.gru(packed.float())[0], batch_first=True)
        scores: Tensor = self.scores(states)
        return scores


def word_classes(batch: Batch) -> Tensor:
    """Windows by predicates by words. A role covers a name with its title, and the "and" between two names."""
    size = batch["head"].shape[1]
    classes = torch.zeros(len(batch["head"]), size, size, dtype=torch.long, device=DEVICE)
    window, verb, participant, role = batch["roles"].T
    classes[window, verb, participant] = CLASSES.index("agent") + role
    follows = torch.isin(batch["relation"], torch.tensor([*NAME_PARTS, CC], device=DEVICE)) & (batch["head"] >= 0)
    inherited = classes.gather(2, batch["head"].clamp(min=0)[:, None].expand_as(classes))
    classes = torch.where(follows[:, None] & (classes == 0), inherited, classes)
    classes.diagonal(dim1=1, dim2=2).fill_(CLASSES.index("action"))
    return classes


def loss(tagger: Tagger, words: Tensor, batch: Batch) -> Tensor:
    window, verb = (batch["roles_known"] > 0).nonzero().T
    in_sentence = batch["sentence"][window] == batch["sentence"][window, verb, None]
    starts, lengths = in_sentence.int().argmax(1), in_sentence.sum(1)
    steps = torch.arange(int(lengths.max()), device=DEVICE)
    columns = (starts[:, None] + steps).clamp(max=words.shape[1] - 1)
    inside = steps < lengths[:, None]
    scores = tagger(words[window[:, None], columns], lengths, verb - starts)[inside]
    targets = word_classes(batch)[window[:, None], verb[:, None], columns][inside]
    # Full inverse frequencies would trade most of the precision for recall.
    class_weights = targets.bincount(minlength=len(CLASSES)).clamp(min=1) ** -0.15
    return nn.functional.cross_entropy(scores.float(), targets, class_weights)


def own_sentences(path: Path) -> list[Text]:
    """JSON Lines of `words` and as many `labels`, one line for each predicate."""
    texts = []
    for number, line in enumerate(path.read_text(encoding="utf-8").strip().split("\n"), 1):
        row = json.loads(line)
        tags = row["labels"]
        if len(tags) != len(row["words"]) or "action" not in tags or not set(tags) <= set(CLASSES):
            raise SystemExit(f"{path}:{number}: give each word one of {CLASSES}, and at least one word 'action'")
        text, verb = Text.of("own", [row["words"]]), tags.index("action")
        text["roles_known"][verb] = 1
        links = [(verb, at, CLASSES.index(tag) - 2) for at, tag in enumerate(tags) if tag in CLASSES[2:]]
        text.roles = np.array(links, np.int16).reshape(-1, 3)
        texts.append(text)
    return texts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("--corpus", type=Path, help="the output of teach.py, or of prepare.py")
    parser.add_argument("--sentences", type=Path, help=own_sentences.__doc__)
    parser.add_argument("--steps", type=int, default=700)
    parser.add_argument("--words", type=int, default=12000, help="in a batch")
    arguments = parser.parse_args()
    if not arguments.corpus and not arguments.sentences:
        parser.error("give --corpus, --sentences or both")
    corpus = Corpus.load(arguments.corpus) if arguments.corpus else Corpus([], [], set(), {})
    corpus.texts += own_sentences(arguments.sentences) if arguments.sentences else []
    shares = {text.source: 1.0 for text in corpus.texts if text["roles_known"].max() > 0}
    shares |= {"ewt": 3.0, "gum": 3.0, "own": 10.0}
    network = weights.load_model(arguments.model).to(DEVICE)
    layers = Layers.load(network, arguments.model)
    tagger = Tagger(network.encoder.config.hidden_size).to(DEVICE)

    def losses_of(batch: Batch, _: int) -> dict[str, Tensor]:
        with torch.no_grad():
            _, words = layers(network.embed(batch), batch)
        return {"tagger": loss(tagger, words, batch)}

    packer = Packer(BertTokenizer.from_pretrained(arguments.model), weights.WINDOW)
    fit(
        tagger,
        in_workers(Stream(corpus, packer, Mix(shares, arguments.words))),
        Schedule(arguments.steps, 0, 4e-3),
        losses_of,
    )
    weights.save_tensors(tagger, arguments.model / "tagger.safetensors")


if __name__ == "__main__":
    main()
