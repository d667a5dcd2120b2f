from bot.rules.ladder.sheet import Result
from tests.ladder.test_season import publish, season
from tests.mailbox import mailbox, settings  # noqa: F401


async def test_closing_a_round_mails_no_top_three(world, mailbox):  # noqa: F811
    await world.staff("club mail", administrator="boss@example.org")
    arbiter = await season(world)
    await publish(arbiter, ["Ana", "Bo"])
    await arbiter.enter([Result.DRAW])
    await arbiter.close()
    await world.wait(minutes=1)
    assert mailbox.to("boss@example.org") == []
