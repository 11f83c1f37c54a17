"""Carries one large message over a line that is slow and damages packets.

Pieces are sent in rotation until each has a receipt, so the line is never idle for a round trip.
"""

import struct
import zlib

PIECE, RECEIPT = b"w", b"r"
MAX_PACKED, MAX_BYTES = 1 << 20, 16 << 20
TOO_LARGE = "it is over the limit of 16 MB, or 1 MB compressed"
_PIECE = struct.Struct(">cHH")
"""The packet's kind, the piece's number, and the number of pieces."""
_PIECE_BYTES = 48
"""With one byte in a hundred damaged, more than half of them arrive."""
_MAX_PIECES = MAX_PACKED // _PIECE_BYTES + 1
_RECEIPTS = 12


class TransferError(Exception):
    """The game cannot be sent or loaded. The message is shown to the player."""


class Outgoing:
    def __init__(self, message: bytes) -> None:
        self._data = zlib.compress(message)
        if len(message) > MAX_BYTES or len(self._data) > MAX_PACKED:
            raise TransferError(TOO_LARGE)
        self._count = -(-len(self._data) // _PIECE_BYTES)
        self.missing = dict.fromkeys(range(self._count))
        """In the order in which they will be sent."""

    @property
    def progress(self) -> float:
        return 1 - len(self.missing) / self._count

    def piece(self) -> bytes:
        number = next(iter(self.missing))
        self.missing[number] = self.missing.pop(number)
        start = number * _PIECE_BYTES
        return _PIECE.pack(PIECE, number, self._count) + self._data[start : start + _PIECE_BYTES]

    def take(self, receipt: bytes) -> None:
        for at in range(1, len(receipt) - 1, 2):
            self.missing.pop(int.from_bytes(receipt[at : at + 2]), None)


class Incoming:
    def __init__(self) -> None:
        self._pieces: dict[int, bytes] = {}
        self._latest: list[int] = []
        self._count = 0

    @property
    def progress(self) -> float:
        return len(self._pieces) / (self._count or 1)

    def receipt(self) -> bytes:
        return RECEIPT + b"".join(number.to_bytes(2) for number in self._latest)

    def take(self, piece: bytes) -> bytes | None:
        """The message, once it is whole."""
        if not _PIECE.size < len(piece) <= _PIECE.size + _PIECE_BYTES:
            return None
        _, number, count = _PIECE.unpack_from(piece)
        if count > _MAX_PIECES:
            raise TransferError(TOO_LARGE)
        self._count = self._count or count
        if not number < count == self._count:
            return None
        self._pieces[number] = piece[_PIECE.size :]
        self._latest = [number, *self._latest][:_RECEIPTS]
        if len(self._pieces) < count:
            return None
        inflater = zlib.decompressobj()
        try:
            message = inflater.decompress(
                b"".join(map(self._pieces.__getitem__, range(count))), MAX_BYTES + 1
            )
        except zlib.error as error:
            raise TransferError(f"damaged: {error}") from None
        if len(message) > MAX_BYTES:
            raise TransferError(TOO_LARGE)
        return message
