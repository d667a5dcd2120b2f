"""Restarts, lost messages and a Discord that does not answer."""

import pytest

from bot.demo.messages import text
from tests.world import alt_text


async def test_a_restart_in_mid_hand_keeps_cards_bets_and_buttons_and_gives_a_full_clock(world):
    players = await world.tournament(3)

    def is_mid_hand():
        return world.table.position.hand_number == 2 and world.table.position.hand.holding

    await world.play_on(players, until=is_mid_hand)
    before, message = world.table.position, world.table_message
    await world.wait(15)
    await world.restart(downtime=120)

    assert world.table.position == before
    assert alt_text(world.table_message) == alt_text(message)
    await world.wait(21)
    await players[before.hand.turn - 1].click(message, label="Stand")
    assert world.table.position.turn == before.turn + 1
    assert not any(seat.missed for seat in world.table.position.seats.values())


async def test_a_bet_form_opened_before_a_restart_still_works(world):
    ana, _ = await world.tournament(2)
    form = await world.tap(ana, "Other…")
    await world.restart()
    await ana.submit_modal(form, {"amount": "300"})
    assert world.table.position.hand.bets == (300,)


async def test_a_deleted_table_is_posted_again(world):
    ana, _ = await world.tournament(2)
    deleted = world.table_message
    await world.admin.delete(deleted)
    assert world.table_message.id != deleted.id
    await world.restart()
    await world.tap(ana, "Min 50")
    assert world.transcript().count("your bet") == 1


async def test_a_table_buried_by_chat_moves_down(world):
    ana, _ = await world.tournament(2)
    for number in range(10):
        await (ana if number % 2 else world.admin).send(world.channel, f"chat {number}")
    assert world.table_message in world.public()[-4:]
    assert world.transcript().count("your bet") == 1


async def test_a_table_played_for_over_an_hour_outlives_its_tokens_and_its_message(world):
    players = await world.tournament(2, turn_time=120)
    first = world.table_message
    while (world.env.now() - first.created_at).total_seconds() < 61 * 60:
        turn = world.table.position.turn
        await world.wait(115)
        await world.play_on(players, until=lambda turn=turn: world.table.position.turn > turn)
    assert (world.env.now() - world.table_message.created_at).total_seconds() < 3600
    assert "missed" not in world.transcript()


async def test_timer_edits_go_through_the_channel_once_the_last_token_has_expired(world):
    players = await world.tournament(7, turn_time=120)
    await world.tap(players[0], "Min 50")
    await world.wait(minutes=17)
    assert f"**{world.table.position.to_act.name}**" in text(world.table_message)
    assert world.table.position.turn == 10


async def test_a_message_that_refuses_edits_is_replaced(world):
    _, bo = await world.tournament(2)
    old = world.table_message
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=429, code=30046, times=None)
    await world.wait(22.1)
    assert world.table_message.id != old.id
    assert f"**{bo.name}**, your bet" in text(world.table_message)


async def test_nobody_times_out_on_a_turn_that_they_never_saw(world):
    _, bo = await world.tournament(2)
    world.env.inject_error("*", "/channels/*", status=503, times=None)
    await world.wait(minutes=5)
    assert world.table.position.turn == 2

    world.env.backend.faults.clear()
    while f"**{bo.name}**, your bet" not in text(world.table_message):
        await world.wait(1)
    await world.wait(20)
    assert world.table.position.turn == 2


async def test_a_failed_answer_is_redrawn_through_the_channel(world):
    ana, bo = await world.tournament(2)
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await world.tap(ana, "Min 50")
    assert f"**{bo.name}**, your bet" in text(world.table_message)


async def test_a_silent_gateway_is_nobody_s_time_out(world, monkeypatch):
    await world.tournament(2)

    async def unanswered(*_, **__):
        raise TimeoutError

    with monkeypatch.context() as patched:
        patched.setattr("discord.Guild.query_members", unanswered)
        await world.wait(60)
    assert world.table.position.turn == 1
    await world.wait(22)
    assert world.table.position.turn == 2


@pytest.mark.parametrize("event", ["shard_resumed", "shard_ready"])
async def test_a_reconnection_restarts_the_clock_in_full(world, event):
    await world.tournament(2)
    await world.wait(15)
    with world.env._bot_scope():
        world.bot.dispatch(event, 0)
    await world.wait(21)
    assert world.table.position.turn == 1
