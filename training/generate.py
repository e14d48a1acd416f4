"""Adds model-written news to a prepared corpus, as little real news is openly licensed.

A language model goes on from the first words of training sentences. The teacher labels the result.
"""

import argparse
import random
from pathlib import Path

import torch
from fitting import DEVICE
from segmenter import Segmenter
from transformers import AutoModelForCausalLM, AutoTokenizer

from text import Corpus

PROMPT_PIECES = 16
NEW_PIECES = 240
SOURCES = {"newsmtsc", "gap", "wikinews"}


def join(words: list[str]) -> str:
    """Near enough to the original spacing for a prompt."""
    glued = (",", ".", ";", ":", "?", "!", ")", "”", "’", "'", "n't", "n’t", "-", "%")
    before = ["", *words]
    return "".join(
        word if word.startswith(glued) or before[at] in ("", "(", "“", "‘", "-", "$") else " " + word
        for at, word in enumerate(words)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prepared", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--segmenter", type=Path, required=True)
    parser.add_argument("--writer", default="openai-community/gpt2")
    parser.add_argument("--texts", type=int, default=18000)
    parser.add_argument("--batch", type=int, default=3000)
    arguments = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    corpus = Corpus.load(arguments.prepared)
    tokenizer = AutoTokenizer.from_pretrained(arguments.writer)
    writer = AutoModelForCausalLM.from_pretrained(arguments.writer).to(DEVICE, torch.bfloat16)
    sentences = [
        join(words)
        for text in corpus.texts
        if text.source in SOURCES and not text.held_out
        for start, end in zip(text.starts, text.starts[1:], strict=False)
        if '"' not in (words := text.words[start:end])[:PROMPT_PIECES]
    ]
    prompts = [ids[:PROMPT_PIECES] for ids in tokenizer(sentences).input_ids if len(ids) >= PROMPT_PIECES]
    written = []
    for _ in range(arguments.texts // arguments.batch):
        batch = torch.tensor(random.choices(prompts, k=arguments.batch), device=DEVICE)
        output = writer.generate(
            batch,
            attention_mask=torch.ones_like(batch),
            max_new_tokens=NEW_PIECES,
            do_sample=True,
            top_k=50,
            temperature=0.95,
            pad_token_id=tokenizer.eos_token_id,
        )
        written += tokenizer.batch_decode(output.tolist(), skip_special_tokens=True)
    # The last sentence is unfinished.
    whole = [text[: text.rfind(".") + 1].replace("\ufffd", "") for text in written]
    corpus.texts += Segmenter(arguments.segmenter)("generated", whole)
    corpus.save(arguments.output)
    print(sum(len(text.words) for text in corpus.texts), "words in all")


if __name__ == "__main__":
    main()
