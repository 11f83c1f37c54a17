"""Expected values follow from ProTracker's list of effects, and its tables of periods and sines."""

import pytest

from tests.console.formats.sound.files import SINE, module
from vconsole.formats.sound.reading import decode

C2, E2, G2 = 428, 339, 285


def played(*cells, field, count=12, **options):
    song = decode(module({row: [cell] for row, cell in enumerate(cells)}, **options))
    return [getattr(song.tick(number).channels[0], field) for number in range(count)]


@pytest.mark.parametrize(
    ("cells", "periods"),
    [
        ([(C2, 1, 0x047)], [C2, E2, G2] * 2 + [C2] * 6),
        ([(C2, 1, 0x103), (0, 0, 0x210)], [428, 425, 422, 419, 416, 413, 413, 429, 445]),
        ([(120, 1, 0x105)], [120, 115, 113, 113]),
        ([(C2, 1, 0), (E2, 0, 0x320)], [C2] * 7 + [396, 364, E2, E2]),
        ([(C2, 1, 0xE31), (E2, 0, 0x310)], [C2] * 7 + [404, 404, 381]),
        ([(C2, 1, 0x488), (0, 0, 0x600)], [428, 428, 439, 443, 439, 428, 428, 417, 413]),
        ([(C2, 1, 0xE42), (0, 0, 0x4F1)], [C2] * 7 + [429, 429, 429, 427]),
        ([(C2, 1, 0xE13), (0, 0, 0xE25)], [425] * 6 + [430] * 6),
        ([(C2, 1, 0xE54)], [416]),
        ([(C2, 1, 0), (E2, 1, 0xED2)], [C2] * 8 + [E2]),
    ],
)
def test_periods(cells, periods):
    assert played(*cells, field="period", count=len(periods)) == periods


@pytest.mark.parametrize(
    ("cells", "volumes"),
    [
        ([(C2, 1, 0xC20), (0, 0, 0xA20)], [32] * 7 + [34, 36]),
        ([(C2, 1, 0xA0F)], [64, 49, 34, 19, 4, 0]),
        ([(C2, 1, 0x504)], [64, 60, 56]),
        ([(C2, 1, 0xC20), (0, 0, 0x784)], [32] * 8 + [43, 47, 43, 32]),
        ([(C2, 1, 0xEB5), (0, 0, 0xEA2)], [59] * 6 + [61] * 6),
        ([(C2, 1, 0xEC2)], [64, 64, 0, 0]),
    ],
)
def test_volumes(cells, volumes):
    assert played(*cells, field="volume", count=len(volumes)) == volumes


def test_offset_retrigger_and_delay():
    cells = (C2, 1, 0x902), (0, 1, 0xE93), (C2, 1, 0xED4)
    starts = played(*cells, field="starts", count=18, samples=[(SINE * 32, 0, 0)])
    assert {tick: span for tick, span in enumerate(starts) if span} == {
        0: (514, 512),
        **dict.fromkeys((6, 9, 16), (2, 1024)),
    }


def test_the_filter_and_inverting_a_loop():
    song = decode(module({0: [(C2, 1, 0xEFF), (0, 0, 0xE00)], 1: [(0, 0, 0xE01)]}))
    assert [song.tick(number)[1:] for number in (0, 1, 6)] == [
        (True, (3,)),
        (True, (4,)),
        (False, ()),
    ]


@pytest.mark.parametrize(
    ("rows", "first_rows", "seconds"),
    [
        ({0: 0xF03}, [0, 1], 128 * 0.06),
        ({0: 0xFFA}, [0, 1], 128 * 0.06),
        ({1: 0xD12}, [0, 1, 76, 77], 54 * 0.12),
        ({1: 0xE60, 2: 0xE62}, [0, 1, 2, 1, 2, 1, 2, 3], 132 * 0.12),
        ({0: 0xEE2}, [0, 0, 0, 1], 130 * 0.12),
        ({2: 0xB00}, [0, 1, 2], 3 * 0.12),
        ({2: 0xF00}, [0, 1, 2], 0.26),
    ],
)
def test_the_order_of_rows_and_the_length_of_one_pass(rows, first_rows, seconds):
    song = decode(module({row: [(0, 0, effect)] for row, effect in rows.items()}, orders=(0, 1)))
    assert [64 * step.order + step.row for step in song.steps][: len(first_rows)] == first_rows
    assert song.length == pytest.approx(seconds * 1e9)
