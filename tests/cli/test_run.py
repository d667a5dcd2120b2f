"""`sabot run` in a process of its own, against the loopback server."""

import signal

import pytest

from bench.loopback import TOKEN, BotProcess, Discord
from bot.language import Language
from bot.settings import Settings


@pytest.fixture
async def discord():
    async with Discord() as discord:
        yield discord


@pytest.fixture
async def bot(discord, tmp_path):
    async with BotProcess(discord, tmp_path) as bot:
        yield bot
    assert "Traceback" not in bot.output, bot.output


@pytest.mark.parametrize(
    ("dotenv", "message"),
    [
        ("SABOT_TOKEN=", "There is no token"),
        ("SABOT_TOKEN=wrong", "does not accept this token"),
        ("SABOT_TOKEN=“wrong”\nSABOT_LANGUAGE=fr", "n’accepte pas ce jeton"),
        ("SABOT_LANGUAGE=de", "SABOT_LANGUAGE is not valid"),
    ],
)
async def test_a_bad_setting_gets_one_message(bot, dotenv, message):
    bot.settings.clear()
    (bot.folder / ".env").write_text(dotenv, "utf-8")
    await bot.launch()
    assert await bot.ended() == 1
    assert message in bot.output.splitlines()[-1]


async def test_discord_is_unreachable(tmp_path):
    async with Discord() as gone:
        pass
    async with BotProcess(gone, tmp_path) as bot:
        await bot.launch()
        assert await bot.ended() == 1
    assert "cannot be reached" in bot.output
    assert "Traceback" not in bot.output


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_it_prints_the_invitation_connects_and_stops_cleanly(discord, bot, stop):
    await bot.start(wait_until_ready=False)
    intents = discord.gateway.sessions[0].intents
    assert (intents.members, intents.message_content) == (True, True)
    assert await bot.stop(stop) == 0
    assert "oauth2/authorize?client_id=42" in bot.output
    assert "WARNING" not in bot.output
    assert TOKEN not in bot.output


async def test_an_intent_that_is_off_is_warned_of_and_not_requested(discord, bot):
    discord.flags.gateway_message_content_limited = False
    await bot.start(wait_until_ready=False)
    intents = discord.gateway.sessions[0].intents
    assert (intents.members, intents.message_content) == (True, False)
    assert "Message Content intent is off" in bot.output


async def test_a_second_process_on_the_database_is_refused(bot):
    await bot.start(wait_until_ready=False)
    first = bot.process
    await bot.launch()
    assert await bot.ended() == 1
    assert "Another Sabot is already using" in bot.output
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
