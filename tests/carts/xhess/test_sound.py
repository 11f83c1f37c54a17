import pytest

from vbios.sound.pieces import piece_of
from vcarts.xhess import sound


@pytest.mark.parametrize("tune", [sound.TITLE, sound.victory(), sound.defeat(), sound.draw()])
def test_a_tunes_voices_end_together(tune):
    assert len({voice.steps for voice in piece_of(tune.__cue__.texts).voices}) == 1
