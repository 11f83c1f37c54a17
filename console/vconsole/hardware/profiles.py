"""The thirteen machines, as data. Ataris and Amigas are the PAL models."""

from dataclasses import dataclass, replace

from .sound import paula8364, pc_speaker, sound_blaster, ste_dma, ym2149, ym3812
from .sound.chip import SoundModel
from .timers.chip import TimerChip
from .timers.cia8520 import Cia8520
from .timers.mfp68901 import Mfp68901
from .timers.pit8253 import Pit8253
from .video import palettes as pal
from .video import timings as t
from .video.amiga import Chipset
from .video.atari.shifter import Shifter, SteShifter
from .video.atari.tt_shifter import TtShifter
from .video.atari.videl import Videl
from .video.chip import VideoChip
from .video.kernels import Decoding, Layout
from .video.modes import Mode
from .video.pc.cga import Cga
from .video.pc.ega import Ega

KB = 1024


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
    """Those that picture files are fitted to. The first is the mode at power-on."""

    @property
    def all_modes(self) -> tuple[Mode, ...]:
        return (*self.modes, *_MORE_MODES.get(self.name, ()))


def _st_modes(palette: pal.PaletteFormat, timing: t.Timing | None = None) -> tuple[Mode, ...]:
    return (
        Mode("low", 320, 200, 4, Layout.INTERLEAVED, palette, timing or t.ST_PAL),
        Mode("medium", 640, 200, 2, Layout.INTERLEAVED, palette, timing or t.ST_PAL),
        Mode("high", 640, 400, 1, Layout.INTERLEAVED, pal.ATARI_MONO, timing or t.ST_MONO),
    )


def _on_vga(modes: tuple[Mode, ...]) -> tuple[Mode, ...]:
    return tuple(replace(mode, timing=t.VGA_400) for mode in modes)


def _greyed(mode: Mode) -> Mode:
    assert mode.palette is not None
    return replace(
        mode, palette=pal.GREY_DAC if mode.palette is pal.DAC else pal.Greyed(mode.palette)
    )


_ST, _STE = _st_modes(pal.ST), _st_modes(pal.STE)
_TT = (
    Mode("tt-medium", 640, 480, 4, Layout.INTERLEAVED, pal.TT, t.VGA_480),
    Mode("tt-low", 320, 480, 8, Layout.INTERLEAVED, pal.TT, t.VGA_480),
    Mode("tt-high", 1280, 960, 1, Layout.INTERLEAVED, pal.ATARI_MONO, t.TT_HIGH),
    *_st_modes(pal.STE, t.VGA_480),
)
_FALCON = (
    Mode("vga256", 640, 480, 8, Layout.INTERLEAVED, pal.FALCON, t.VGA_480),
    Mode("truecolor", 320, 240, 16, Layout.WORDS, None, t.VGA_480, Decoding.RGB565),
    *_st_modes(pal.STE, t.VGA_480),
)
_ECS = (
    Mode("lores", 320, 256, 5, Layout.PLANAR, pal.ECS, t.AMIGA),
    Mode("hires", 640, 256, 4, Layout.PLANAR, pal.ECS, t.AMIGA),
    Mode("ehb", 320, 256, 6, Layout.PLANAR, pal.ECS_HALF_BRIGHT, t.AMIGA),
    Mode("ham6", 320, 256, 6, Layout.PLANAR, pal.ECS, t.AMIGA, Decoding.HAM6),
)
_AGA = (
    Mode("lores", 320, 256, 8, Layout.PLANAR, pal.AGA, t.AMIGA),
    Mode("hires", 640, 256, 8, Layout.PLANAR, pal.AGA, t.AMIGA),
    Mode("ehb", 320, 256, 6, Layout.PLANAR, pal.AGA_HALF_BRIGHT, t.AMIGA),
    Mode("ham6", 320, 256, 6, Layout.PLANAR, pal.AGA, t.AMIGA, Decoding.HAM6),
    Mode("ham8", 320, 256, 8, Layout.PLANAR, pal.AGA, t.AMIGA, Decoding.HAM8),
)
_CGA = (
    Mode("04h", 320, 200, 2, Layout.TWO_BANK, pal.CGA_04H, t.CGA),
    Mode("05h", 320, 200, 2, Layout.TWO_BANK, pal.CGA_05H, t.CGA),
    Mode("06h", 640, 200, 1, Layout.TWO_BANK, pal.CGA_06H, t.CGA),
)
_EGA_200 = (
    Mode("0dh", 320, 200, 4, Layout.PLANAR, pal.EGA_200, t.CGA),
    Mode("0eh", 640, 200, 4, Layout.PLANAR, pal.EGA_200, t.CGA),
)
_EGA = (Mode("10h", 640, 350, 4, Layout.PLANAR, pal.EGA_350, t.EGA), *_EGA_200, *_CGA)
_EGA_64K = (Mode("10h", 640, 350, 2, Layout.PLANAR, pal.EGA_64K, t.EGA), *_EGA_200, *_CGA)
_EGA_MONO = (Mode("0fh", 640, 350, 2, Layout.PLANAR, pal.EGA_MONO, t.EGA_MONO),)
_DAC_MODES = (
    Mode("13h", 320, 200, 8, Layout.CHUNKY, pal.DAC, t.VGA_400),
    Mode("11h", 640, 480, 1, Layout.PLANAR, pal.DAC, t.VGA_480),
)
_VGA = (
    *_DAC_MODES,
    Mode("12h", 640, 480, 4, Layout.PLANAR, pal.DAC, t.VGA_480),
    Mode("modex", 320, 240, 8, Layout.BYTE_PLANAR, pal.DAC, t.MODE_X),
    *_on_vga(_EGA + _EGA_MONO),
)
_MCGA = _DAC_MODES + _on_vga(_CGA)
_VGA_MONO = tuple(map(_greyed, _VGA))


def _text(width: int, height: int, palette: pal.PaletteFormat, timing: t.Timing) -> tuple[Mode]:
    return (Mode("03h", width, height, 4, Layout.TEXT, palette, timing),)


_TALL = Mode("modex256", 320, 256, 8, Layout.BYTE_PLANAR, pal.DAC, t.MODE_X_256)
_MORE_MODES = {
    "cga": _text(640, 200, pal.CGA_TEXT, t.CGA),
    **dict.fromkeys(("ega", "ega64"), _text(640, 350, pal.EGA_350, t.EGA)),
    "mcga": _text(640, 400, pal.DAC, t.VGA_400),
    "vga": (_TALL, *_text(720, 400, pal.DAC, t.VGA_TEXT)),
    "vga-mono": (_greyed(_TALL), *_text(720, 400, pal.GREY_DAC, t.VGA_TEXT)),
}

_ST_YM = (replace(ym2149.MODEL, hz=2_005_312),)
_STE_YM = (replace(ym2149.MODEL, hz=2_002_653), ste_dma.MODEL)
_YM, _PAULA, _SPEAKER = (ym2149.MODEL, ste_dma.MODEL), (paula8364.MODEL,), (pc_speaker.MODEL,)
_A1200_PAULA = (replace(paula8364.MODEL, low_pass_hz=28_000),)
_CARDS = (*_SPEAKER, ym3812.MODEL, sound_blaster.MODEL)

PROFILES = {
    profile.name: profile
    for profile in (
        Profile("st", "Atari ST", "atari", 512 * KB, Shifter, Mfp68901, _ST_YM, _ST),
        Profile("ste", "Atari STE", "atari", 512 * KB, SteShifter, Mfp68901, _STE_YM, _STE),
        Profile("tt", "Atari TT", "atari", 1024 * KB, TtShifter, Mfp68901, _YM, _TT),
        Profile("falcon", "Atari Falcon", "atari", 1024 * KB, Videl, Mfp68901, _YM, _FALCON),
        Profile("ecs", "Amiga ECS", "amiga", 512 * KB, Chipset, Cia8520, _PAULA, _ECS),
        Profile("aga", "Amiga AGA", "amiga", 2048 * KB, Chipset, Cia8520, _A1200_PAULA, _AGA),
        Profile("cga", "PC CGA", "pc", 16 * KB, Cga, Pit8253, _SPEAKER, _CGA),
        Profile("ega", "PC EGA", "pc", 256 * KB, Ega, Pit8253, _CARDS, _EGA),
        Profile("ega64", "PC EGA 64K", "pc", 64 * KB, Ega, Pit8253, _CARDS, _EGA_64K),
        Profile("ega-mono", "PC Mono EGA", "pc", 64 * KB, Ega, Pit8253, _SPEAKER, _EGA_MONO),
        Profile("mcga", "PC MCGA", "pc", 64 * KB, Cga, Pit8253, _CARDS, _MCGA),
        Profile("vga", "PC VGA", "pc", 256 * KB, Ega, Pit8253, _CARDS, _VGA),
        Profile("vga-mono", "PC Mono VGA", "pc", 256 * KB, Ega, Pit8253, _CARDS, _VGA_MONO),
    )
}
