import asyncio
import time
from datetime import datetime, timedelta

from apscheduler.schedulers import base

from bot.demo import patches
from bot.demo.messages import text
from bot.language import Language


async def test_timers_and_the_scheduler_follow_virtual_time(world, start):
    rung = []
    with patches.as_bot(world.env):
        asyncio.get_running_loop().call_later(3600, rung.append, True)
    await world.env.advance_time(3601)
    assert rung
    with patches.as_bot(world.env):
        assert base.datetime.now(start.tzinfo) - start >= timedelta(hours=1)
    assert isinstance(datetime.now(start.tzinfo), base.datetime)


async def test_each_member_has_a_language(world):
    french = world.member("Zoé", language=Language.FRENCH)
    assert "I run this club" not in text((await french.slash(world.channel, "help")).response)
    assert "I run this club" in text((await world.admin.slash(world.channel, "help")).response)


async def test_only_pictures_on_show_are_kept(world):
    await world.admin.slash(world.channel, "event schedule", game="blackjack", when="in 1 hour")
    await world.join(world.admin, world.member("Lou"))
    await world.admin.slash(world.channel, "event start")
    [table] = world.floor.in_club(world.guild.id)
    [old] = world.message_of(table).attachments
    await world.env.advance_time(30)
    [new] = world.message_of(table).attachments
    assert patches.attachment_bytes(world.env, old)
    patches.forget_old_pictures(world.env)
    assert not patches.attachment_bytes(world.env, old)
    assert patches.attachment_bytes(world.env, new)


async def test_a_start_has_as_long_to_settle_as_any_other_step(world):
    with patches.as_bot(world.env):
        work = asyncio.create_task(asyncio.to_thread(time.sleep, 0.05))
    await world.env._settle_internal(timeout=0.001)  # As at a start, with SimCord's own limit.
    assert work.done()
