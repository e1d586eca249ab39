"""Just enough HTTP and WebSocket to move and to listen.

A general client takes half as long over each move as the server does, on cores that they share, and that would be
measured as the server's delay.
"""

import asyncio
import re
import struct
from typing import cast
from urllib.parse import urlsplit

LENGTH = re.compile(rb"Content-Length: (\d+)")
TEXT, PING, PONG = 0x81, 0x89, 0x8A


class Wire(asyncio.BufferedProtocol):
    scratch = memoryview(bytearray(1 << 20))

    def __init__(self) -> None:
        self.unread = bytearray()
        self.arrived = asyncio.Event()
        self.closed = False

    @classmethod
    async def to(cls, address: str) -> "Wire":
        url = urlsplit(address)
        assert url.hostname and url.port
        return (await asyncio.get_running_loop().create_connection(cls, url.hostname, url.port))[1]

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed = True
        self.arrived.set()

    def get_buffer(self, sizehint: int) -> memoryview:
        return self.scratch

    def buffer_updated(self, nbytes: int) -> None:
        self.unread += self.scratch[:nbytes]
        self.arrived.set()

    async def more(self) -> None:
        if self.closed:
            raise ConnectionError("the server closed a connection")
        self.arrived.clear()
        await self.arrived.wait()

    async def read(self, count: int) -> bytearray:
        while len(self.unread) < count:
            await self.more()
        taken, self.unread = self.unread, self.unread[count:]
        del taken[count:]
        return taken

    async def request(self, line: str, headers: dict[str, str], body: bytes = b"") -> tuple[int, bytearray]:
        headers = {"Host": "localhost", "Content-Length": str(len(body)), **headers}
        head = f"{line} HTTP/1.1\r\n" + "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        self.transport.write(head.encode() + b"\r\n" + body)
        while (end := self.unread.find(b"\r\n\r\n")) < 0:
            await self.more()
        answer = await self.read(end + 4)
        length = LENGTH.search(answer)
        return int(answer.split()[1]), await self.read(int(length[1]) if length else 0)

    async def upgrade(self, path: str) -> None:
        headers = {"Upgrade": "websocket", "Connection": "Upgrade", "Sec-WebSocket-Version": "13"}
        status, body = await self.request(f"GET {path}", headers | {"Sec-WebSocket-Key": "A" * 22 + "=="})
        if status != 101:
            raise ConnectionError(body.decode())

    def send(self, kind: int, short: bytes) -> None:
        """A client must mask what it sends, and a mask of zeros changes nothing."""
        self.transport.write(struct.pack("!BBI", kind, 0x80 | len(short), 0) + short)

    async def message(self) -> bytearray:
        while True:
            kind, length = await self.read(2)
            if length >= 126:
                length = int.from_bytes(await self.read(2 if length == 126 else 8), "big")
            payload = await self.read(length)
            if kind == TEXT:
                return payload
            if kind != PING:
                raise ConnectionError("the server closed a player's socket")
            self.send(PONG, bytes(payload))
