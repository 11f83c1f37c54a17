"""The palette and its darken table."""

from vbios import Inks, load_bytes

from ..formats import read_mat, read_pal

DARK = load_bytes("../art/dark.mat", read_mat)
INKS = Inks(load_bytes("../art/boboli.pal", read_pal))
