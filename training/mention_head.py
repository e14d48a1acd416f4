"""Fits the head that finds mentions on a model folder's frozen encoder, and adds it to the folder.

GAP and NewsMTSC label only words that are mentions, so in text like theirs the teacher takes too many words
for people. Its labels there are first checked against how each lemma behaves in the other sources.
"""

import argparse
from collections import Counter, defaultdict
from itertools import islice
from pathlib import Path

import labels
import torch
import weights
import wordnet
from batches import Packer
from fitting import DEVICE, on_device
from sampling import Mix, Stream
from torch import Tensor, nn
from transformers import BertTokenizer

from text import Corpus, Text

TRUSTED = {"gum": 12.0, "litbank": 6.0, "ewt": 2.0, "wikigold": 3.0, "onestop": 2.0, "novels": 0.3}
DOUBTED = {"newsmtsc": 4.0, "wikinews": 2.0, "gap": 2.0, "generated": 0.6, "made-up": 1.0, "wordnet": 2.0}
# src/model asks the head about these word classes alone.
CLASSES = [labels.WORD_CLASSES.index(name) for name in ("ADJ", "CCONJ", "DET", "NOUN", "NUM", "PRON", "PROPN")]
NOUN, PROPER_NOUN = (labels.WORD_CLASSES.index(name) for name in ("NOUN", "PROPN"))
PERSON, ORGANIZATION, PLACE = 1, 2, 3
THINGS_OR_PEOPLE = {"it", "its", "itself", "they", "them", "their", "theirs", "themselves"}
BATCH_WORDS = 4000
EPOCHS = 8


class MentionHead(nn.Module):
    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.hidden, self.scores = nn.Linear(inputs, 256), nn.Linear(256, len(labels.MENTION_TYPES))

    def forward(self, states: Tensor) -> Tensor:
        return self.scores(nn.functional.gelu(self.hidden(states)))


class Checker:
    def __init__(self, corpus: Corpus, data: Path) -> None:
        self.rules = corpus.lemma_rules
        self.people = {word.lower() for s in wordnet.load(data, "noun.person.yaml").values() for word in s["members"]}
        self.types: dict[tuple[str, int], Counter[int]] = defaultdict(Counter)
        for text in (text for text in corpus.texts if text.source in TRUSTED and not text.held_out):
            rows = zip(
                text.words, *(text[row].tolist() for row in ("lemma", "word_class", "name", "mention")), strict=True
            )
            for word, rule, word_class, name, mention in rows:
                if word_class in CLASSES and name == 0:
                    self.types[labels.apply_rule(word, self.rules[rule]), word_class][mention] += 1

    def checked(self, text: Text, at: int) -> int:
        claimed, name, word_class = (int(text[row][at]) for row in ("mention", "name", "word_class"))
        if name > 0:
            return ORGANIZATION if (name + 1) // 2 == PLACE and claimed == ORGANIZATION else (name + 1) // 2
        lemma = labels.apply_rule(text.words[at], self.rules[text["lemma"][at]])
        seen = self.types[lemma, word_class]
        if seen.total() < 4:
            if word_class == PROPER_NOUN or (word_class == NOUN and claimed != PERSON):
                return labels.UNKNOWN
            return PERSON if word_class == NOUN and lemma in self.people else 0
        rate = 1 - seen[0] / seen.total()
        if rate < 0.35:
            return labels.UNKNOWN if rate > 0.1 and lemma in self.people else 0
        return claimed if seen[claimed] >= 0.15 * seen.total() else max((1, 2, 3), key=seen.__getitem__)

    def correct(self, text: Text) -> None:
        claimed = (text["mention"] > 0).nonzero()[0].tolist()
        pronouns = [at for at in claimed if text.words[at].lower() in THINGS_OR_PEOPLE]
        type_of_cluster = {}
        for at in sorted(set(claimed) - set(pronouns)):
            text["mention"][at] = type_of_cluster[text["cluster"][at]] = self.checked(text, at)
        for at in pronouns:
            alone = 0 if text.words[at].lower().startswith("it") else labels.UNKNOWN
            text["mention"][at] = type_of_cluster.get(text["cluster"][at], alone)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("taught", type=Path, help="the output of teach.py")
    parser.add_argument("data", type=Path, help="the folder that holds oewn")
    parser.add_argument("--words", type=int, default=1_200_000)
    arguments = parser.parse_args()
    corpus = Corpus.load(arguments.taught)
    checker = Checker(corpus, arguments.data)
    for text in corpus.texts:
        if text.source in DOUBTED and not text.held_out:
            checker.correct(text)
    network = weights.load_model(arguments.model).to(DEVICE)
    packer = Packer(BertTokenizer.from_pretrained(arguments.model), weights.WINDOW)
    torch.manual_seed(0)
    stream = Stream(corpus, packer, Mix(TRUSTED | DOUBTED, BATCH_WORDS, rewrite=True))
    parts = []
    for batch in islice(
        torch.utils.data.DataLoader(stream, batch_size=None, num_workers=1), arguments.words // BATCH_WORDS
    ):
        batch = on_device(batch)
        with torch.no_grad(), torch.autocast(DEVICE.type, torch.bfloat16):
            early, last = network.word_states(batch)
        usable = torch.isin(batch["word_class"], torch.tensor(CLASSES, device=DEVICE))
        usable &= (batch["mention"] >= 0) & (batch["mention"] < labels.UNTYPED)
        parts.append((torch.cat([early, last], -1)[usable].bfloat16(), batch["mention"][usable]))
    states, targets = (torch.cat(part) for part in zip(*parts, strict=True))

    head = MentionHead(states.shape[1]).to(DEVICE)
    batches = [rows for _ in range(EPOCHS) for rows in torch.randperm(len(states)).split(512)]
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=0.1)
    rates = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2e-3, len(batches), pct_start=0.05)
    for rows in batches:
        with torch.autocast(DEVICE.type, torch.bfloat16):
            loss = nn.functional.cross_entropy(head(states[rows]), targets[rows])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        rates.step()
    weights.save_tensors(head, arguments.model / "mentions.safetensors")


if __name__ == "__main__":
    main()
