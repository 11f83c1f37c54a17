"""The Finnish for every English text."""

from collections.abc import Callable
from functools import cache

from vbios.widgets import Strings

Translate = Callable[..., str]

FINNISH = {
    # Menus and buttons
    "Game": "Peli",
    "Moves": "Siirrot",
    "Options": "Asetukset",
    "Info": "Tietoa",
    "New": "Uusi",
    "New…": "Uusi…",
    "Load": "Lataa",
    "Load…": "Lataa…",
    "Save": "Tallenna",
    "Save…": "Tallenna…",
    "Players…": "Pelaajat…",
    "Close game": "Sulje peli",
    "Quit": "Lopeta",
    "Undo": "Peru siirto",
    "Redo": "Tee uudelleen",
    "Move list…": "Siirtolista…",
    "Show possible moves": "Näytä mahdolliset siirrot",
    "Music": "Musiikki",
    "Suomi": "English",
    "Rules": "Säännöt",
    "Tutorial": "Opastus",
    "About Xhess": "Tietoa Xhessistä",
    "Buy new": "Osta uusi",
    "Put back": "Peru osto",
    "Help": "Apu",
    # Dialogs
    "New game": "Uusi peli",
    "Players": "Pelaajat",
    "Human": "Ihminen",
    "Computer: easy": "Kone: helppo",
    "Computer: medium": "Kone: keskitaso",
    "Computer: hard": "Kone: vaikea",
    "Starting money": "Alkuraha",
    "Start": "Aloita",
    "Load game": "Lataa peli",
    "Save game": "Tallenna peli",
    "Name": "Nimi",
    "Delete": "Poista",
    "Replace": "Korvaa",
    "Discard": "Hylkää",
    'Delete "{name}" for good?': 'Poistetaanko "{name}" pysyvästi?',
    'There is already a game called "{name}".': 'Peli nimeltä "{name}" on jo olemassa.',
    "There are no saved games yet.": "Tallennettuja pelejä ei vielä ole.",
    "Cannot load": "Lataus ei onnistu",
    "Cannot save": "Tallennus ei onnistu",
    "Unsaved game": "Tallentamaton peli",
    "This game has not been saved.": "Tätä peliä ei ole tallennettu.",
    "Chess with pieces that come apart.\nAfter Joona Palaste's 1998 Amiga game.": (
        "Shakkia, jonka nappulat hajoavat osiin.\nJoona Palasteen Amiga-pelin mukaan."
    ),
    "after Joona Palaste, 1998": "Joona Palasteen pelin mukaan, 1998",
    "Move list": "Siirtolista",
    "Starting position": "Alkuasema",
    "Go there": "Siirry",
    "Turns played: {n}": "Pelattuja vuoroja: {n}",
    "Not quite": "Ei aivan",
    "That is legal, but try the marked move.": "Siirto käy, mutta kokeile merkittyä.",
    "Try again": "Uudestaan",
    "Stop": "Lopeta",
    "Next": "Seuraava",
    "Well done!": "Hienoa!",
    "Ready for the next lesson?": "Jatketaanko seuraavaan oppituntiin?",
    "That is all there is to it. Now for a real game!": "Siinä kaikki. Nyt oikeaan peliin!",
    # The panel
    "Blue": "Sininen",
    "Green": "Vihreä",
    "Pawn": "Sotilas",
    "Rook": "Torni",
    "Bishop": "Lähetti",
    "Knight": "Ratsu",
    "Queen": "Kuningatar",
    "King": "Kuningas",
    "Blue {b}, Green {g}": "Sin. {b}, vihr. {g}",
    "No group": "Ei ryhmää",
    "No moves": "Ei siirtoja",
    "1 move": "1 siirto",
    "{n} moves": "{n} siirtoa",
    "Goes ahead, takes aslant.": "Kulkee eteen, syö viistoon.",
    "Slides straight.": "Liukuu suoraan.",
    "Slides aslant.": "Liukuu viistoon.",
    "Leaps in an L.": "Hyppää L:n.",
    "Steps any way.": "Astuu viereen.",
    "{power} needs one more {kind}.": "{power}: puuttuu yksi {kind}.",
    "{colour} to move": "{colour} siirtää",
    "{colour} thinks": "{colour} miettii",
    "Your move": "Sinun vuorosi",
    "Pick a piece, or a group by its area's centre.": "Valitse nappula tai ryhmä alueen keskeltä.",
    "Place it on an empty square in your own half.": "Aseta se tyhjään ruutuun omalle puolellesi.",
    "Steps one square.": "Astuu ruudun.",
    "Pick it again for the group.": "Valitse uudestaan niin saat ryhmän.",
    "Paused": "Tauko",
    "Redo the moves to let the computers go on.": "Tee siirrot uudelleen, niin koneet jatkavat.",
    "Game saved.": "Peli tallennettu.",
    "Your earlier game was saved.": "Edellinen pelisi tallennettiin.",
    "Not your turn.": "Ei ole vuorosi.",
    "Those are your own pieces. Choose them again to take them.": (
        "Ne ovat omiasi. Valitse ne uudestaan, jos haluat syödä ne."
    ),
    # Refusals
    "The game is over.": "Peli on päättynyt.",
    "That is off the board.": "Se on laudan ulkopuolella.",
    "You have no piece there.": "Siinä ei ole nappulaasi.",
    "A single piece moves only one square.": "Yksin nappula astuu vain yhden ruudun.",
    "That square is occupied. Only groups take.": "Ruutu on varattu. Vain ryhmät syövät.",
    "You must own at least half of a group.": "Ryhmästä on omistettava vähintään puolet.",
    "These pieces make no chess piece.": "Näistä ei synny shakkinappulaa.",
    "The group cannot move there.": "Ryhmä ei pääse sinne.",
    "A King cannot be bought.": "Kuningasta ei voi ostaa.",
    "You have too little money.": "Rahasi eivät riitä.",
    "A new piece goes in your own half.": "Uusi nappula asetetaan omalle puolelle.",
    # Endings
    "Blue wins!": "Sininen voittaa!",
    "Green wins!": "Vihreä voittaa!",
    "A draw": "Tasapeli",
    "Green has no King left.": "Vihreän kuninkaat on syöty.",
    "Blue has no King left.": "Sinisen kuninkaat on syöty.",
    "Neither side has a King left.": "Kummankin kuninkaat on syöty.",
    "There is no legal move.": "Laillista siirtoa ei ole.",
    "The same position came up three times.": "Sama asema toistui kolmesti.",
    "Nothing was taken in 100 turns each.": "Kumpikaan ei syönyt mitään 100 vuoroon.",
    # The link
    "Link game": "Linkkipeli",
    "Waiting for the other player.": "Odotetaan toista pelaajaa.",
    "The other player has paused.": "Toinen pelaaja pitää taukoa.",
    "Waiting for the other player. To go on alone, choose Players.": (
        "Odotetaan toista pelaajaa. Jatka yksin valitsemalla Pelaajat."
    ),
    "The line has gone quiet. Wait, or choose Players to go on alone.": (
        "Linja on hiljentynyt. Odota tai jatka yksin valitsemalla Pelaajat."
    ),
    "The game goes on.": "Peli jatkuu.",
    "The host has loaded a game.": "Isäntä latasi pelin.",
    "The two games differed. This is the host's.": "Pelit erosivat. Tämä on isännän peli.",
    "You now play both sides. Players can change that.": (
        "Pelaat nyt molemmilla. Vaihda kohdasta Pelaajat."
    ),
    "The other end has a game in progress.": "Toisessa päässä on peli kesken.",
    "The other end is not this version of Xhess.": "Toisessa päässä ei ole tämä Xhessin versio.",
    "The other end runs {cart}": "Toisessa päässä on {cart}",
    "The two ends disagree about the game. You can still save it.": (
        "Koneet ovat pelistä eri mieltä. Voit vielä tallentaa sen."
    ),
    "You asked for a new game. Waiting for an answer.": "Pyysit uutta peliä. Odotetaan vastausta.",
    "The other player asks for a new game. Choose New to agree.": (
        "Toinen pelaaja pyytää uutta peliä. Suostu valitsemalla Uusi."
    ),
    # File errors; each # is a number
    "Line {n}: {reason}": "Rivi {n}: {reason}",
    "the file is gone": "tiedostoa ei enää ole",
    "the file could not be written": "tiedoston kirjoittaminen ei onnistunut",
    "a cart can keep at most # text files": "tallennettuja pelejä voi olla enintään #",
    "the file is empty": "tiedosto on tyhjä",
    "the file stops before 'end'": "tiedosto loppuu ennen sanaa 'end'",
    "there is text after 'end'": "sanan 'end' jälkeen on tekstiä",
    "expected 'Xhess saved game, version #'": "tässä pitäisi olla 'Xhess saved game, version #'",
    "expected 'money' and a number": "tässä pitäisi olla 'money' ja luku",
    "expected move # or 'end'": "tässä pitäisi olla siirto # tai 'end'",
    "expected a place from a# to h#": "paikan pitää olla väliltä a#-h#",
    "expected a place from a# to p#": "paikan pitää olla väliltä a#-p#",
    "expected basic, ortho, diago or jumpr": "tässä pitäisi olla basic, ortho, diago tai jumpr",
    "expected a move such as 'group e# e#', 'piece a# a#' or 'buy ortho f#'": (
        "tässä pitäisi olla siirto, kuten 'group e# e#', 'piece a# a#' tai 'buy ortho f#'"
    ),
    "this is version #, and only version # can be read": "tämä on versio #, ja vain versio # käy",
    "starting money is # to #, not #": "alkuraha on #-#, ei #",
    "a saved game is at most # KiB": "tallennettu peli on enintään # KiB",
    "a name has # to # characters": "nimessä on #-# merkkiä",
    "that cannot be the name of a file": "se ei käy tiedoston nimeksi",
}
_STRINGS = Strings(fi=FINNISH)


@cache
def translator(language: str) -> Translate:
    return _STRINGS.translator(language)
