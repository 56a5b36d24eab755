"""RLBot v5's wire: each message is a flatbuffer after its length, in two big-endian bytes."""

import socket
from select import select

LOOPBACK = "127.0.0.1"
_HEADER = 2
_LONGEST = 2**16 - 1


class Wire:
    """Listens on a free port for one connection. Once that ends, `receive` raises `EOFError`."""

    def __init__(self) -> None:
        self._socket = socket.create_server((LOOPBACK, 0))
        self.port: int = self._socket.getsockname()[1]
        self.connected = False
        self._unread = bytearray()

    def send(self, *messages: bytes) -> None:
        fitting = (message for message in messages if len(message) <= _LONGEST)
        try:
            self._socket.sendall(b"".join(len(data).to_bytes(_HEADER) + data for data in fitting))
        except ConnectionError:
            raise EOFError from None

    def receive(self, patience: float) -> bytes | None:
        """The next message, or None if nothing comes for this many seconds."""
        while len(self._unread) < (end := _HEADER + int.from_bytes(self._unread[:_HEADER])):
            if not select([self._socket], [], [], patience)[0]:
                return None
            if self.connected:
                self._read()
            else:
                self._accept()
        message = bytes(self._unread[_HEADER:end])
        del self._unread[:end]
        return message

    def close(self) -> None:
        self._socket.close()

    def _accept(self) -> None:
        with self._socket as door:
            self._socket = door.accept()[0]
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.connected = True

    def _read(self) -> None:
        try:
            data = self._socket.recv(_LONGEST)
        except ConnectionError:
            data = b""
        if not data:
            raise EOFError
        self._unread += data
