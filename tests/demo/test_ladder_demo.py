import pytest

from bot.demo.ladder import stage_ladder
from bot.language import Language
from cogs.events.actions import Join
from tests.world import private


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
