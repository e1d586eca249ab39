"""Trains the hex bots' network: rounds of self-play on invented battles, each followed by learning.

Stop it at any time. Run again with the same folder, it takes up the round that it was in.
"""

import argparse
import math
import os
import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean

import torch
from torch.nn import ModuleList
from torch.nn.functional import binary_cross_entropy_with_logits, smooth_l1_loss

from training.battles import write_battles
from training.lessons import Batch, Lessons
from training.network import LARGEST_WEIGHT, file_of, forecast, new_layers

ROOT = Path(__file__).resolve().parents[2]
GAMES_OF_A_BATTLE = 4
RECRUITS_GAMES_OF_A_BATTLE = 24
# It learns from so many of the latest rounds. The first, which is the recruit's, is used only once.
ROUNDS_KEPT = 12
BATCH = 256
# The last round goes over them so many times, and every other once.
LAST_PASSES = 5
# The margin steadies the learning where the result is in no doubt.
MARGIN_SHARE = 0.06


def play(arguments: argparse.Namespace, number: int) -> None:
    """Writes the round's lessons, unless they are there."""
    lessons = arguments.folder / f"lessons-{number}"
    if lessons.exists():
        return
    playing = arguments.folder / "playing"
    shutil.rmtree(playing, ignore_errors=True)
    playing.mkdir()
    battles = write_battles(playing, number, arguments.battles)
    network = arguments.folder / f"hex-{number - 1}.net" if number > 0 else "recruit"
    each = GAMES_OF_A_BATTLE if number > 0 else RECRUITS_GAMES_OF_A_BATTLE
    words = [
        str(word) for word in (arguments.program, network, playing, number * 10**9, each, arguments.threads, *battles)
    ]
    games, turns = subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True).stdout.split()
    print(f"  {games} of {len(battles) * each} games were finished, in {turns} turns", flush=True)
    for battle in battles:
        battle.unlink()
    playing.rename(lessons)


def loss_of(layers: ModuleList, batch: Batch) -> tuple[torch.Tensor, float]:
    """With the mean square of the error in the chance."""
    odds, margin = forecast(layers, batch).unbind(1)
    loss = binary_cross_entropy_with_logits(odds, batch.chance) + MARGIN_SHARE * smooth_l1_loss(margin, batch.margin)
    return loss, float((odds.detach().sigmoid() - batch.chance).square().mean())


def learn(layers: ModuleList, rounds: list[Lessons], number: int, passes: int) -> None:
    """With a rate that rises briefly, and then falls to nothing."""
    torch.manual_seed(number)
    with torch.no_grad():
        for each in rounds:
            each.set_targets(partial(forecast, layers))
    batches = [(each, chosen) for each in passes * rounds for chosen in torch.randperm(len(each)).split(BATCH)]
    Random(number).shuffle(batches)
    unseen = [
        loss_of(layers, rounds[-1].batch(chosen))[1] for chosen in torch.randperm(len(rounds[-1])).split(BATCH)[:50]
    ]
    optimiser = torch.optim.AdamW(layers.parameters(), weight_decay=0.05)
    errors = []
    for step, (lessons, chosen) in enumerate(batches):
        share = (step + 1) / len(batches)
        optimiser.param_groups[0]["lr"] = 2.5e-3 / math.sqrt(1 + number / 4) * min(20 * share, 1.002 - share)
        loss, error = loss_of(layers, lessons.batch(chosen))
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        for weights in layers.parameters():
            weights.data.clamp_(-LARGEST_WEIGHT, LARGEST_WEIGHT)
        errors.append(error)
    before, after = (100 * math.sqrt(fmean(some)) for some in (unseen, errors[-200:]))
    print(f"  its chances were {before:.2f} points from the new targets, and are now {after:.2f} from all", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m training", description=__doc__)
    parser.add_argument("--folder", type=Path, default=ROOT / "build" / "training", help="where it keeps its work")
    parser.add_argument("--rounds", type=int, default=14, help="in all, counting those that are done")
    parser.add_argument("--battles", type=int, default=400, help="invented for each round")
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--program", type=Path, default=ROOT / "build" / "release" / "vedette_self_play")
    arguments = parser.parse_args()
    if min(arguments.rounds, arguments.battles, arguments.threads) < 1:
        parser.error("--rounds, --battles and --threads must be 1 or more")
    if not arguments.program.is_file():
        sys.exit(
            f"There is no {arguments.program}. Build it: cmake --build --preset release --target vedette_self_play"
        )
    # Its steps are too small to share among threads.
    torch.set_num_threads(1)
    torch.manual_seed(0)
    folder = arguments.folder
    folder.mkdir(parents=True, exist_ok=True)
    layers = new_layers()
    for number in range(arguments.rounds):
        state = folder / f"hex-{number}.pt"
        if state.exists():
            layers.load_state_dict(torch.load(state, weights_only=True))
            continue
        began = time.monotonic()
        print(f"Round {number}", flush=True)
        play(arguments, number)
        played = time.monotonic()
        passes = LAST_PASSES if 0 < number == arguments.rounds - 1 else 1
        kept = range(max(min(number, 1), number + 1 - ROUNDS_KEPT), number + 1)
        learn(layers, [Lessons(folder / f"lessons-{each}") for each in kept], number, passes)
        (folder / f"hex-{number}.net").write_bytes(file_of(layers))
        # Last, and in one step, since it marks the round as done.
        torch.save(layers.state_dict(), folder / "saving")
        (folder / "saving").rename(state)
        shutil.rmtree(folder / f"lessons-{kept[0] - 1}", ignore_errors=True)
        print(f"  {played - began:.0f} s of play, and {time.monotonic() - played:.0f} s of learning", flush=True)
    print(f"The network is {folder / f'hex-{arguments.rounds - 1}.net'}")


main()
