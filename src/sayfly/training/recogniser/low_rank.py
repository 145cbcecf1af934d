"""A trainable low-rank change to one layer."""

import torch


class LayerChange(torch.nn.Module):
    """The two small trainable matrices whose product is added to one layer's weights."""

    def __init__(self, layer: torch.nn.Linear, rank: int) -> None:
        super().__init__()
        self.down = torch.nn.Linear(layer.in_features, rank, bias=False)
        self.up = torch.nn.Linear(rank, layer.out_features, bias=False)
        torch.nn.init.zeros_(self.up.weight)
        layer.register_forward_hook(
            lambda _, inputs, output: output + self.up(self.down(inputs[0]))
        )
