import asyncio

from cogs.kit.gateway import SHARED_SECONDS, gateway_answers


async def test_time_outs_in_the_same_second_share_one_probe(world, monkeypatch):
    probes = []

    async def query_members(*_guild, **wanted):
        probes.append(wanted)

    monkeypatch.setattr("discord.Guild.query_members", query_members)
    for expected in (1, 2):
        heard = [gateway_answers(world.bot, world.guild.id) for _ in range(200)]
        assert all(await asyncio.gather(*heard))
        assert len(probes) == expected
        await asyncio.sleep(SHARED_SECONDS)
