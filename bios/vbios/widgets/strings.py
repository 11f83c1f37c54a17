"""Translations: a cart's own strings, and the toolkit's few words."""

from collections.abc import Callable, Mapping

_WORDS = {
    "de": {
        "Cancel": "Abbrechen",
        "Close": "Schließen",
        "Yes": "Ja",
        "No": "Nein",
        "Help": "Hilfe",
        "High scores": "Bestenliste",
        "Your name": "Dein Name",
        "Keypad": "Tasten",
        "Only {low} to {high}": "Nur {low} bis {high}",
        "Space": "Leer",
        "Ctrl": "Strg",
        "Shift": "Umsch",
    },
    "fi": {
        "Cancel": "Peruuta",
        "Close": "Sulje",
        "Yes": "Kyllä",
        "No": "Ei",
        "Help": "Ohje",
        "High scores": "Ennätykset",
        "Your name": "Nimesi",
        "Keypad": "Näppäimet",
        "Only {low} to {high}": "Vain {low}...{high}",
        "Space": "Väli",
        "Shift": "Vaihto",
    },
}


class Strings:
    """`Strings(de={"Level {n}": "Stufe {n}"})`: for each language, the translations of English."""

    def __init__(self, **languages: Mapping[str, str]) -> None:
        self._languages = languages

    def translator(self, language: str) -> Callable[..., str]:
        """A function of a text and the values for its `{fields}`. What is unknown stays English."""
        table = self._languages.get(language, {})

        def translate(text: str, /, **values: object) -> str:
            translation = table.get(text, word_in(language, text))
            return translation.format(**values) if values else translation

        return translate


class Word(str):
    """A text that is translated when it is drawn, if it is one of the toolkit's words."""


def word_in(language: str, word: str) -> str:
    return _WORDS.get(language, {}).get(word, word)
