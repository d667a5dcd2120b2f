"""B1: verified registration, against a real SMTP server."""

# ruff: noqa: F811 - tests name the fixtures that are imported.
from dataclasses import replace

import discord
import pytest

from bot.club.members import verification
from bot.demo.messages import text
from cogs.events.actions import Join
from tests.mailbox import mailbox, settings  # noqa: F401
from tests.membership import ask_for_code, enter_code, register, tap_on_profile, verify
from tests.world import private, shown

ANA = "ana@example.org"
DETAILS = {"real_name": "Ana Lopez", "email": ANA}


@pytest.fixture
async def ana(world):
    await world.staff("club verification", required=True)
    return world.member("Ana")


async def resend(world, account, prompt, email=ANA):
    form = await world.choose(account, prompt, "Send a new code")
    return await account.submit_modal(form, DETAILS | {"email": email})


def other_than(code):
    return f"{(int(code) + 1) % 10**6:06}"


async def test_b1_join_goes_ahead_after_the_code_even_across_a_restart(world, mailbox, ana):
    await world.staff("event schedule", game="blackjack", when="in 30 minutes")
    form = await world.press(ana, Join)
    assert "newsletter" in str(form.modal)
    prompt = await ana.submit_modal(form, {"pseudonym": "Ace"} | DETAILS)
    assert "Players: 0" in world.transcript()
    await world.restart()
    code = mailbox.code(ANA)
    await enter_code(world, ana, prompt, f" {code[:3]} {code[3:]}")
    assert "Players: 1" in world.transcript()
    assert len(mailbox.messages) == 1
    assert "Lopez" not in world.transcript() + mailbox.messages[0].get_content()


async def test_b1_an_existing_member_is_asked_once_the_option_is_on(world, mailbox):
    ana = world.member("Ana")
    await register(world, ana)
    await world.staff("club verification", required=True)
    await world.staff("event schedule", game="blackjack", when="in 30 minutes")
    await ana.submit_modal(await world.press(ana, Join), DETAILS)
    prompt = await world.press(ana, Join)  # She has dismissed the first prompt.
    await enter_code(world, ana, prompt, mailbox.code(ANA))
    assert "Players: 1" in world.transcript()


async def test_a_form_opened_before_the_option_went_on_does_not_get_round_it(world):
    ana = world.member("Ana")
    form = await world.command(ana, "profile")
    await world.staff("club verification", required=True)
    refused = await ana.submit_modal(form, {"pseudonym": "Ana"})
    assert "real_name" in str((await world.choose(ana, refused, "Try again")).modal)


async def test_b1_only_admins_see_a_name_or_an_address(world, mailbox, ana):
    await verify(world, mailbox, ana, ANA)
    rights = discord.Permissions(manage_events=True, moderate_members=True)
    role = world.guild.create_role("Staff", permissions=rights)
    world.guild.set_command_permissions(world.bot.command_ids["club"], {role: True})
    organiser = world.member("Olga", role)
    seen = [
        await world.command(organiser, "profile", member="Ana"),
        await world.command(organiser, "member list"),
        await world.command(organiser, "club details", member="Ana"),
    ]
    assert not any("Lopez" in private(answer) or "example" in private(answer) for answer in seen)
    assert await organiser.autocomplete(world.channel, "club details", "member", "lopez") == []
    [found] = await world.admin.autocomplete(world.channel, "club details", "member", ANA)
    details = private(await world.staff("club details", member=found["value"]))
    assert "Ana Lopez" in details
    assert "ana\\@example.org" in details


async def test_five_wrong_tries_use_a_code_up_and_a_slip_is_not_a_try(world, mailbox, ana):
    prompt = await ask_for_code(world, ana, ANA)
    code = mailbox.code(ANA)
    assert "6 digits" in private(await enter_code(world, ana, prompt, "123"))
    for expected in ("4 tries", "3 tries", "2 tries", "one try", "last try"):
        assert expected in private(await enter_code(world, ana, prompt, other_than(code)))
    assert "used up" in private(await enter_code(world, ana, prompt, code))


async def test_a_code_expires_and_a_new_one_works(world, mailbox, ana):
    await ask_for_code(world, ana, ANA)
    await world.wait(minutes=14)
    prompt = await tap_on_profile(world, ana, "Confirm my address")
    await world.wait(61)
    assert "expired" in private(await enter_code(world, ana, prompt, mailbox.code(ANA)))
    prompt = await resend(world, ana, prompt)
    assert "is confirmed" in private(await enter_code(world, ana, prompt, mailbox.code(ANA)))


async def test_asking_twice_in_a_minute_sends_one_mail(world, mailbox, ana):
    await resend(world, ana, await ask_for_code(world, ana, ANA))
    assert len(mailbox.messages) == 1


async def test_a_member_gets_five_codes_a_day_and_erasure_does_not_reset_that(world, mailbox, ana):
    prompt = await ask_for_code(world, ana, ANA)
    for number in range(4):
        await resend(world, ana, prompt, f"ana{number}@example.org")
    await world.choose(ana, await tap_on_profile(world, ana, "Erase my data"), "Erase for good")
    assert "asked for too many" in private(await ask_for_code(world, ana, "new@example.org"))
    assert len(mailbox.messages) == 5
    await world.wait(days=1, minutes=2)
    assert await world.bot.core.database.reader.column("SELECT * FROM code_mails") == []
    await ana.submit_modal(await tap_on_profile(world, ana, "Confirm my address"), DETAILS)
    assert len(mailbox.messages) == 6


@pytest.mark.usefixtures("ana")
async def test_one_mailbox_gets_five_codes_a_day_whoever_asks(world, mailbox):
    for number, account in enumerate(world.members(6)):
        answer = await ask_for_code(world, account, f"A.na+{number}@example.org")
    assert "address has been sent too many" in private(answer)
    assert len(mailbox.messages) == 5


@pytest.mark.usefixtures("ana")
async def test_a_server_has_a_limit_of_its_own(world, mailbox, monkeypatch):
    monkeypatch.setattr(verification, "PER_SERVER", replace(verification.PER_SERVER, most=2))
    for number, account in enumerate(world.members(3)):
        answer = await ask_for_code(world, account, f"guest{number}@example.org")
    assert "club has sent too many" in private(answer)
    assert len(mailbox.messages) == 2


async def test_an_address_is_said_to_be_taken_only_to_whoever_reads_it(world, mailbox, ana):
    await verify(world, mailbox, ana, ANA)
    bo = world.member("Bo")
    prompt = await ask_for_code(world, bo, "ANA@example.org")
    assert "on its way" in private(prompt)
    answer = await enter_code(world, bo, prompt, mailbox.code("ANA@example.org"))
    assert "Another member" in private(answer)


async def test_a_mistyped_address_keeps_the_rest_of_the_form(world, mailbox, ana):
    refused = await ask_for_code(world, ana, "ana@example")
    assert "not an e-mail address" in text(shown(refused))
    assert "Ana Lopez" in str((await world.choose(ana, refused, "Try again")).modal)
    assert not mailbox.messages


async def test_the_old_address_stands_until_a_new_one_is_confirmed(world, mailbox, ana):
    await verify(world, mailbox, ana, ANA)
    form = await tap_on_profile(world, ana, "Change name or e-mail")
    prompt = await ana.submit_modal(form, DETAILS | {"email": "lopez@example.org"})
    assert "ana\\@" in private(await world.staff("club details", member="Ana"))
    await enter_code(world, ana, prompt, mailbox.code("lopez@example.org"))
    assert "lopez\\@" in private(await world.staff("club details", member="Ana"))
