from datetime import UTC, date, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.rules.recurrence import Recurrence, Repeat
from bot.rules.refusal import Refusal

PARIS = ZoneInfo("Europe/Paris")


def walls(first, repeat, count):
    recurrence = Recurrence(first.astimezone(UTC), repeat, first.tzinfo)
    return [f"{recurrence.after(n).astimezone(first.tzinfo):%m-%d %H:%M%z}" for n in range(count)]


def test_monthly_on_the_31st_takes_a_short_month_s_last_day_and_comes_back():
    assert walls(datetime(2028, 1, 31, 19, tzinfo=PARIS), Repeat.MONTHLY, 5) == [
        "01-31 19:00+0100",
        "02-29 19:00+0100",
        "03-31 19:00+0200",
        "04-30 19:00+0200",
        "05-31 19:00+0200",
    ]


def test_a_skipped_time_is_put_off_for_that_night_only():
    assert walls(datetime(2027, 3, 27, 2, 30, tzinfo=PARIS), Repeat.DAILY, 3) == [
        "03-27 02:30+0100",
        "03-28 03:30+0200",
        "03-29 02:30+0200",
    ]


def test_a_repeated_time_is_taken_the_first_time():
    assert walls(datetime(2027, 10, 17, 2, 30, tzinfo=PARIS), Repeat.FORTNIGHTLY, 3) == [
        "10-17 02:30+0200",
        "10-31 02:30+0200",
        "11-14 02:30+0100",
    ]


def test_a_first_date_chosen_in_the_repeated_hour_is_kept():
    first = datetime(2027, 10, 31, 2, 30, fold=1, tzinfo=PARIS)
    assert walls(first, Repeat.DAILY, 2) == ["10-31 02:30+0100", "11-01 02:30+0100"]


@pytest.mark.parametrize(("last", "dates"), [(7, 1), (13, 1), (14, 2), (28, 4)])
def test_the_last_day_is_included_and_is_the_club_s_own(last, dates):
    late_evening = datetime(2027, 3, 7, 23, tzinfo=ZoneInfo("America/Montreal"))
    recurrence = Recurrence(late_evening, Repeat.WEEKLY, late_evening.tzinfo)
    assert recurrence.dates_until(date(2027, 3, last)) == dates


@pytest.mark.parametrize(
    ("last", "reason"), [(date(2027, 3, 6), "series-ends-first"), (date.max, "series-too-long")]
)
def test_an_impossible_end_is_refused(last, reason):
    with pytest.raises(Refusal, match=reason):
        Recurrence(datetime(2027, 3, 7, 19, tzinfo=PARIS), Repeat.DAILY, PARIS).dates_until(last)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(
    st.sampled_from(["Europe/Helsinki", "America/Santiago", "Australia/Lord_Howe", "Africa/Cairo"]),
    st.integers(0, 47),
)
def test_a_daily_series_starts_once_on_every_day_of_a_year(zone_name, half_hours):
    zone = ZoneInfo(zone_name)
    first = datetime(2027, 1, 1, tzinfo=zone) + timedelta(minutes=30 * half_hours)
    days = [Recurrence(first, Repeat.DAILY, zone).after(n).astimezone(zone) for n in range(366)]
    assert {b.date() - a.date() for a, b in pairwise(days)} == {timedelta(days=1)}
    assert sum(day.time() != first.time() for day in days) <= 1
