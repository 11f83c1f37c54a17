"""The parts, their art, and the code that turns pictures into VRAM bytes and palettes."""
