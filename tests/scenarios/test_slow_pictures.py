import asyncio

from bot.demo.messages import text


async def test_a_click_whose_picture_is_held_up_is_deferred_and_then_shown(world, monkeypatch):
    first, second = await world.tournament(2)
    paint = world.bot.paint

    async def paint_slowly(*job):
        await asyncio.sleep(5)
        return await paint(*job)

    monkeypatch.setattr(world.bot, "paint", paint_slowly)
    click = await world.tap(first, "Min 50")
    await world.wait(2)
    assert click.deferred
    await world.wait(4)
    assert f"**{second.name}**, your bet" in text(world.table_message)
