"""A real serial port or a pty, set to the rate and format of the console's UART."""

import os
import select
import time

import serial

from ...runtime.cables import MAX_IN_FLIGHT, Cable

_RETRY_SECONDS = 1
_PARITIES = {0x08: "O", 0x18: "E", 0x28: "M", 0x38: "S"}


class SerialCable(Cable):
    """It counts as connected while it is open, since many cables have no handshake wires."""

    def __init__(self, device: str, host: bool) -> None:
        self.host, self._device = host, device
        self._port: serial.Serial | None = None
        self._format: tuple[float, int] | None = None
        self._unsent = bytearray()
        self._open()

    def configure(self, baud: float, line_control: int, ready: bool) -> None:
        if self._port is None or self._format == (baud, line_control):
            return
        self._format = baud, line_control
        settings = {
            "baudrate": round(baud),
            "bytesize": 5 + (line_control & 3),
            "parity": _PARITIES.get(line_control & 0x38, "N"),
            "stopbits": 2 if line_control & 4 else 1,
        }
        try:
            self._port.apply_settings(settings)
        except Exception as error:  # pyserial lets termios' own errors through
            self._fail(f"{self._device} cannot run at {round(baud)} baud", error)

    def send(self, data: bytes) -> None:
        port = self._port
        if port is None:
            return
        self._unsent += data[: MAX_IN_FLIGHT - len(self._unsent)]
        try:
            # pyserial's non-blocking write spins while the device is full.
            if self._unsent and (os.name != "posix" or select.select([], [port], [], 0)[1]):
                del self._unsent[: port.write(self._unsent) or 0]
        except OSError as error:
            self._fail(f"{self._device} has gone", error)

    def receive(self, most: int) -> bytes:
        if self._port is None and time.monotonic() > self._retry_at:
            self._open()
        try:
            return self._port.read(most) if self._port else b""
        except OSError as error:
            self._fail(f"{self._device} has gone", error)
            return b""

    def close(self) -> None:
        if self._port:
            self._port.close()
        self._port, self._format, self.connected = None, None, False
        self._unsent.clear()

    def _open(self) -> None:
        try:
            self._port = serial.Serial(self._device, timeout=0, write_timeout=0, exclusive=True)
        except (OSError, ValueError) as error:
            self._fail(f"Cannot open {self._device}", error)
            self.unusable = True
        else:
            self.connected, self.unusable, self.status = True, False, ""

    def _fail(self, what: str, error: Exception) -> None:
        self.close()
        number = getattr(error, "errno", None)
        cause = "the port is busy" if "exclusively lock" in str(error) else str(error)
        if isinstance(number, int) and "busy" not in cause:
            cause = os.strerror(number)
        self.status, self._retry_at = f"{what}: {cause}", time.monotonic() + _RETRY_SECONDS
