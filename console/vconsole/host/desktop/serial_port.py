"""A real serial port or a pty, set to the rate and format of the console's UART."""

import os
import select
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait

import serial

from ...runtime.contract.cable import MAX_IN_FLIGHT, Cable

_RETRY_SECONDS = 1
_PARITIES = {0x08: "O", 0x18: "E", 0x28: "M", 0x38: "S"}
_WRITES_WAIT = os.name != "posix"
"""On Windows, pyserial's non-blocking write frees its buffer while the driver still reads it.
So there a thread makes blocking writes, one at a time."""
_LAST_WRITE_SECONDS = 0.25


class SerialCable(Cable):
    """It counts as connected while it is open, since many cables have no handshake wires."""

    def __init__(self, device: str, host: bool) -> None:
        self.host, self._device = host, device
        self._port: serial.Serial | None = None
        self._format: tuple[float, int] | None = None
        self._unsent = bytearray()
        self._writer: ThreadPoolExecutor | None = None
        self._writing: Future[int | None] | None = None
        self._open()

    def configure(self, baud: float, line_control: int, ready: bool) -> None:
        if self._port is None or self._format == (baud, line_control):
            return
        self._format = baud, line_control
        bits, parity = 5 + (line_control & 3), _PARITIES.get(line_control & 0x38, "N")
        stop_bits = (1.5 if bits == 5 else 2) if line_control & 4 else 1
        for name, value, words in (
            ("baudrate", round(baud), f"at {round(baud)} baud"),
            ("stopbits", 1, "with 1 stop bit"),  # the only number that goes with any data bits
            ("bytesize", bits, f"with {bits} data bits"),
            ("parity", parity, f"with {serial.PARITY_NAMES[parity].lower()} parity"),
            ("stopbits", stop_bits, f"with {stop_bits} stop bits"),
        ):
            try:
                self._port.apply_settings({name: value})
            except Exception as error:  # pyserial lets termios' own errors through
                self._fail(f"{self._device} cannot run {words}", error)
                return

    def send(self, data: bytes) -> None:
        port = self._port
        if port is None:
            return
        self._unsent += data[: MAX_IN_FLIGHT - len(self._unsent)]
        try:
            if _WRITES_WAIT:
                self._write_in_thread(port)
            # pyserial's non-blocking write spins while the device is full.
            elif self._unsent and select.select([], [port], [], 0)[1]:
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
        if self._port and self._writer:
            last = self._writer.submit(self._port.write, bytes(self._unsent))
            self._writer.shutdown(wait=False)
            for _ in range(3):  # the write under way, the last one, and its end
                if wait([last], _LAST_WRITE_SECONDS).not_done:
                    self._port.cancel_write()
        self._writer = self._writing = None
        if self._port:
            self._port.close()
        self._port, self._format, self.connected = None, None, False
        self._unsent.clear()

    def _write_in_thread(self, port: serial.Serial) -> None:
        if self._writing and self._writing.done():
            self._writing.result()  # raises what the write did
            self._writing = None
        if self._unsent and not self._writing:
            self._writer = self._writer or ThreadPoolExecutor(1)
            self._writing = self._writer.submit(port.write, bytes(self._unsent))
            self._unsent.clear()

    def _open(self) -> None:
        try:
            self._port = serial.Serial(
                self._device, timeout=0, write_timeout=None if _WRITES_WAIT else 0, exclusive=True
            )
        except (OSError, ValueError) as error:
            self._fail(f"Cannot open {self._device}", error)
            self.unusable = True
        else:
            self.connected, self.unusable, self.status = True, False, ""

    def _fail(self, what: str, error: Exception) -> None:
        self.close()
        number = error.args[0] if error.args else None  # termios' errors have no `errno`
        cause = "the port is busy" if "exclusively lock" in str(error) else str(error)
        if isinstance(number, int) and "busy" not in cause:
            cause = os.strerror(number)
        self.status, self._retry_at = f"{what}: {cause}", time.monotonic() + _RETRY_SECONDS
