"""An organiser who runs the poker league with nothing but their phone."""

import re

from bot.demo.messages import actions, components, text
from bot.language import sentence
from cogs.league.actions import PickTable, TellBigBlind
from tests.world import alt_text, shown

TO_SUNDAY = {"days": 6, "hours": 6, "minutes": 30}  # From Monday noon to 18:30.


def names(count):
    return [f"Player {chr(65 + n // 10)}{chr(109 + n % 10)}{n + 200}" for n in range(count)]


def tables(message):
    """{table: {seat: name}}, from a seating picture's alt text."""
    return {
        number: {int(seat): name for seat, name in re.findall(r", (\d+) ([^,]+)", table)}
        for number, table in enumerate(alt_text(message).split(". "), 1)
    }


class Director:
    def __init__(self, world):
        self.world, self.user = world, world.admin

    @property
    def screen(self):
        return shown(self.result)

    @property
    def text(self):
        return text(self.screen)

    @property
    def tables(self):
        """As the public board shows them."""
        return tables(self.board)

    @property
    def board(self):
        return next(m for m in reversed(self.world.public()) if self._is_board(m))

    @staticmethod
    def _is_board(message):
        return any(file.filename == "seats.png" for file in message.attachments)

    def word(self, key):
        """A label, in the club's language."""
        return sentence(self.world.language, key)

    async def command(self, path, /, **options):
        self.result = await self.world.command(self.user, path, **options)

    async def tap(self, label):
        self.result = await self.user.click(self.screen, label=label)

    async def press(self, action):
        self.result = await self.user.click(self.screen, custom_id=action.custom_id)

    async def pick(self, placeholder, *labels):
        [menu] = [c for c in components(self.screen) if c.get("placeholder") == placeholder]
        values = {option["label"]: option["value"] for option in menu["options"]}
        chosen = [values[label] for label in labels]
        self.result = await self.user.select(self.screen, chosen, custom_id=menu["custom_id"])

    async def fill(self, **fields):
        self.result = await self.user.submit_modal(self.result, fields)

    def typed(self, field):
        """What a form's field holds as it opens."""
        boxes = (part.get("component", {}) for part in self.result.modal["components"])
        return next(box.get("value") for box in boxes if box.get("custom_id") == field)

    async def enrol(self, players):
        async with self.world.bot.core.database.transaction() as tx:
            register, guild_id = self.world.bot.members, self.world.guild.id
            return [await register.add(tx, guild_id, name) for name in players]

    async def seat(self, players):
        """Checks these new members in, and draws the seats."""
        await self.enrol(players)
        await self.command("league desk")
        await self.tap(self.word("night-check-in"))
        for first in range(0, len(players), 25):
            if first:
                await self.tap("›")
            await self.pick(self.word("attendance-mark-paid"), *sorted(players)[first : first + 25])
        await self.tap(self.word("night-draw"))

    async def open_table(self, table):
        """A lone table's names are on the desk already."""
        if several := actions(self.screen, PickTable):
            await self.press(several[table - 1])

    async def bust(self, table, name):
        await self.open_table(table)
        await self.tap(name)

    async def play_out(self, until="wins!"):
        """Busts whoever comes first at the last table. Returns them, the last one out first."""
        out = []
        while until not in self.text:
            if asked := actions(self.screen, TellBigBlind):
                await self.press(asked[0])
            else:
                await self.open_table(len(actions(self.screen, PickTable)))
                first = next(c for c in components(self.screen) if c["type"] == 2)
                out.insert(0, first["label"])
                await self.tap(first["label"])
        return out

    async def enter_result(self, order, **options):
        await self.command("league result", **options)
        await self.fill(order="\n".join(order))
        await self.tap(self.word("league-save"))

    async def standings(self, **options):
        await self.command("standings", game="poker", **options)
        return self.text
