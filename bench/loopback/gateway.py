"""The websocket: hello, identify, ready, heartbeats, resume, dispatch and member requests."""

import asyncio
from collections import deque
from contextlib import suppress
from typing import TYPE_CHECKING

from aiohttp import WSMsgType, web
from discord import Intents
from discord.gateway import DiscordWebSocket as Op
from pydantic_core import to_json

from bench.loopback.limits import Window
from bench.loopback.wire import BOT_ID, TOKEN, Json, account, snowflake

if TYPE_CHECKING:
    from bench.loopback.server import Discord

REPLAYED = 2000
UNKNOWN_ERROR, WRONG_TOKEN, TOO_MANY_SENDS, INTENT_IS_OFF = 4000, 4004, 4008, 4014


class Line:
    """One connection. Frames are queued, so that whoever dispatches never has to wait."""

    def __init__(self, socket: web.WebSocketResponse) -> None:
        self.socket = socket
        self.session: Session | None = None
        self.is_silent = False
        self._frames: asyncio.Queue[bytes] = asyncio.Queue()

    def send(self, frame: bytes) -> None:
        if not self.is_silent:
            self._frames.put_nowait(frame)

    def tell(self, op: int, data: object = None) -> None:
        self.send(to_json({"op": op, "d": data}))

    async def write(self) -> None:
        with suppress(ConnectionError):
            while True:
                await self.socket.send_frame(await self._frames.get(), WSMsgType.TEXT)


class Session:
    """One shard's events, which outlast a connection so that it can resume."""

    def __init__(self, line: Line, identity: Json) -> None:
        self.id = str(snowflake())
        self.line: Line | None = line
        self.intents = Intents._from_value(identity["intents"])
        self.shard_id, self.shard_count = identity.get("shard", (0, 1))
        self.recent: deque[tuple[int, bytes]] = deque(maxlen=REPLAYED)
        self._sequence = 0

    def serves(self, guild_id: int) -> bool:
        return bool((guild_id >> 22) % self.shard_count == self.shard_id)

    def dispatch(self, event: str, data: Json) -> None:
        self._sequence += 1
        frame = to_json({"op": Op.DISPATCH, "t": event, "s": self._sequence, "d": data})
        self.recent.append((self._sequence, frame))
        if self.line:
            self.line.send(frame)


class Gateway:
    def __init__(self, discord: "Discord") -> None:
        self._discord = discord
        self._lines: set[Line] = set()
        self.sessions: dict[int, Session] = {}
        """By shard id."""
        self.identifies = self.resumes = self.member_requests = 0

    def dispatch(self, guild_id: int, event: str, data: Json) -> None:
        for session in self.sessions.values():
            if session.serves(guild_id):
                session.dispatch(event, data)

    async def drop(self, *, resumable: bool = True) -> None:
        """Closes every connection. A session that resumes is sent the events that it missed."""
        if not resumable:
            self.sessions.clear()
        await asyncio.gather(*(line.socket.close(code=UNKNOWN_ERROR) for line in self._lines))

    def silence(self) -> None:
        """Open connections stay open, and carry nothing more either way. New ones work."""
        for line in self._lines:
            line.is_silent = True

    async def connect(self, request: web.Request) -> web.StreamResponse:
        if self._discord.faults.is_down:
            raise web.HTTPServiceUnavailable
        socket, limits = web.WebSocketResponse(timeout=1), self._discord.limits
        await socket.prepare(request)
        line, sends = Line(socket), Window(limits.gateway_sends, 60)
        self._lines.add(line)
        writing = asyncio.create_task(line.write())
        line.tell(Op.HELLO, {"heartbeat_interval": limits.heartbeat * 1000})
        try:
            async for frame in socket:
                if sends.delay():
                    await socket.close(code=TOO_MANY_SENDS)
                elif frame.type is WSMsgType.TEXT and not line.is_silent:
                    await self._receive(line, frame.json())
        finally:
            writing.cancel()
            self._lines.remove(line)
            if line.session and line.session.line is line:
                line.session.line = None
        return socket

    async def _receive(self, line: Line, frame: Json) -> None:
        match frame["op"]:
            case Op.HEARTBEAT:
                # discord.py takes an answer that beats its own bookkeeping for a very late one.
                asyncio.get_running_loop().call_later(0.1, line.tell, Op.HEARTBEAT_ACK)
            case Op.IDENTIFY:
                await self._identify(line, frame["d"])
            case Op.RESUME:
                self._resume(line, frame["d"])
            case Op.REQUEST_MEMBERS if line.session:
                self._send_members(line.session, frame["d"])

    async def _identify(self, line: Line, identity: Json) -> None:
        session, flags = Session(line, identity), self._discord.flags
        lacks_members = session.intents.members and not flags.gateway_guild_members_limited
        lacks_chat = session.intents.message_content and not flags.gateway_message_content_limited
        if identity["token"] != TOKEN or lacks_members or lacks_chat:
            await line.socket.close(
                code=INTENT_IS_OFF if identity["token"] == TOKEN else WRONG_TOKEN
            )
            return
        self.identifies += 1
        line.session = self.sessions[session.shard_id] = session
        guilds = [g for g in self._discord.guilds.values() if g.has_bot and session.serves(g.id)]
        ready = {
            "user": account(BOT_ID),
            "application": {"id": str(BOT_ID), "flags": flags.value},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self._discord.gateway_url,
            "shard": [session.shard_id, session.shard_count],
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", guild.payload())

    def _resume(self, line: Line, wanted: Json) -> None:
        session = next((s for s in self.sessions.values() if s.id == wanted["session_id"]), None)
        if session is None or session.recent[0][0] > wanted["seq"] + 1:
            line.tell(Op.INVALIDATE_SESSION, False)
            return
        self.resumes += 1
        line.session, session.line = session, line
        for sequence, frame in session.recent:
            if sequence > wanted["seq"]:
                line.send(frame)
        session.dispatch("RESUMED", {})

    def _send_members(self, session: Session, wanted: Json) -> None:
        self.member_requests += 1
        guild = self._discord.guilds.get(int(wanted["guild_id"]))
        if guild and guild.has_bot:
            ids = [int(user_id) for user_id in wanted.get("user_ids") or guild.users]
            members = [guild.users[user_id].payload() for user_id in ids if user_id in guild.users]
            chunk = {"guild_id": str(guild.id), "chunk_index": 0, "chunk_count": 1}
            found = {"members": members, "nonce": wanted.get("nonce")}
            session.dispatch("GUILD_MEMBERS_CHUNK", chunk | found)
