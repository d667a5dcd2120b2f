from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.rules.refusal import Refusal
from bot.rules.when import AmbiguousTime, read_day, read_when
from tests.rules.refusals import refused

BRUSSELS = ZoneInfo("Europe/Brussels")
SUNDAY_MORNING = datetime(2026, 3, 15, 10, tzinfo=BRUSSELS)


def read(text, *, day_first=True, now=SUNDAY_MORNING):
    return read_when(text, now=now, zone=BRUSSELS, day_first=day_first)


def local(text):
    return datetime.fromisoformat(text).replace(tzinfo=BRUSSELS).astimezone(UTC)


SPELLINGS = {
    "2026-03-15 10:00": ["now", "Maintenant"],
    "2026-03-15 10:10": ["in 10 minutes", "dans 10 min", "in ten mins", "+10m"],
    "2026-03-15 10:15": ["dans un quart d’heure"],
    "2026-03-15 10:30": ["in half an hour", "dans une demi-heure"],
    "2026-03-15 11:00": ["in an hour", "dans une heure", "dans 1h"],
    "2026-03-15 11:30": [
        *("dans 1h30", "in 1 hour and 30 minutes", "in 1.5 hours", "in 90 minutes"),
        *("dans une heure et demie", "in an hour and a half"),
    ],
    "2026-03-15 15:00": ["cet après-midi à 3h", "this afternoon at 3"],
    "2026-03-15 19:00": ["dimanche 19h", "DIM. 19 H", "19h", "7 P.M.", "aujourd’hui à 19:00"],
    "2026-03-15 19:30": ["sunday at 7:30 pm", "Sun 7.30pm", "sunday 19.30", "730pm"],
    "2026-03-15 21:00": ["ce soir 21h", "ce soir à 9h", "tonight at 9", "9 heures du soir"],
    "2026-03-16 00:00": ["minuit", "ce soir minuit", "tonight 12am", "sunday midnight", "24h"],
    "2026-03-16 01:00": ["cette nuit 1h", "dimanche soir 1h"],
    "2026-03-16 09:00": ["9h", "demain matin 9h", "tomorrow 09:00"],
    "2026-03-16 20:30": ["demain 20h30", "20h30 demain", "lundi 20 heures et demie"],
    "2026-03-17 19:00": ["mar 19h", "mar. 19 h", "apres-demain 19h", "dans 2 jours à 19h"],
    "2026-03-20 12:00": ["next friday noon", "vendredi prochain à midi", "fri 12 noon", "ven 12pm"],
    "2026-03-22 09:00": ["dimanche 9h"],
    "2026-03-22 19:00": [
        *("22/03/2026 19h", "22/3/26 19h", "22.03.2026 19:00", "22-03 19h", "22.03 19h"),
        *("22 mars à 19h", "19h 22 mars", "le dimanche 22 mars 2026 à 19h00", "dimanche 22 à 19h"),
        *("March 22 7pm", "Sunday, March 22nd, 2026 at 7 PM", "7pm on the 22nd of March"),
        *("2026-03-22 19:00", "2026-03-22T19:00", "2026-03-22T18:00:00.000Z", "2026-03-22 7pm"),
        *("2026-03-22 14:00-04:00", "<t:1774202400:F>", "<t:1774202400>", "next sunday 7pm"),
        *("dimanche prochain 19h", "mar 22 7pm", "22\u00a0mars 19\u202fh"),
    ],
    "2026-04-05 10:00": ["in 3 weeks"],
    "2026-05-01 14:30": ["1er mai 14 h 30", "1ᵉʳ mai 14h30"],
    "2026-08-15 19:00": ["15 aout 19h", "15 AOÛT 19h", "Aug. 15 7pm"],
    "2027-02-02 19:00": ["2 févr. 19h", "2 fev 19h"],
    "2028-02-29 19:00": ["29/02 19h"],
}


@pytest.mark.parametrize("day_first", [True, False])
@pytest.mark.parametrize(
    ("text", "meant"), [(text, meant) for meant, texts in SPELLINGS.items() for text in texts]
)
def test_any_club_reads(text, meant, day_first):
    reading = read(text, day_first=day_first)
    assert (reading, reading.tzinfo) == (local(meant), UTC)


@pytest.mark.parametrize(
    ("text", "french", "other"),
    [
        ("03/04 19h", "2026-04-03 19:00", "2027-03-04 19:00"),
        ("04/05/2026 19h", "2026-05-04 19:00", "2026-04-05 19:00"),
        ("tomorrow 7:30", "2026-03-16 07:30", "2026-03-16 19:30"),
        ("monday at 7", "2026-03-16 07:00", "2026-03-16 19:00"),
    ],
)
def test_an_english_club_is_asked_what_a_french_one_knows(text, french, other):
    assert read(text) == local(french)
    with pytest.raises(AmbiguousTime) as question:
        read(text, day_first=False)
    assert question.value.readings == tuple(sorted([local(french), local(other)]))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("03/04/2026 19h", "2026-04-03 19:00"),
        ("friday 03/04 19h", "2026-04-03 19:00"),
        ("04/04 19h", "2026-04-04 19:00"),
        ("3/22 7pm", "2026-03-22 19:00"),
        ("today 7:30", "2026-03-15 19:30"),
        ("2026-03-22 10:00", "2026-03-22 10:00"),
    ],
)
def test_one_reading_left_is_no_question(text, meant):
    assert read(text, day_first=False) == local(meant)


def test_hours_after_a_number_of_days_may_be_a_delay_or_a_time():
    with refused(
        "when-ambiguous", first=local("2026-03-17 19:00"), second=local("2026-03-18 05:00")
    ):
        read("dans 2 jours 19h")
    assert read("dans 2 jours et 3 heures") == local("2026-03-17 13:00")


def test_mar_may_be_march_or_mardi():
    with refused("when-ambiguous", first=local("2026-09-22 19:00")):
        read("mar 22 19h", now=local("2026-09-20 12:00"))


def test_the_hour_that_comes_twice_is_a_question_until_the_first_has_passed():
    first, second = (datetime(2026, 10, 25, hour, 30, tzinfo=UTC) for hour in (0, 1))
    with refused("when-ambiguous", first=first, second=second):
        read("25 octobre 2h30")
    assert read("2h30", now=first.replace(minute=45)) == second


def test_a_delay_in_hours_is_elapsed_time_across_a_clock_change():
    assert read("in 2 hours", now=local("2026-03-29 01:30")) == local("2026-03-29 04:30")


def test_in_the_small_hours_tonight_is_the_night_under_way():
    assert read("tonight 2am", now=local("2026-03-16 01:00")) == local("2026-03-16 02:00")


REFUSALS = {
    "when-empty": ["", "  "],
    "when-too-long": ["demain 19h" + " " * 91],
    "when-no-time": ["demain", "22 mars", "ce soir", "22.03", "dimanche 22"],
    "when-past": ["hier 19h", "today 9am", "15/03 9h", "01/01/2020 19h", "<t:0>", "in 0 minutes"],
    "when-impossible-date": ["31/02 19h", "31 avril 19h", "2027-02-29 19:00", "3/22 19h"],
    "when-impossible-time": ["25h", "19h60", "13am", "2026-03-22 25:00", "demain matin 19h"],
    "when-skipped": ["29 mars 2h30", "2026-03-29T02:30"],
    "when-wrong-weekday": ["lundi 22 mars 19h", "demain mardi 19h"],
    "when-two-days": ["demain ce soir 21h"],
    "when-too-far": ["22/03/2029 19h", "in 99999999999999 days", f"<t:{'9' * 20}>"],
    "when-unknown-word": [
        *("demain 19h EST", "19h CET", "demain 19h 20h", "not sunday 7pm", "next week 7pm"),
        *("lundi mardi 19h", "7-9pm", "2026-03-22 19:00-21:00", "in 10", "19h5", "19h +2"),
        *("2 jui 19h", "dans", "19h moins le quart", "in 2 hours tomorrow"),
    ],
}


@pytest.mark.parametrize(
    ("text", "reason"), [(text, reason) for reason, texts in REFUSALS.items() for text in texts]
)
def test_a_refusal_names_its_cause(text, reason):
    with refused(reason):
        read(text)


WORDS = "in dans 0 2 12 31 9999 h pm : / . - mars mar dim soir midi et le days next 31/12 23:59"


@settings(derandomize=True, max_examples=500, deadline=None, database=None)
@given(st.lists(st.sampled_from([*WORDS.split(), *" " * 12]), max_size=9), st.booleans())
def test_any_text_gives_a_future_instant_or_a_refusal(words, day_first):
    try:
        reading = read("".join(words), day_first=day_first)
    except Refusal:
        return
    assert reading > SUNDAY_MORNING


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("22 mars", date(2026, 3, 22)),
        ("1 January", date(2027, 1, 1)),
        ("03/04/2020", date(2020, 4, 3)),
        ("2025-12-31", date(2025, 12, 31)),
        ("hier", date(2026, 3, 14)),
        ("sunday", date(2026, 3, 15)),
        ("in 6 weeks", date(2026, 4, 26)),
    ],
)
def test_a_day_alone(text, meant):
    assert read_day(text, today=SUNDAY_MORNING.date(), day_first=True) == meant


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("03/04/2026", "when-day-ambiguous"),
        ("22 mars 19h", "when-unknown-word"),
        ("le", "when-no-day"),
    ],
)
def test_a_day_alone_is_refused(text, reason):
    with refused(reason):
        read_day(text, today=SUNDAY_MORNING.date(), day_first=False)
