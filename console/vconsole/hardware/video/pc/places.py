"""The cells in which a PC's card keeps its registers. Snapshots hold them."""

from ..kernels import REGISTERS

DAC = REGISTERS
CRTC, SEQUENCER, GRAPHICS, ATTRIBUTES, LATCHES = (DAC + 256 + each for each in (0, 32, 40, 56, 88))
CRTC_INDEX, SEQUENCER_INDEX, GRAPHICS_INDEX, ATTRIBUTE_INDEX, FLIP_FLOP = range(
    DAC + 352, DAC + 357
)
PEL_MASK, DAC_WRITE_AT, DAC_READ_AT, DAC_PENDING = range(DAC + 360, DAC + 364)
MISC_OUTPUT, MODE_CONTROL, COLOR_SELECT, SPREAD = range(DAC + 368, DAC + 372)
