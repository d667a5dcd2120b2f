"""Discord's rules for forms, and who may answer a question."""

import pytest

from bot.demo.messages import actions
from bot.language import Language
from cogs.kit.prompts import Answer
from cogs.members.actions import AskCode, AskDetails, AskPseudonym, Register
from tests.mailbox import mailbox, settings  # noqa: F401
from tests.world import private, shown


async def test_a_form_never_answers_a_form(world):
    ana = world.member("Ana")
    message = await ana.send(world.channel, "hello")
    [first] = await world.force_clicks(message, (ana, f"enrol:{AskPseudonym().custom_id}"))
    assert first.modal["custom_id"] == Register(AskPseudonym().custom_id).custom_id
    answer = await world.registered(ana, first)
    assert not answer.modal
    second = await world.choose(ana, answer, "Open the form")
    assert "Annie" in private(await ana.submit_modal(second, {"pseudonym": "Annie"}))


@pytest.mark.parametrize("language", list(Language))
async def test_every_label_and_hint_fits_its_form(world):
    ana = world.member("Ana")
    await world.registered(ana, await world.command(ana, "profile"))
    await world.staff("club verification", required=True)
    await world.staff("mod warn", member=ana, reason="Rude")
    clicks = ((ana, ask.custom_id) for ask in (AskCode("x"), AskDetails("x"), AskPseudonym()))
    answers = [
        *await world.force_clicks(await ana.send(world.channel, "hello"), *clicks),
        await world.command(ana, "appeal"),
        *[await world.staff(path) for path in ("profile", "club newsletter send", "mod phrases")],
    ]
    for form in (answer.modal for answer in answers):
        assert not form["title"].endswith("…")
        for field in form["components"]:
            assert len(field.get("label", "")) <= 45
            assert len(field.get("description") or "") <= 100


async def test_a_question_is_for_the_one_who_was_asked(world):
    ana, bo = world.members(2)
    await world.registered(ana, await world.command(ana, "profile"))
    question = await world.choose(ana, await world.command(ana, "profile"), "Erase my data")
    erase = actions(shown(question), Answer)[0].custom_id
    [refused] = await world.force_clicks(await bo.send(world.channel, "hello"), (bo, erase))
    assert "expired" in private(refused)
    assert "has been erased" in private(await world.choose(ana, question, "Erase for good"))
