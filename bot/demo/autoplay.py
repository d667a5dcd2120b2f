"""`sabot demo --autoplay`: a whole tournament, with no browser and no waiting."""

from datetime import UTC, datetime
from pathlib import Path

from bot.club.tables.position import Awaiting
from bot.demo.patches import attachment_bytes
from bot.demo.regulars import NAMES, take_turn, whose_turn
from bot.demo.server import Server
from bot.language import Language
from bot.rules.refusal import Refusal
from bot.settings import Settings
from cogs.blackjack.actions import GetRecord

PLAYERS = 5


async def play_to(folder: Path, database: Path, language: Language) -> int:
    """Saves the record and the pictures in `folder`, and returns how many pictures there are."""
    _save(folder, {})  # Fail before playing rather than after.
    settings = Settings(database=database, _env_file=None)
    async with Server.running(settings, datetime.now(UTC), language) as server:
        files = await _tournament(server)
    _save(folder, files)
    return sum(name.endswith(".png") for name in files)


async def _tournament(server: Server) -> dict[str, bytes]:
    env, channel = server.env, server.channel
    players = [server.member(name) for name in NAMES[:PLAYERS]]
    await server.admin.slash(channel, "event schedule", game="blackjack", when="in 10 minutes")
    await server.join(*players)
    await env.advance_time(10 * 60 + 1)

    files = {}
    [table] = server.floor.in_club(server.guild.id)
    while table.position.awaiting is not Awaiting.NOTHING:
        if message := server.message_of(table):
            name = f"hand-{table.position.hand_number:02}-turn-{table.position.turn:03}"
            name += "-settled" if table.position.to_act is None else ""
            files[f"{name}.png"] = attachment_bytes(env, message.attachments[0])
        if player := whose_turn(table, players):
            await take_turn(server, table, player)
        else:
            await env.advance_time(
                server.floor.dealers[table.row.game].seconds_on_show(table.position.hand)
            )

    files["podium.png"] = attachment_bytes(env, channel.history()[-1].attachments[0])
    if download := (await server.press(players[0], GetRecord)).response:
        files["record.json"] = attachment_bytes(env, download.attachments[0])
    return files


def _save(folder: Path, files: dict[str, bytes]) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (folder / name).write_bytes(content)
    except OSError as error:
        raise Refusal("demo-folder-unusable", folder=str(folder), cause=error.strerror) from None
