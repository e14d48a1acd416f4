"""The training loop, with checkpoints."""

import os
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

import torch
from batches import Batch
from torch import Tensor, nn

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
WORKERS = max(1, (os.cpu_count() or 1) - 2)
REPORT_EVERY = 500
NARROWEST_FOR_MUON = 100
# With padded windows, cuDNN's attention makes the teacher's loss NaN.
torch.backends.cuda.enable_cudnn_sdp(False)


@dataclass
class Schedule:
    steps: int
    encoder_rate: float
    head_rate: float
    checkpoint: Path | None = None  # A run that finds one goes on from it.
    decay: float = 0.01
    muon: bool = False  # Whether hidden matrices take orthogonal steps, which suits a small network that starts afresh.

    def done(self) -> int:
        return int(torch.load(self.checkpoint, mmap=True)[0]) if self.checkpoint and self.checkpoint.exists() else 0


def on_device(batch: Batch) -> Batch:
    return {name: values.to(DEVICE, non_blocking=True) for name, values in batch.items()}


def in_workers(stream: torch.utils.data.IterableDataset[Batch]) -> Iterable[Batch]:
    return torch.utils.data.DataLoader(stream, batch_size=None, num_workers=WORKERS, pin_memory=DEVICE.type == "cuda")


def optimisers_of(network: nn.Module, schedule: Schedule) -> list[torch.optim.Optimizer]:
    layers = (module for module in network.modules() if isinstance(module, nn.Linear))
    matrices = [layer.weight for layer in layers if schedule.muon and layer.out_features >= NARROWEST_FOR_MUON]
    others = [(name, p) for name, p in network.named_parameters() if not any(p is matrix for matrix in matrices)]
    groups = [
        {"params": [p for name, p in others if name.startswith("encoder.") == in_encoder], "lr": rate}
        for in_encoder, rate in ((True, schedule.encoder_rate), (False, schedule.head_rate))
    ]
    adam = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=schedule.decay, fused=True)
    if not matrices:
        return [adam]
    return [adam, torch.optim.Muon(matrices, schedule.head_rate, schedule.decay, adjust_lr_fn="match_rms_adamw")]


def fit(
    network: nn.Module,
    batches: Iterable[Batch],
    schedule: Schedule,
    losses_of: Callable[[Batch, int], dict[str, Tensor]],
) -> None:
    optimisers = optimisers_of(network, schedule)
    rates = [settings["lr"] for optimiser in optimisers for settings in optimiser.param_groups]
    done = 0
    if schedule.checkpoint and schedule.checkpoint.exists():
        done, weights, moments = torch.load(schedule.checkpoint, map_location=DEVICE)
        network.load_state_dict(weights)
        for optimiser, own in zip(optimisers, moments, strict=True):
            optimiser.load_state_dict(own)
    groups = [settings for optimiser in optimisers for settings in optimiser.param_groups]
    torch.manual_seed(done)
    network.train()
    started, parameters = time.time(), list(network.parameters())
    for step, batch in zip(range(done + 1, schedule.steps + 1), batches, strict=False):
        share = min(step / (0.05 * schedule.steps), (schedule.steps + 1 - step) / (0.95 * schedule.steps))
        for settings, rate in zip(groups, rates, strict=True):
            settings["lr"] = rate * share
        with torch.autocast(DEVICE.type, torch.bfloat16):
            losses = losses_of(on_device(batch), step)
        torch.stack(list(losses.values())).sum().backward()
        nn.utils.clip_grad_norm_(parameters, 1.0)
        for optimiser in optimisers:
            optimiser.step()
        network.zero_grad()
        if step % REPORT_EVERY == 0 or step in (50, 100, schedule.steps):
            shown = " ".join(f"{name} {loss.item():.3f}" for name, loss in losses.items())
            print(f"step {step} {time.time() - started:.1f}s {shown}", flush=True)
            if schedule.checkpoint:
                part = schedule.checkpoint.with_suffix(".part")
                torch.save((step, network.state_dict(), [optimiser.state_dict() for optimiser in optimisers]), part)
                part.replace(schedule.checkpoint)
    network.eval()
