from bot.club.tables.position import Awaiting
from bot.club.tables.table import Table
from bot.pictures.blackjack import draw_table
from bot.rules.blackjack.hand import Hand
from bot.rules.fair import seed_hash
from bot.rules.places import places
from bot.store.tables import Status
from cogs.blackjack.actions import GetRecord, OpenPractice
from cogs.blackjack.controls import bet_row, decision_rows
from cogs.blackjack.scene import table_scene
from cogs.blackjack.words import description, prompt, settlement
from cogs.kit.bot import Sabot
from cogs.kit.post import ALT_TEXT_LIMIT, GOLD, SLATE, Picture, Post, button, row
from cogs.kit.voice import Voice, joined
from cogs.tables.controls import seat_controls
from cogs.tables.podium import podium


class BlackjackView:
    def __init__(self, bot: Sabot) -> None:
        self._bot = bot

    async def table(self, table: Table[Hand]) -> Post:
        say = self._bot.voice(table.row.guild_id)
        scene = table_scene(say, _title(say, table), table.position)
        lines = description(say, scene)
        alt = "\n".join(lines)
        # Text goes above the picture, so that a line more or less never moves the buttons.
        text = [
            say("blackjack-practice-notice", hash=seed_hash(table.row.seed))
            if table.row.is_practice
            else "",
            joined(lines) if len(alt) > ALT_TEXT_LIMIT else "",
            settlement(say, scene) or "",
        ]
        call = prompt(say, table)
        controls = (
            []
            if table.position.awaiting is Awaiting.NOTHING
            else [bet_row(say, table), *decision_rows(say, table), seat_controls(say, table)]
        )
        picture = Picture(await self._bot.paint(draw_table, scene), alt, "table.png")
        return Post(joined(text), picture, call, *controls)

    async def ending(self, table: Table[Hand]) -> Post:
        say, position = self._bot.voice(table.row.guild_id), table.position
        again = button(OpenPractice(len(position.seats) - 1), say.plain("blackjack-again"))
        footer = (
            say("table-seed", seed=table.row.seed),
            row(
                button(GetRecord(table.row.id), say.plain("table-record")),
                again if table.row.is_practice else None,
            ),
        )
        if position.status is Status.ABORTED:
            return Post(say("table-aborted"), *footer, colour=SLATE)
        totals, names = position.hand.totals, (seat.name for seat in position.seats.values())
        ranking = sorted(zip(places(totals), names, totals, strict=True))
        title = say.plain(
            "blackjack-practice" if table.row.is_practice else "event-title-blackjack"
        )
        blocks = await podium(self._bot, table.row.guild_id, title, table.row.opened_at, ranking)
        return Post(*blocks, *footer, colour=GOLD)


def _title(say: Voice, table: Table[Hand]) -> str:
    return say.plain("blackjack-practice" if table.row.is_practice else "blackjack-tournament")
