"""Text from a backend or a user's file, made safe to show."""


def visible(text: str) -> str:
    """Spell out every character that a terminal, a browser or an XML parser would act on or refuse."""
    if text.isprintable():
        return text
    return "".join(
        letter if letter.isprintable() or letter == "\n" else letter.encode("unicode_escape").decode()
        for letter in text
    )
