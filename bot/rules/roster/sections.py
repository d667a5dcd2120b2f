"""A name that is alone on its row: an unrated member, or the title of a section."""

import re
from collections.abc import Mapping

from bot.rules.pseudonyms import folded
from bot.rules.roster.cells import Grid

_GROUPS = (
    "juniors|seniors|adultes|adults|jeunes|youths?|enfants|children|kids|cadets|minimes|benjamins"
    "|pupilles|poussins|veterans|hommes|femmes|dames|men|women|ladies|debutants|beginners|nouveaux"
    "|newcomers|anciens|actifs|inactifs|active|inactive|invites|guests|reguliers|regulars|vip"
    "|etudiants|students|autres|others|noncotes|sanscote|unrated"
)
_PEOPLE = "(membres|members|joueurs|players)?"
_KINDS = "section|groupe?|categorie|category|classe?|division|equipe|team|niveau|level|poule"
_TITLE = re.compile(
    rf"({_KINDS})?{_PEOPLE}({_GROUPS}){_PEOPLE}|(u|under|moinsde|plusde|over)\d+(ans)?"
)
_NUMBERED = re.compile(rf"({_KINDS}) ([a-z]|\d+|[ivx]+)")


def is_title(text: str) -> bool:
    """Words that are nobody's name: "Juniors", "Groupe B", "U12"."""
    words = [word for word in map(folded, text.split()) if word]
    return bool(_TITLE.fullmatch("".join(words)) or _NUMBERED.fullmatch(" ".join(words)))


def doubtful(grid: Grid, header: list[str], names: Mapping[int, str]) -> list[int]:
    """The rows of lone names that head a block, or are one word in a list of full names."""
    rows = dict(enumerate(grid, 1))
    alone = {row for row in names if len(filled(rows[row])) == 1}
    words = [len(name.split()) for row, name in names.items() if row not in alone]
    are_full_names = len(words) > 1 and min(words) > 1

    above_header = {row for row in alone if rows.get(row + 1) == header}
    after_gap = {
        row for row in alone if filled(rows.get(row + 1, [])) and not filled(rows[row - 1])
    }
    if alone - after_gap - {min(names, default=0)}:  # This list writes unrated members that way.
        after_gap = set()
    one_word = {row for row in alone if are_full_names and " " not in names[row]}
    return sorted(above_header | after_gap | one_word)


def filled(row: list[str]) -> list[str]:
    return [cell for cell in row if cell.strip()]
