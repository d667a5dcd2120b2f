"""Which column holds what."""

import re
from enum import StrEnum

from bot.rules.pseudonyms import folded


class Column(StrEnum):
    NAME = "name"
    FIRST = "first"
    LAST = "last"
    RATING = "rating"
    NUMBER = "number"
    VIP = "vip"


_BODY = r"(fqe|fide|ffe|frbe|fse|cfc|fce|uscf|ecf|federation|federale?|fed)"
_NUMBER = r"(no?|nr|num|numero|number|id|code|licen[cs]e|matricule)"
_KIND = rf"({_BODY}|elo|lente|standard|classical|classique|actuelle?|current)"
_WHOSE = r"(players?|members?)?"
_OF = r"((du)?(joueur|membre))?"
_FAST_CHESS = re.compile(r"blitz|rapid|quick|bullet", re.IGNORECASE)
_ASIDE = re.compile(r"\(.*\)|\b20\d\d([-/]\d\d)?\b")
_PATTERNS = {
    Column.NAME: rf"{_WHOSE}(full)?names?|noms?(complet)?{_OF}"
    r"|player|joueur|joueuse|member|membre|nom(et)?prenom|prenom(et)?nom",
    Column.FIRST: rf"{_WHOSE}(first|given|fore)(names?)?|pr.?noms?(usuel)?{_OF}",
    Column.LAST: rf"{_WHOSE}(last|family|sur)(names?)?|nomdefamille{_OF}",
    Column.RATING: rf"{_KIND}*(rating|rtg|cote|elo){_KIND}*",
    Column.NUMBER: rf"{_NUMBER}(de)?(la|membre)?{_BODY}|{_BODY}{_NUMBER}?"
    rf"|({_NUMBER}(de)?)?(licen[cs]e|matricule){_NUMBER}?",
    Column.VIP: r"(membre|statut)?vip(member|status)?",
}


def columns(row: list[str]) -> dict[Column, list[int]]:
    """Where each known heading stands, if the row is taken as the header."""
    found: dict[Column, list[int]] = {}
    for at, heading in enumerate(row):
        if heading and (column := _column(heading)):
            found.setdefault(column, []).append(at)
    if Column.FIRST in found and Column.LAST not in found and Column.NAME in found:
        found[Column.LAST] = found.pop(Column.NAME)  # Beside "Prénom", "Nom" is the family name.
    if Column.FIRST in found and Column.LAST in found:
        found.pop(Column.NAME, None)
    return found


def is_bare_federation(heading: str) -> bool:
    """Clubs write "FIDE" above ratings as well as above numbers."""
    return bool(re.fullmatch(_BODY, folded(heading)))


def _column(heading: str) -> Column | None:
    if _FAST_CHESS.search(heading):  # The ladder goes by the rating for slow games.
        return None
    words = folded(_ASIDE.sub("", heading[:100]))
    return next((column for column, known in _PATTERNS.items() if re.fullmatch(known, words)), None)
