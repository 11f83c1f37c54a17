"""What a caller reads when LineWars is a BBS door. It fits 50 columns, in plain ASCII."""

_LOGO = r"""
 #     ###  #   #  ####  #   #   ##   ###    ###
 #      #   ##  #  #     #   #  #  #  #  #  #
 #      #   # # #  ###   # # #  ####  ###    ##
 #      #   #  ##  #     ## ##  #  #  # #      #
 ####  ###  #   #  ####  #   #  #  #  #  #  ###
 ===============================================
 .    *      ___/\___       .          +
     .   <==[__/  \__]==>  - - - - -  >o<   .
 ===============================================
 COBRA IV SPACE COMBAT         The door is open.

 To fight, leave your terminal and choose DUEL.
 To go back to the board, press Ctrl-X.
"""
_QUITTING = """
 +------------------------------------------+
 |  LineWars is quitting.                   |
 |  Hangar shut, lasers cold.               |
 |  Call again, pilot. Back to the board... |
 +------------------------------------------+
"""

LOGO, QUITTING = (text.replace("\n", "\r\n").encode("ascii") for text in (_LOGO, _QUITTING))
