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
# With padded windows, cuDNN's attention makes the teacher's loss NaN.
torch.backends.cuda.enable_cudnn_sdp(False)


@dataclass
class Schedule:
    steps: int
    encoder_rate: float
    head_rate: float
    checkpoint: Path | None = None  # A run that finds one goes on from it.


def on_device(batch: Batch) -> Batch:
    return {name: values.to(DEVICE, non_blocking=True) for name, values in batch.items()}


def fit(
    network: nn.Module,
    stream: torch.utils.data.IterableDataset[Batch],
    schedule: Schedule,
    losses_of: Callable[[Batch, int], dict[str, Tensor]],
) -> None:
    def group(in_encoder: bool) -> list[Tensor]:
        return [p for name, p in network.named_parameters() if name.startswith("encoder.") == in_encoder]

    rates = (schedule.encoder_rate, schedule.head_rate)
    optimiser = torch.optim.AdamW([{"params": group(True)}, {"params": group(False)}], betas=(0.9, 0.98), fused=True)
    done = 0
    if schedule.checkpoint and schedule.checkpoint.exists():
        done, weights, moments = torch.load(schedule.checkpoint, map_location=DEVICE)
        network.load_state_dict(weights)
        optimiser.load_state_dict(moments)
    torch.manual_seed(done)
    batches: Iterable[Batch] = torch.utils.data.DataLoader(
        stream, batch_size=None, num_workers=WORKERS, pin_memory=DEVICE.type == "cuda"
    )
    network.train()
    started, parameters = time.time(), list(network.parameters())
    for step, batch in zip(range(done + 1, schedule.steps + 1), batches, strict=False):
        share = min(step / (0.05 * schedule.steps), (schedule.steps + 1 - step) / (0.95 * schedule.steps))
        for settings, rate in zip(optimiser.param_groups, rates, strict=True):
            settings["lr"] = rate * share
        with torch.autocast(DEVICE.type, torch.bfloat16):
            losses = losses_of(on_device(batch), step)
        torch.stack(list(losses.values())).sum().backward()
        nn.utils.clip_grad_norm_(parameters, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        if step % REPORT_EVERY == 0 or step in (50, 100, schedule.steps):
            shown = " ".join(f"{name} {loss.item():.3f}" for name, loss in losses.items())
            print(f"step {step} {time.time() - started:.1f}s {shown}", flush=True)
            if schedule.checkpoint:
                torch.save((step, network.state_dict(), optimiser.state_dict()), schedule.checkpoint)
    network.eval()
