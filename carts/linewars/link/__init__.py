"""What travels on the serial line. docs/linewars-protocol.md describes the bytes."""
