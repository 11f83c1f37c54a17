"""Breaks a line of text between words."""

from collections.abc import Callable, Iterable, Iterator


def broken(words: Iterable[str], room: int, width_of: Callable[[str], int]) -> Iterator[str]:
    """Lines of at most `room` pixels, or of one character. Spaces at a break are dropped.

    `words` had one space between each two, so a run of spaces gives empty words.
    """
    line, used, spaces, space = "", 0, -1, width_of(" ")
    for word in words:
        spaces += 1
        if not word:
            continue
        width = width_of(word)
        if used + spaces * space + width <= room:
            line, used = line + " " * spaces + word, used + spaces * space + width
        else:
            if line:
                yield line
            line, used = "", 0
            for character in word:
                advance = width_of(character)
                if used and advance and used + advance > room:
                    yield line
                    line, used = "", 0
                line, used = line + character, used + advance
        spaces = 0
    yield line + " " * spaces * (used + spaces * space <= room)
