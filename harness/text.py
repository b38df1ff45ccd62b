"""Small helpers for all that the harness prints."""


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def encodable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()


def visible(text: str) -> str:
    """Spell out every character that a terminal, a browser or an XML parser would act on or refuse."""
    if text.isprintable():
        return text
    return "".join(
        character
        if character.isprintable() or character == "\n"
        else character.encode("unicode_escape").decode()
        for character in text
    )
