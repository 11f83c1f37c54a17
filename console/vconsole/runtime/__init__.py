"""The cartridge slot and the frame loop. It runs anything that fits `Program`."""
