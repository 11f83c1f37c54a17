"""The thirteen machines, as data. Ataris and Amigas are the PAL models."""

from dataclasses import dataclass, replace
from fractions import Fraction

from .sound import paula8364, pc_speaker, ym2149
from .sound.chip import SoundModel
from .timers.chip import TimerChip
from .timers.cia8520 import Cia8520
from .timers.mfp68901 import Mfp68901
from .timers.pit8253 import Pit8253
from .video import palettes as pal
from .video.chip import VideoChip
from .video.kernels import Decoding, Layout
from .video.modes import Mode

KB = 1024

# Refresh rates: the dot or bus clock, over clocks a line and lines a frame.
ST_COLOUR_HZ = Fraction(8_021_247, 512 * 313)
ST_MONO_HZ = Fraction(8_021_247, 224 * 501)
TT_HIGH_HZ = Fraction(72)  # unverified, like the use of VGA timing for the TT and Falcon
AMIGA_HZ = Fraction(3_546_895, 227 * 313)
CGA_HZ = Fraction(14_318_180, 912 * 262)
EGA_HZ = Fraction(16_257_000, 744 * 366)
EGA_MONO_HZ = Fraction(14_318_180, 784 * 370)
VGA_480_HZ = Fraction(25_175_000, 800 * 525)
VGA_400_HZ = Fraction(25_175_000, 800 * 449)
MODE_X_HZ = Fraction(25_175_000, 800 * 527)


@dataclass(frozen=True)
class Profile:
    name: str
    title: str
    family: str
    """"atari", "amiga" or "pc"."""
    vram_bytes: int
    video_chip: type[VideoChip]
    timer_chip: type[TimerChip]
    sound_chips: tuple[SoundModel, ...]
    """The first is `machine.sound`. Snapshots list them in this order, so add new ones last."""
    modes: tuple[Mode, ...]
    """The first is the mode at power-on."""


def _st_modes(palette: pal.PaletteFormat, refresh: Fraction | None = None) -> tuple[Mode, ...]:
    return (
        Mode("low", 320, 200, 4, Layout.INTERLEAVED, palette, refresh or ST_COLOUR_HZ),
        Mode("medium", 640, 200, 2, Layout.INTERLEAVED, palette, refresh or ST_COLOUR_HZ),
        Mode("high", 640, 400, 1, Layout.INTERLEAVED, pal.ATARI_MONO, refresh or ST_MONO_HZ),
    )


def _on_vga(modes: tuple[Mode, ...]) -> tuple[Mode, ...]:
    return tuple(replace(mode, refresh=VGA_400_HZ) for mode in modes)


def _greyed(mode: Mode) -> Mode:
    assert mode.palette is not None
    return replace(
        mode, palette=pal.GREY_DAC if mode.palette is pal.DAC else pal.Greyed(mode.palette)
    )


_ST, _STE = _st_modes(pal.ST), _st_modes(pal.STE)
_TT = (
    Mode("tt-medium", 640, 480, 4, Layout.INTERLEAVED, pal.TT, VGA_480_HZ),
    Mode("tt-low", 320, 480, 8, Layout.INTERLEAVED, pal.TT, VGA_480_HZ),
    Mode("tt-high", 1280, 960, 1, Layout.INTERLEAVED, pal.ATARI_MONO, TT_HIGH_HZ),
    *_st_modes(pal.STE, VGA_480_HZ),
)
_FALCON = (
    Mode("vga256", 640, 480, 8, Layout.INTERLEAVED, pal.FALCON, VGA_480_HZ),
    Mode("truecolor", 320, 240, 16, Layout.WORDS, None, VGA_480_HZ, Decoding.RGB565),
    *_st_modes(pal.STE, VGA_480_HZ),
)
_ECS = (
    Mode("lores", 320, 256, 5, Layout.PLANAR, pal.ECS, AMIGA_HZ),
    Mode("hires", 640, 256, 4, Layout.PLANAR, pal.ECS, AMIGA_HZ),
    Mode("ehb", 320, 256, 6, Layout.PLANAR, pal.ECS_HALF_BRIGHT, AMIGA_HZ),
    Mode("ham6", 320, 256, 6, Layout.PLANAR, pal.ECS, AMIGA_HZ, Decoding.HAM6),
)
_AGA = (
    Mode("lores", 320, 256, 8, Layout.PLANAR, pal.AGA, AMIGA_HZ),
    Mode("hires", 640, 256, 8, Layout.PLANAR, pal.AGA, AMIGA_HZ),
    Mode("ehb", 320, 256, 6, Layout.PLANAR, pal.AGA_HALF_BRIGHT, AMIGA_HZ),
    Mode("ham6", 320, 256, 6, Layout.PLANAR, pal.AGA, AMIGA_HZ, Decoding.HAM6),
    Mode("ham8", 320, 256, 8, Layout.PLANAR, pal.AGA, AMIGA_HZ, Decoding.HAM8),
)
_CGA = (
    Mode("04h", 320, 200, 2, Layout.TWO_BANK, pal.CGA_04H, CGA_HZ),
    Mode("05h", 320, 200, 2, Layout.TWO_BANK, pal.CGA_05H, CGA_HZ),
    Mode("06h", 640, 200, 1, Layout.TWO_BANK, pal.CGA_06H, CGA_HZ),
)
_EGA_200 = (
    Mode("0dh", 320, 200, 4, Layout.PLANAR, pal.EGA_200, CGA_HZ),
    Mode("0eh", 640, 200, 4, Layout.PLANAR, pal.EGA_200, CGA_HZ),
)
_EGA = (Mode("10h", 640, 350, 4, Layout.PLANAR, pal.EGA_350, EGA_HZ), *_EGA_200, *_CGA)
_EGA_64K = (Mode("10h", 640, 350, 2, Layout.PLANAR, pal.EGA_64K, EGA_HZ), *_EGA_200, *_CGA)
_EGA_MONO = (Mode("0fh", 640, 350, 2, Layout.PLANAR, pal.EGA_MONO, EGA_MONO_HZ),)
_DAC_MODES = (
    Mode("13h", 320, 200, 8, Layout.CHUNKY, pal.DAC, VGA_400_HZ),
    Mode("11h", 640, 480, 1, Layout.PLANAR, pal.DAC, VGA_480_HZ),
)
_VGA = (
    *_DAC_MODES,
    Mode("12h", 640, 480, 4, Layout.PLANAR, pal.DAC, VGA_480_HZ),
    Mode("modex", 320, 240, 8, Layout.BYTE_PLANAR, pal.DAC, MODE_X_HZ),
    *_on_vga(_EGA + _EGA_MONO),
)
_MCGA = _DAC_MODES + _on_vga(_CGA)
_VGA_MONO = tuple(map(_greyed, _VGA))

_ST_YM = (replace(ym2149.MODEL, hz=2_005_312),)
_STE_YM = (replace(ym2149.MODEL, hz=2_002_653),)
_YM, _PAULA, _SPEAKER = (ym2149.MODEL,), (paula8364.MODEL,), (pc_speaker.MODEL,)

PROFILES = {
    profile.name: profile
    for profile in (
        Profile("st", "Atari ST", "atari", 512 * KB, VideoChip, Mfp68901, _ST_YM, _ST),
        Profile("ste", "Atari STE", "atari", 512 * KB, VideoChip, Mfp68901, _STE_YM, _STE),
        Profile("tt", "Atari TT", "atari", 1024 * KB, VideoChip, Mfp68901, _YM, _TT),
        Profile("falcon", "Atari Falcon", "atari", 1024 * KB, VideoChip, Mfp68901, _YM, _FALCON),
        Profile("ecs", "Amiga ECS", "amiga", 512 * KB, VideoChip, Cia8520, _PAULA, _ECS),
        Profile("aga", "Amiga AGA", "amiga", 2048 * KB, VideoChip, Cia8520, _PAULA, _AGA),
        Profile("cga", "PC CGA", "pc", 16 * KB, VideoChip, Pit8253, _SPEAKER, _CGA),
        Profile("ega", "PC EGA", "pc", 256 * KB, VideoChip, Pit8253, _SPEAKER, _EGA),
        Profile("ega64", "PC EGA 64K", "pc", 64 * KB, VideoChip, Pit8253, _SPEAKER, _EGA_64K),
        Profile("ega-mono", "PC Mono EGA", "pc", 64 * KB, VideoChip, Pit8253, _SPEAKER, _EGA_MONO),
        Profile("mcga", "PC MCGA", "pc", 64 * KB, VideoChip, Pit8253, _SPEAKER, _MCGA),
        Profile("vga", "PC VGA", "pc", 256 * KB, VideoChip, Pit8253, _SPEAKER, _VGA),
        Profile("vga-mono", "PC Mono VGA", "pc", 256 * KB, VideoChip, Pit8253, _SPEAKER, _VGA_MONO),
    )
}
