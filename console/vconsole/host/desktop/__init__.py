"""Linux, Windows and macOS: an SDL window, the disk, TCP and serial ports."""
