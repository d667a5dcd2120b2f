from itertools import count

import discord
import pytest

from bot.demo.messages import text
from bot.store import cases
from tests.world import buttons, private, shown


class Club:
    """A club whose games channel is watched, with a staff channel and a moderator."""

    def __init__(self, world):
        self.world = world
        self.staff_room = world.guild.create_text_channel("staff")
        rights = discord.Permissions(moderate_members=True, ban_members=True)
        self.mod = world.member("Mod", world.guild.create_role("Mods", permissions=rights))
        self.ana, self.bo = world.member("Ada"), world.member("Bob")
        self._victims = count()

    async def say(self, member, words, channel=None, **options):
        """Whether the message was left standing."""
        channel = channel or self.world.channel
        await member.send(channel, words, **options)
        return any(m.content == words and m.author.id == member.id for m in channel.history())

    async def insult(self, member, word):
        """Each time at someone new, so that it is not harassment too."""
        victim = self.world.member(f"Victim {next(self._victims)}")
        return await self.say(member, f"{victim.mention} you {word}")

    async def command(self, path, **options):
        return await self.mod.slash(self.staff_room, f"mod {path}", **options)

    async def ban(self, member=None, reason="Cheating", **options):
        whom = {"member": member} if member else {}
        question = await self.command("ban", reason=reason, **whom, **options)
        return private(
            await self.world.choose(self.mod, question, next(iter(buttons(shown(question)))))
        )

    async def report(self, member, message, label="Insult or harassment"):
        question = await member.context_menu(self.world.channel, "Report", message)
        return private(await self.world.choose(member, question, label))

    async def appeal(self, member, plea="It was a joke between friends"):
        return await member.submit_modal(await self.world.command(member, "appeal"), {"plea": plea})

    async def may_play(self, member):
        answer = await self.world.command(member, "blackjack practice")
        return "banned from the club" not in private(await self.world.registered(member, answer))

    def card(self, number):
        return self.world.latest(f" {number} ·", self.staff_room)

    async def decide(self, number, label):
        return await self.mod.click(self.card(number), label=label)

    async def cases(self):
        reader = self.world.bot.core.database.reader
        return (await cases.latest(reader, self.world.guild.id, 1000))[::-1]

    async def measures(self):
        return [case.measure for case in await self.cases()]

    def inbox(self, member):
        return [text(message) for message in member.user.dm_channel.history()]

    def time_out(self, member):
        backend = self.world.env.backend
        return backend.get_member(self.world.guild.id, member.id).timed_out_until

    def close_inboxes(self):
        self.world.env.inject_error(
            "POST", "/users/@me/channels", status=403, code=50007, times=None
        )

    async def take_from_bot(self, **permissions):
        role = self.world.bot.get_guild(self.world.guild.id).me.top_role
        held = role.permissions
        held.update(**permissions)
        self.world.env.backend.edit_role(self.world.guild.id, role.id, {"permissions": held.value})
        await self.world.env.settle()


@pytest.fixture
async def club(world):
    club = Club(world)
    await world.staff("setup", games_channel=world.channel, staff_channel=club.staff_room)
    return club
