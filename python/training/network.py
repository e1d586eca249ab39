"""The network in floating point, and its file of integers. src/bots/hex/veteran/forecaster.cpp is its twin."""

import struct

import torch
from torch.nn import Linear, ModuleList

from training.lessons import ARMY_INPUTS, PIECE_INPUTS, Batch

SUMMARY = 32
PIECES_TO_A_SUM = 4
SIGNAL_ONE = 512
WEIGHT_ONE = 2048
# The last layer's outputs are stored so many times larger, for their precision.
FINER = 4
OUTPUT_BLOCK = 16
LARGEST_WEIGHT = 32767 / WEIGHT_ONE / FINER


def new_layers() -> ModuleList:
    """Two for the mover's pieces, two for his enemy's, and three for the whole."""
    shapes = 2 * [(PIECE_INPUTS, 64), (64, SUMMARY)] + [(2 * (SUMMARY + ARMY_INPUTS), 64), (64, 32), (32, 2)]
    return ModuleList(Linear(*shape) for shape in shapes)


def forecast(layers: ModuleList, batch: Batch) -> torch.Tensor:
    """For each position, the log-odds that the mover wins, and the banners that he will add to his lead."""
    parts = []
    for first, side in zip((0, 2), batch.sides):
        summaries = layers[first + 1](layers[first](side.pieces).relu_()).relu_()
        sums = torch.zeros(len(side.army), SUMMARY).scatter_add_(
            0, side.owners[:, None].expand_as(summaries), summaries
        )
        parts += [sums / PIECES_TO_A_SUM, side.army]
    return layers[6](layers[5](layers[4](torch.cat(parts, 1)).relu_()).relu_())


def file_of(layers: ModuleList) -> bytes:
    parts = []
    for layer in layers:
        scale = WEIGHT_ONE * (FINER if layer is layers[-1] else 1)
        padding = -layer.out_features % OUTPUT_BLOCK
        weights = torch.nn.functional.pad(layer.weight.detach() * scale, (0, 0, 0, padding))
        # The half makes the program's shift to the right round to the nearest.
        biases = torch.nn.functional.pad(layer.bias.detach() * scale * SIGNAL_ONE + WEIGHT_ONE / 2, (0, padding))
        parts.append(struct.pack("<HH", layer.in_features, len(biases)))
        parts += [weights.round().numpy().astype("<i2").tobytes(), biases.round().numpy().astype("<i4").tobytes()]
    return b"".join(parts)
