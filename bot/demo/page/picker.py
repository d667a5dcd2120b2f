"""The command picker in the visitor's language, from what the bot registered with the server."""

from typing import Any


def translate(entry: dict[str, Any], command: dict[str, Any], locale: str) -> None:
    """Rewords one of Preview's entries, given the top-level command that holds it."""

    def words(part: dict[str, Any], field: str) -> str:
        return str((part.get(f"{field}_localizations") or {}).get(locale, part[field]))

    chain = [command]
    for name in entry["path"][1:]:
        chain += [part for part in chain[-1]["options"] if part["name"] == name]
    entry["invocation"] = " ".join(words(part, "name") for part in chain)
    entry["description"] = words(chain[-1], "description")
    for shown, option in zip(entry["options"], chain[-1].get("options") or [], strict=True):
        shown["label"], shown["description"] = words(option, "name"), words(option, "description")
        for offered, choice in zip(shown["choices"], option.get("choices") or [], strict=True):
            offered["name"] = words(choice, "name")
