"""One gRPC call on a local socket. A node has no library for it, and `ctr` cannot give a runtime all its options."""

from __future__ import annotations

import socket
import struct

from ..programs import NodeError

_PREFACE = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"
_DATA, _HEADERS, _RESET, _SETTINGS, _GO_AWAY = 0, 1, 3, 4, 7
_END_STREAM, _END_HEADERS = 1, 4
_LARGEST_FRAME = 1 << 14


def message(fields: dict[int, str | bytes | int]) -> bytes:
    """In protobuf's encoding, by the fields' numbers. An inner message is given as its bytes."""
    encoded = b""
    for number, value in fields.items():
        if isinstance(value, int):
            encoded += _varint(number << 3) + _varint(value)
        elif content := value.encode() if isinstance(value, str) else value:
            encoded += _varint(number << 3 | 2) + _varint(len(content)) + content
    return encoded


def call(address: str, method: str, request: bytes, metadata: dict[str, str], patience: float) -> None:
    """Only a call that succeeds is answered with a message, so the compressed headers need not be read."""
    headers = {":method": "POST", ":scheme": "http", ":path": method, ":authority": "localhost"}
    headers |= {"content-type": "application/grpc", "te": "trailers", **metadata}
    # Each as a literal of under 127 bytes (RFC 7541, section 6.2.2).
    block = b"".join(
        b"\0%c%b%c%b" % (len(key), key.encode(), len(text), text.encode()) for key, text in headers.items()
    )
    body = struct.pack(">BI", 0, len(request)) + request
    frames = [_frame(_SETTINGS, 0, 0, b""), _frame(_HEADERS, _END_HEADERS, 1, block)]
    frames += [_frame(_DATA, 0, 1, body[at : at + _LARGEST_FRAME]) for at in range(0, len(body), _LARGEST_FRAME)]
    with socket.socket(socket.AF_UNIX) as connection, connection.makefile("rb") as answers:
        connection.settimeout(patience)
        connection.connect(address)
        connection.sendall(b"".join([_PREFACE, *frames, _frame(_DATA, _END_STREAM, 1, b"")]))
        while len(head := answers.read(9)) == 9:
            answers.read(int.from_bytes(head[:3], "big"))
            kind, flags = head[3:5]
            if kind == _DATA:
                return
            if kind in (_RESET, _GO_AWAY) or (kind == _HEADERS and flags & _END_STREAM):
                break
    raise NodeError(f"The daemon refused {method.lstrip('/')}")


def _frame(kind: int, flags: int, stream: int, payload: bytes) -> bytes:
    return len(payload).to_bytes(3, "big") + struct.pack(">BBI", kind, flags, stream) + payload


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _varint(number >> 7)
