"""What every part of the server shares: ids, JSON bodies and refusals."""

import asyncio
import time
from collections.abc import Callable, Mapping
from itertools import count
from typing import Any, TypeAlias, TypeVar

from aiohttp import web
from discord.utils import DISCORD_EPOCH
from pydantic_core import from_json, to_json

Json: TypeAlias = dict[str, Any]
T = TypeVar("T")

TOKEN = "loopback-token"
BOT_ID = 42

_serial = count()


class Refused(Exception):
    """An error as Discord words it."""

    def __init__(
        self,
        status: int,
        code: int,
        message: str,
        headers: Mapping[str, str] | None = None,
        **details: object,
    ) -> None:
        self.status, self.code = status, code
        self.response = answer({"code": code, "message": message, **details}, status)
        self.response.headers.update(headers or {})


def snowflake() -> int:
    return (int(time.time() * 1000) - DISCORD_EPOCH) << 22 | next(_serial) % 2**22


def account(user_id: int, name: str = "Sabot") -> Json:
    named = {"id": str(user_id), "username": name, "global_name": None, "discriminator": "0"}
    return {**named, "avatar": None, "bot": user_id == BOT_ID}


def answer(body: object, status: int = 200) -> web.Response:
    # discord.py retries a 429 only if it has a Via header, and reads no JSON that names a charset.
    headers = {"Via": "1.1 loopback", "Content-Type": "application/json"}
    if body is None:
        return web.Response(status=204)
    return web.Response(body=to_json(body), status=status, headers=headers)


async def read(request: web.Request) -> tuple[Any, dict[str, bytes]]:
    """A request's JSON and its files. aiohttp's multipart reader would cost more than the rest."""
    body = await request.read()
    _, _, boundary = request.headers.get("Content-Type", "").partition("boundary=")
    if not boundary:
        return from_json(body or b"{}"), {}
    payload, *uploads = (
        part[:-2].split(b"\r\n\r\n", 1) for part in body.split(f"--{boundary}".encode())[1:-1]
    )
    files = {head.split(b'filename="')[1].split(b'"')[0].decode(): data for head, data in uploads}
    return from_json(payload[1]), files


async def until(found: Callable[[], T | None], seconds: float = 30) -> T:
    """Waits for `found` to give something true, and raises TimeoutError if it never does."""
    async with asyncio.timeout(seconds):
        while not (result := found()):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return result
