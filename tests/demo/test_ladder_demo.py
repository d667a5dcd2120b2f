import pytest

from bot.demo.ladder import stage_ladder
from bot.demo.messages import components
from bot.language import Language
from cogs.events.actions import Join
from tests.world import private, shown


@pytest.mark.parametrize("language", Language)
async def test_the_demo_has_a_ladder_in_mid_season_that_a_visitor_can_join(world):
    regulars = world.members(7)
    await stage_ladder(world, regulars)
    ladder = private(await world.command(regulars[0], "ladder show"))
    assert "13\\. " in ladder
    assert "▲" in ladder
    assert private(await world.command(regulars[0], "ladder season")).count("✓") == 3
    visitor = world.member("Visitor")
    await world.registered(visitor, await world.press(visitor, Join))
    assert "Visitor" in world.transcript()


async def test_start_offers_short_buttons_and_no_later_round(world):
    await stage_ladder(world, world.members(3))
    await world.staff("event schedule", game="blackjack", when="in 30 minutes", name="Cup")
    question = shown(await world.staff("event start"))
    cup, round_ = (part["label"] for part in components(question) if "label" in part)
    assert cup.startswith("Cup · Mon 1 Mar, 12:30")
    assert "R4 · Wed 3 Mar, 7:15" in round_
