import pytest

from bot.rules.coach.puzzles import Drill, due_key, fresh_key, puzzle


@pytest.mark.parametrize("drill", Drill)
@pytest.mark.parametrize("seed", "abcd")
def test_a_puzzle_has_one_right_answer_and_fits_a_row_of_buttons(drill, seed):
    asked = puzzle(fresh_key(drill, seed))
    assert [move for move in asked.options if asked.is_solved_by(move)] == [asked.best]
    assert 3 <= len(asked.options) <= 5


def test_a_missed_puzzle_returns_until_it_is_solved_twice():
    answers, returns = [("missed", False)], []
    for number in range(2, 30):
        key = due_key(answers)
        returns += [number] if key else []
        answers.append((key or f"new {number}", True))
    assert returns == [4, 11]
