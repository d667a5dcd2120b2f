"""Which column holds what."""

import re
import unicodedata
from enum import StrEnum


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
_PATTERNS = {
    Column.NAME: r"(full|player|players|member)?name|nom(complet|dujoueur|dumembre)?"
    r"|player|joueur|joueuse|member|membre|nom(et)?prenom|prenom(et)?nom",
    Column.FIRST: r"(first|given|fore)(name)?|prenom",
    Column.LAST: r"(last|family|sur)(name)?|nomdefamille",
    Column.RATING: rf"{_KIND}*(rating|rtg|cote|elo){_KIND}*",
    Column.NUMBER: rf"{_NUMBER}(de)?(la|membre)?{_BODY}|{_BODY}{_NUMBER}?"
    rf"|({_NUMBER}(de)?)?(licen[cs]e|matricule){_NUMBER}?",
    Column.VIP: r"(membre|statut)?vip(member|status)?",
}


def folded(text: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", text).casefold())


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


def _column(heading: str) -> Column | None:
    words = folded(re.sub(r"\(.*\)", "", heading[:100]))
    return next((column for column, known in _PATTERNS.items() if re.fullmatch(known, words)), None)
