"""A large model that learns the labels of portrayal, to label the sentences that have none for the small network."""

import random
from collections.abc import Sequence
from pathlib import Path

import labels
import numpy as np
import torch
from batches import Batch
from fitting import DEVICE, Schedule, fit, on_device
from passages import VERB_KINDS
from portrayal_heads import PortrayalHeads, agreement, batched, collate, losses
from swaps import Swapper
from torch import Tensor, nn
from torch.nn.functional import gelu, pad
from transformers import AutoModel, AutoTokenizer

from examples import TASKS, Example

PRETRAINED = "FacebookAI/roberta-base"
# Leaving out the last layers and freezing the first saves a third of the time.
LAYERS = 10
FROZEN_LAYERS = 3
STEPS = 3200
BATCH_WORDS = 640
LABELLING_WORDS = 1500
ENCODER_RATE = 7e-5
HEAD_RATE = 8e-4
TAUGHT_WEIGHT = 0.6  # Beside a label.
ROW_STEP = 64  # oneDNN compiles code for each number of rows.
CLINGING = {*".,;:!?)]%”’", "'s", "’s", "n't", "n’t", "'m", "’m", "'re", "’re", "'ve", "’ve", "'ll", "’ll", "'d", "’d"}


class Teacher(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(PRETRAINED)
        self.encoder = AutoModel.from_pretrained(PRETRAINED, num_hidden_layers=LAYERS, add_pooling_layer=False)
        for part in (self.encoder.embeddings, *self.encoder.encoder.layer[:FROZEN_LAYERS]):
            part.requires_grad_(False)
        self.heads = PortrayalHeads(self.encoder.config.hidden_size)

    def batch(self, sentences: Sequence[Example], swapper: Swapper) -> Batch:
        """Everyone is disguised, so that no label can be learned from who a person is."""
        texts, starts = [], []
        for sentence in sentences:
            text, own = "", []
            for word in sentence.disguised(swapper, random.random() < 0.5):
                text += " " * (bool(text) and word not in CLINGING and text[-1] not in "([“$")
                own.append((len(text), len(text) + len(word) - 1))
                text += word
            texts.append(text)
            starts.append(own)
        split = self.tokenizer(texts, padding=True, return_tensors="pt")
        width = split["input_ids"].shape[1]
        ends = [
            [row * width + (split.char_to_token(row, at) or 0) for at in word]
            for row, words in enumerate(starts)
            for word in words
        ]
        pieces = {"pieces": split["input_ids"], "attend": split["attention_mask"] > 0, "ends": torch.tensor(ends)}
        return collate(sentences) | pieces

    def forward(self, batch: Batch) -> dict[str, Tensor]:
        """The layers run on rows without padding, which on a processor is much faster than their own `forward`."""
        attend = batch["attend"]
        places, rows = attend.flatten().nonzero()[:, 0], attend.flatten().cumsum(0) - 1
        places = pad(places, (0, -len(places) % ROW_STEP))
        padding = (-1e4 * ~attend)[:, None, None]
        states = self.encoder.embeddings(batch["pieces"]).flatten(0, 1).index_select(0, places)
        for layer in self.encoder.encoder.layer:
            own, merge, contract = layer.attention.self, layer.attention.output, layer.output
            query, key, value = (
                part(states).index_select(0, rows).view(*attend.shape, own.num_attention_heads, -1).transpose(1, 2)
                for part in (own.query, own.key, own.value)
            )
            shares = ((query * query.shape[-1] ** -0.5) @ key.mT).add_(padding).softmax(-1)
            attended = (shares @ value).transpose(1, 2).flatten(2).flatten(0, 1).index_select(0, places)
            states = merge.LayerNorm(states + merge.dense(attended))
            states = contract.LayerNorm(states + contract.dense(gelu(layer.intermediate.dense(states))))
        scores: dict[str, Tensor] = self.heads(states[rows[batch["ends"]]].mean(1), batch)
        return scores

    def scores(self, sentences: Sequence[Example], swapper: Swapper) -> tuple[dict[str, Tensor], Batch]:
        batch = self.batch(sentences, swapper)
        with torch.no_grad(), torch.autocast(DEVICE.type, torch.bfloat16):
            return {task: values.cpu() for task, values in self(on_device(batch)).items()}, batch


def trained(sentences: Sequence[Example], swapper: Swapper, checkpoint: Path) -> Teacher:
    torch.manual_seed(0)
    teacher, rng = Teacher().to(DEVICE), random.Random(0)
    chosen = [at for at, e in enumerate(sentences) if not e.held_out and e.is_scored]
    # People's labels of sentiment are few, and the only ones of their kind.
    chosen += [at for at in chosen if "news" in sentences[at].targets]
    lengths = [len(example.words) for example in sentences]
    groups: list[list[int]] = []
    while len(groups) < STEPS:
        epoch = batched(lengths, rng.sample(chosen, len(chosen)), BATCH_WORDS)
        groups += rng.sample(epoch, len(epoch))
    schedule = Schedule(STEPS, ENCODER_RATE, HEAD_RATE, checkpoint)
    batches = (teacher.batch([sentences[at] for at in group], swapper) for group in groups[schedule.done() :])
    fit(teacher, batches, schedule, lambda batch, _: losses(teacher(batch), batch))
    return teacher.bfloat16()


def fill_in(sentences: Sequence[Example], scores: dict[str, Tensor]) -> None:
    """Gives the teacher's probabilities to whatever has no label."""
    found = {task: scores[task].softmax(-1).numpy() for task in TASKS if task not in ("speech", "happened")}
    of_verb = np.concatenate([example.ties[:, 2] < VERB_KINDS for example in sentences])[:, None]
    for task in ("power", "agency"):
        found[task] *= np.where(of_verb, 1, found["bears"][:, 1:])
    found["volition"] *= of_verb
    found["bears"] *= ~of_verb
    found["status"] *= np.concatenate([example.classes == labels.VERB for example in sentences])[:, None]
    for task, values in found.items():
        ends = np.cumsum([len(getattr(example, TASKS[task][0])) for example in sentences])
        for example, own in zip(sentences, np.split(values, ends[:-1]), strict=True):
            known = example.targets.get(task, np.zeros_like(own))
            example.targets[task] = np.where(known.sum(1, keepdims=True) > 0, known, TAUGHT_WEIGHT * own)


def taught(sentences: list[Example], swapper: Swapper, checkpoint: Path) -> list[Example]:
    """The sentences, with every label that they lacked, but for those that are held out."""
    teacher, lengths = trained(sentences, swapper, checkpoint), [len(example.words) for example in sentences]

    def groups_of(chosen: list[int]) -> list[list[Example]]:
        return [[sentences[at] for at in group] for group in batched(lengths, chosen, LABELLING_WORDS)]

    held_out = [at for at, e in enumerate(sentences) if e.held_out and e.is_scored and e.source != "written"]
    print("teacher", agreement(teacher.scores(group, swapper) for group in groups_of(held_out)), flush=True)
    real = [at for at, e in enumerate(sentences) if not e.held_out and len(e.mentions) and e.source != "written"]
    for group in groups_of(real):
        fill_in(group, teacher.scores(group, swapper)[0])
    return sentences
