"""The bot in its own process, driven through the loopback server."""

from bench.loopback import BotProcess, Discord, until


async def test_a_member_registers_and_plays_through_a_dropped_gateway(tmp_path):
    async with Discord() as discord, BotProcess(discord, tmp_path) as bot:
        guild = discord.add_guild()
        ana, channel = guild.add_user("Ana"), guild.channel
        await bot.start()
        asked = await ana.slash(channel, "blackjack practice", opponents=1).answered()
        await ana.submit(asked, pseudonym="Ana").answered()
        table = await until(lambda: channel.latest("Other…"))
        assert table.files["table.png"].startswith(b"\x89PNG")

        await discord.gateway.drop()
        form = await ana.click(table, "Other…").answered()
        assert discord.gateway.resumes == 1
        bet = await ana.submit(form, amount="150").acknowledged()
        await until(lambda: "bet 150" in str(table.components))
        assert bet.messages == [table]

        await guild.owner.slash(
            channel, "event schedule", game="blackjack", when="in 30 minutes"
        ).answered()
        await until(lambda: channel.latest("Join") and guild.scheduled_events)
        assert await bot.stop() == 0
        assert not discord.refusals
        assert "ERROR" not in bot.output, bot.output
