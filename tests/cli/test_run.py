"""`sabot run` in a process of its own, against a stand-in for Discord on loopback."""

import asyncio
import json
import os
import signal
import sys
from asyncio.subprocess import PIPE, STDOUT

import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as LoopbackServer

from bot.language import Language
from bot.settings import Settings

TOKEN = "right-token"
USER = {"id": "42", "username": "Sabot", "discriminator": "0", "avatar": None}
LAUNCHER = """
import signal, sys, discord, yarl
signal.signal(signal.SIGINT, signal.default_int_handler)  # Background jobs ignore it.
discord.http.Route.BASE = f"http://{sys.argv[1]}"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{sys.argv[1]}/gateway")
from bot.cli import app
app(["run"])
"""


def answer(body, status=200):
    # discord.py does not read JSON whose content type names a charset.
    return web.Response(
        body=json.dumps(body).encode(), status=status, content_type="application/json"
    )


class StandIn:
    def __init__(self, folder):
        self.folder = folder
        self.flags = discord.ApplicationFlags(
            gateway_guild_members_limited=True, gateway_message_content_limited=True
        )
        self.intents = asyncio.Queue()
        self.processes = []
        app = web.Application()
        app.router.add_get("/users/@me", self.user)
        app.router.add_get("/oauth2/applications/@me", self.application)
        app.router.add_put("/applications/42/commands", self.commands)
        app.router.add_get("/gateway", self.gateway)
        self.server = LoopbackServer(app)

    async def user(self, request):
        known = request.headers["Authorization"] == f"Bot {TOKEN}"
        return answer(USER) if known else answer({"message": "Unauthorized", "code": 0}, 401)

    async def application(self, request):
        public = {"bot_public": False, "bot_require_code_grant": False, "verify_key": ""}
        named = {"id": "42", "name": "Sabot", "description": "", "icon": None}
        return answer({**named, **public, "owner": USER, "flags": self.flags.value})

    async def commands(self, request):
        return answer([])

    async def gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45_000}})
        async for frame in socket:
            if (sent := frame.json())["op"] == 2:
                self.intents.put_nowait(discord.Intents._from_value(sent["d"]["intents"]))
        return socket

    async def run(self, dotenv=f"SABOT_TOKEN={TOKEN}"):
        (self.folder / ".env").write_text(dotenv, "utf-8")
        command = (sys.executable, "-c", LAUNCHER, self.address)
        process = await asyncio.create_subprocess_exec(
            *command, cwd=self.folder, stdout=PIPE, stderr=STDOUT
        )
        self.processes.append(process)
        return process

    async def identified(self):
        return await asyncio.wait_for(self.intents.get(), 60)


async def ending(process):
    output, _ = await asyncio.wait_for(process.communicate(), 60)
    assert b"Traceback" not in output, output.decode()
    return process.returncode, output.decode()


@pytest.fixture(autouse=True)
def no_host_settings(monkeypatch):
    for name in list(os.environ):
        if name.upper().startswith(("SABOT_", "DISCORD_")):
            monkeypatch.delenv(name)


@pytest.fixture
async def stand_in(tmp_path):
    stand_in = StandIn(tmp_path)
    async with stand_in.server as server:
        stand_in.address = f"{server.host}:{server.port}"
        yield stand_in
        for process in stand_in.processes:
            if process.returncode is None:
                process.kill()
                await process.wait()


@pytest.mark.parametrize(
    ("dotenv", "message"),
    [
        ("SABOT_TOKEN=", "There is no token"),
        ("SABOT_TOKEN=wrong", "does not accept this token"),
        ("SABOT_TOKEN=“wrong”\nSABOT_LANGUAGE=fr", "n’accepte pas ce jeton"),
        ("SABOT_LANGUAGE=de", "SABOT_LANGUAGE is not valid"),
    ],
)
async def test_a_bad_setting_gets_one_message(stand_in, dotenv, message):
    code, output = await ending(await stand_in.run(dotenv))
    assert code == 1
    assert message in output.splitlines()[-1]


async def test_discord_is_unreachable(stand_in):
    await stand_in.server.close()
    code, output = await ending(await stand_in.run())
    assert code == 1
    assert "cannot be reached" in output


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_it_prints_the_invitation_connects_and_stops_cleanly(stand_in, stop):
    process = await stand_in.run()
    intents = await stand_in.identified()
    assert (intents.members, intents.message_content) == (True, True)
    process.send_signal(stop)
    code, output = await ending(process)
    assert code == 0
    assert "oauth2/authorize?client_id=42" in output
    assert "WARNING" not in output
    assert TOKEN not in output


async def test_an_intent_that_is_off_is_warned_of_and_not_requested(stand_in):
    stand_in.flags.gateway_message_content_limited = False
    process = await stand_in.run()
    intents = await stand_in.identified()
    assert (intents.members, intents.message_content) == (True, False)
    process.terminate()
    assert "Message Content intent is off" in (await ending(process))[1]


async def test_a_second_process_on_the_database_is_refused(stand_in):
    first = await stand_in.run()
    await stand_in.identified()
    code, output = await ending(await stand_in.run())
    assert code == 1
    assert "Another Sabot is already using" in output
    assert first.returncode is None


@pytest.mark.parametrize(
    "dotenv",
    [
        "\ufeffSABOT_TOKEN=abc\r\nSABOT_LANGUAGE=fr\r\n",
        "export SABOT_TOKEN = 'abc'\nsabot_language=\"FR\"  # French",
        "SABOT_TOKEN=\nDISCORD_TOKEN=abc\nSABOT_LANGUAGE=fr",
        "DISCORD_TOKEN=other\nSABOT_TOKEN=abc\nSABOT_LANGUAGE=fr",
    ],
)
def test_dotenv_is_read_as_people_type_it(tmp_path, dotenv):
    (tmp_path / ".env").write_bytes(dotenv.encode())
    settings = Settings(_env_file=tmp_path / ".env")
    assert (settings.token.get_secret_value(), settings.language) == ("abc", Language.FRENCH)
