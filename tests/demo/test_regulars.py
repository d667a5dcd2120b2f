from bot.demo.messages import text
from bot.demo.regulars import Regulars, whose_turn


async def test_the_regulars_carry_on_without_those_whom_the_visitor_bans(world):
    barred, expelled, muted, other = members = world.members(4)
    for member, server in ((barred, False), (expelled, True)):
        question = await world.staff("mod ban", member=member, reason="A trial", server=server)
        await world.choose(world.admin, question, "Ban")
    await world.staff("event schedule", game="blackjack", when="in 30 minutes")
    regulars = Regulars(world, members)
    for _ in members:
        await regulars.act()
    assert "Players: 2 of 7" in text(world.latest(other.name))

    await world.staff("event start")
    await world.staff("mod mute", member=muted, duration="1 hour", reason="A trial")
    while whose_turn(world.table, members):
        await regulars.act()
    assert world.table.position.to_act is None
