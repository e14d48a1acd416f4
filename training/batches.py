"""Packs excerpts into the encoder's windows, as src/model does, and their labels into tensors."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import labels
import numpy as np
import torch

from text import HEAD_ZERO, ROWS, Array, Text

MOST_PIECES_IN_WORD = 8
TOKEN_TYPES = 12  # Four letter cases, by three places: inside a word, starting one, starting a sentence.

# Tensors of windows by pieces (`pieces`, `types`, `attend`), of links (`roles`), or else of windows by words.
Batch = dict[str, torch.Tensor]


@dataclass
class Excerpt:
    text: Text
    starts: list[int]  # As in Text, for the sentences taken.
    words: list[str]  # As the encoder sees them.
    labels: Array
    new_window: bool = True
    meanings: Array | None = None

    @classmethod
    def of(cls, text: Text, first: int = 0, last: int | None = None) -> "Excerpt":
        starts = text.starts[first:last]
        return cls(text, starts, text.words[starts[0] : starts[-1]], text.labels[:, starts[0] : starts[-1]].copy())

    def __getitem__(self, row: str) -> Array:
        values: Array = self.labels[ROWS.index(row)]
        return values


def quote_numbers(words: list[str]) -> list[int]:
    """For each word the number of the quotation that holds it, or 0."""
    numbers, count, closer = [], 0, ""
    for at, word in enumerate(words):
        if word == closer and (word != '"' or words[at - 1] != ":"):
            closer = ""
        elif word == "“" or (word in ('"', "‘") and not closer):
            count, closer = count + 1, {"“": "”", "‘": "’", '"': '"'}[word]
        numbers.append(count if closer else 0)
    return numbers


class Packer:
    def __init__(self, tokenizer: Any, window: int) -> None:
        self.tokenizer, self.window = tokenizer, window
        tokenizer.backend_tokenizer.no_padding()
        self.cache: dict[str, tuple[list[int], list[int], int]] = {}

    def look_up(self, word: str) -> tuple[list[int], list[int], int]:
        """A word's pieces, their token types, and a number for its folded form."""
        if word not in self.cache:
            spelling = " " + word.replace("’", "'").replace("ʼ", "'")
            ids = self.tokenizer.backend_tokenizer.encode(spelling, add_special_tokens=False).ids
            ids = ids[:-1][: MOST_PIECES_IN_WORD - 1] + ids[-1:] or [self.tokenizer.unk_token_id]
            case = labels.letter_case(word)
            self.cache[word] = ids, [4 + case] + [case] * (len(ids) - 1), zlib.crc32(labels.fold(word).encode())
        return self.cache[word]

    def lay_out(self, excerpts: Sequence[Excerpt], sizes: Array) -> list[tuple[int, int]]:
        """The window and length of each sentence, or of each part of one that is too long."""
        stretches, window, room, at = [], -1, 0, 0
        before = np.concatenate([[0], np.cumsum(sizes)])
        for excerpt in excerpts:
            room *= not excerpt.new_window
            for length in np.diff(excerpt.starts).tolist():
                end = at + length
                while at < end:
                    if before[end] - before[at] > room:
                        window, room = window + 1, self.window - 2
                    taken = min(end, int(np.searchsorted(before, before[at] + room, "right")) - 1)
                    stretches.append((window, taken - at))
                    at, room = taken, room - (before[taken] - before[at])
        return stretches

    def __call__(self, excerpts: Sequence[Excerpt]) -> Batch:
        found = [self.look_up(word) for excerpt in excerpts for word in excerpt.words]
        sizes = np.array([len(entry[0]) for entry in found])
        windows, lengths = np.array(self.lay_out(excerpts, sizes)).T
        row, sentence = np.repeat(windows, lengths), np.repeat(np.arange(len(lengths)), lengths)
        row_start, position = np.searchsorted(row, row), np.arange(len(found))
        column, before = position - row_start, np.cumsum(sizes) - sizes
        first = before - before[row_start] + 1

        counts = np.bincount(row, sizes).astype(int)
        slots = np.arange((counts.max() + 9) // 8 * 8)
        inside = (slots > 0) & (slots <= counts[:, None])
        pieces, types = np.full(inside.shape, self.tokenizer.pad_token_id), np.zeros(inside.shape, int)
        pieces[inside] = [piece for entry in found for piece in entry[0]]
        types[inside] = [kind for entry in found for kind in entry[1]]
        pieces[:, 0] = self.tokenizer.cls_token_id
        pieces[np.arange(len(counts)), counts + 1] = self.tokenizer.sep_token_id
        opening = np.cumsum(lengths) - lengths
        types[row[opening], first[opening]] += 4

        flat = dict(zip(ROWS, np.concatenate([excerpt.labels for excerpt in excerpts], 1), strict=True))
        head = np.clip(position + flat["head"] - HEAD_ZERO, 0, len(found) - 1)
        flat["head"] = np.where((flat["head"] >= 0) & (sentence[head] == sentence), column[head], labels.UNKNOWN)
        flat |= {"first": first, "last": first + sizes - 1, "sentence": sentence, "position": position}
        flat["excerpt"] = np.repeat(np.arange(len(excerpts)), [len(excerpt.words) for excerpt in excerpts])
        flat["quote"] = np.concatenate([quote_numbers(excerpt.words) for excerpt in excerpts])
        flat["spelling"] = np.array([entry[2] for entry in found])
        flat["known_before"] = np.concatenate(
            [
                np.isin(e["cluster"], e.text["cluster"][: e.starts[0]]) if e.starts[0] else [0] * len(e.words)
                for e in excerpts
            ]
        )
        if meanings := [excerpt.meanings for excerpt in excerpts if excerpt.meanings is not None]:
            flat["meaning"] = np.concatenate(meanings)

        batch = {"pieces": pieces, "types": types, "attend": slots <= counts[:, None] + 1}
        for name, values in flat.items():
            batch[name] = np.full((len(counts), column.max() + 1), labels.UNKNOWN, np.int64)
            batch[name][row, column] = values
        verb, participant, role = role_links(excerpts).T
        links = np.stack([row[verb], column[verb], column[participant], role], 1)
        batch["roles"] = links[sentence[verb] == sentence[participant]]
        return {name: torch.from_numpy(values) for name, values in batch.items()}


def role_links(excerpts: Sequence[Excerpt]) -> Array:
    """The links of all excerpts, with words counted through the batch."""
    parts, offset = [], 0
    for excerpt in excerpts:
        links = excerpt.text.roles.astype(int)
        inside = ((links[:, :2] >= excerpt.starts[0]) & (links[:, :2] < excerpt.starts[-1])).all(1)
        shift = offset - excerpt.starts[0]
        parts.append(links[inside] + [shift, shift, 0])
        offset += len(excerpt.words)
    return np.concatenate(parts)
