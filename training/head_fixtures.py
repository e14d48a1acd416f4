"""What PyTorch makes of a passage with every head, for tests/model/heads_test.cpp."""

from pathlib import Path
from typing import Any

import labels
import passages
import torch
import weights
from batches import Excerpt, Packer
from portrayal_heads import collate
from portrayal_network import PortrayalNetwork
from quick_layers import Layers
from torch import Tensor
from transformers import BertTokenizer

from examples import Sentences
from text import Text

TEXT = (
    "Ingrid Valdemar, the tireless mayor, fired her deputy after he bullied two clerks. "
    "He denied that he had threatened them, but nobody believed him. "
    "The clerks were forced to wait for a year, and they may sue the council. "
    "Her victory cheered Owen Pike, who is said to have begged the governor for help. "
    "A timid witness trembled while the judge praised his courage."
)
MEANING_STEP = 16


def listed(values: Tensor) -> Any:
    return values.double().round(decimals=3).tolist()


def expected_heads(folder: Path, ties_program: Path) -> dict[str, Any]:
    """The program gives the mentions and ties to ask about, and the parse that portrayal reads."""
    network = weights.load_model(folder)
    portrayal = PortrayalNetwork(2 * network.encoder.config.hidden_size, network.encoder.config.vocab_size).eval()
    portrayal.scorer.keep_what_ships(torch.ones(2), torch.zeros(3))
    portrayal.load_state_dict(weights.load_tensors(folder / weights.PORTRAYAL_FILE))
    sentences = Sentences(passages.read([("fixture:", TEXT)], ties_program, folder)[0]).examples
    packer = Packer(BertTokenizer.from_pretrained(folder), weights.WINDOW)
    batch = packer([Excerpt.of(Text.of("", [sentence.words for sentence in sentences]))]) | collate(sentences)
    batch["mention"] = torch.zeros_like(batch["mention"]).index_fill(1, batch["mentions"], 1)
    with torch.autocast("cpu", torch.bfloat16):
        outputs = network.read(batch, *Layers.load(network, folder)(network.embed(batch), batch))
        scores = portrayal(batch | {"states": outputs.both[0], "pieces": batch["pieces"][0, batch["first"][0]]})
        heads, verbs = outputs.arcs.argmax(-1), outputs.best("word_class")[0] == labels.VERB
        relations = network.relation_scores(outputs, heads).argmax(-1)
        antecedents = torch.nn.functional.pad(network.antecedents(batch, outputs)[2], (0, 1)).softmax(-1)
        meanings = network.meaning(outputs.both[0, verbs])[:, ::MEANING_STEP]
    chances = {task: values.softmax(-1) for task, values in scores.items()}
    word, mention, kind = batch["ties"].T
    return {
        "text": TEXT,
        "words": torch.stack([outputs.best("word_class")[0], heads[0], relations[0]], 1).tolist(),
        "arguments": ((outputs.roles[0] > 0) & verbs[:, None, None]).nonzero().tolist(),
        "meanings": dict(zip(verbs.nonzero()[:, 0].tolist(), listed(meanings), strict=True)),
        "mentions": torch.stack([batch["mentions"], batch["referents"]], 1).tolist(),
        "antecedents": [listed(torch.cat([row[:at], row[-1:]])) for at, row in enumerate(antecedents)],
        "sentiments": listed(chances["sentiment"]),
        "ties": torch.stack([word, batch["mentions"][mention], kind], 1).tolist(),
        "tie_scores": listed(
            torch.cat([chances["power"], chances["agency"], chances["bears"][:, 1:], chances["status"][word]], 1)
        ),
    }
