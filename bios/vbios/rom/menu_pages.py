"""The pages of the system menu, as descriptions of widgets."""

from typing import get_args

from vconsole.hardware.profiles import PROFILES
from vconsole.runtime.contract.rom import (
    HOT_KEY_HELP,
    CartInfo,
    Device,
    MenuServices,
    Preferences,
    SnapshotSlot,
)

from ..assets import manual_pages
from ..widgets import (
    Changed,
    CheckBox,
    Cycle,
    Dialog,
    Label,
    ListBox,
    Picture,
    PushButton,
    Widget,
    alert,
    help_window,
)
from .pictures import draw_picture

RESUME, MACHINE, SNAPSHOTS = "Resume", "Machine", "Snapshots"
GAMES, ALONE = "Continue another game", "Go on alone"
CONTROLS, MANUAL, HARDWARE = "Controls", "Manual", "Hardware"
BUTTONS, OPTIONS, DEBUGGER = "Keys and gamepad", "Sound and picture", "Debugger"
COMFORT = "Speed and flashing"
REPLACE, RESET, LEAVE, QUIT = "Replace", "Reset", "Boot menu", "Quit"
DEVICES: tuple[Device, ...] = get_args(Device)
_PHOSPHORS = ("white", "green", "amber")
_SPEEDS = range(50, 101, 10)
_VOLUMES = ["Off", *(f"{step * 10}%" for step in range(1, 11))]


def entries(services: MenuServices) -> list[str]:
    info = services.info
    offered: dict[str, object] = {
        SNAPSHOTS: services.slots,
        MANUAL: info and info.manual,
        DEBUGGER: info,
        RESET: info,
        LEAVE: info,
    }
    offered |= {GAMES: services.other_games, ALONE: services.linked}
    every = (
        RESUME,
        MACHINE,
        SNAPSHOTS,
        CONTROLS,
        MANUAL,
        BUTTONS,
        OPTIONS,
        COMFORT,
        HARDWARE,
        DEBUGGER,
        GAMES,
        ALONE,
        RESET,
        LEAVE,
        QUIT,
    )
    return [entry for entry in every if offered.get(entry, True)]


def main(services: MenuServices, machine: str, row: int) -> Dialog:
    rows = [(entry, PROFILES[machine].title * (entry == MACHINE)) for entry in entries(services)]
    height = 10 * len(rows) + 4
    title = services.info.title if services.info else "vconsole"
    listing = ListBox("entry", (6, 5, 164, height), rows, row, hover=True)
    return Dialog("main", title, (176, height + 12), [listing])


def machines(present: str) -> Dialog:
    rows = []
    for profile in PROFILES.values():
        mode = max(profile.modes, key=lambda mode: mode.shades)
        rows.append((profile.title, f"{mode.shades} {'shades' if mode.mono else 'colours'}"))
    listing = ListBox("machine", (6, 5, 188, 134), rows, [*PROFILES].index(present))
    return Dialog("machines", MACHINE, (200, 146), [listing])


def snapshots(slots: list[SnapshotSlot], row: int) -> Dialog:
    slot = slots[row]
    rows = [(each.name.title(), each.when or "Empty") for each in slots]
    absent = slot.problem or ("No picture" if slot.when else "Empty")
    widgets: list[Widget] = [
        ListBox("slot", (8, 6, 132, 64), rows, row),
        Picture(
            (148, 6, 144, 90),
            lambda look, box: draw_picture(look, box, slot, slot.thumbnail, absent),
        ),
        PushButton("save", (8, 80, 63, 14), "Save"),
        PushButton("load", (77, 80, 63, 14), "Load", enabled=bool(slot.when)),
        Label((8, 102, 210, 14), "Alt+S and Alt+L use the quick slot"),
        PushButton("close", (229, 102, 63, 14), "Close", closes=True),
    ]
    return Dialog("snapshots", SNAPSHOTS, (300, 124), widgets)


def games(slots: list[SnapshotSlot], row: int) -> Dialog:
    slot = slots[row]
    widgets: list[Widget] = [
        ListBox("game", (8, 6, 172, 84), [each.when for each in slots], row),
        Picture(
            (186, 13, 112, 70),
            lambda look, box: draw_picture(look, box, slot, slot.thumbnail, "No picture"),
        ),
        Label((8, 96, 150, 14), "The present game is kept"),
        PushButton("continue", (166, 96, 63, 14), "Continue", default=True),
        PushButton("close", (235, 96, 63, 14), "Close", closes=True),
    ]
    return Dialog("games", GAMES, (306, 118), widgets)


def confirm_replace(slots: list[SnapshotSlot], row: int) -> list[Widget]:
    question = f"Replace the snapshot in slot {slots[row].name}?"
    return [snapshots(slots, row), alert("replace", SNAPSHOTS, question, ["Cancel", REPLACE])]


def manual_or_controls(page: str, info: CartInfo | None, number: int) -> Dialog:
    if info and page == MANUAL:
        return help_window(
            "page", manual_pages(info.manual) or [""], number, title=f"{info.title}: manual"
        )
    rows: list[str | tuple[str, str]] = []
    if info and info.controls:
        rows += [*info.controls.items(), ""]
    rows += HOT_KEY_HELP.items()
    widgets: list[Widget] = [
        ListBox("controls", (8, 5, 284, 134), rows, None),
        PushButton("close", (118, 145, 64, 14), "Close", default=True, closes=True),
    ]
    return Dialog("controls", CONTROLS, (300, 166), widgets)


def buttons(services: MenuServices, device: Device, row: int) -> list[Widget]:
    actions = services.info.actions if services.info else {}
    rows = [
        (f"{actions[name]} ({name.title()})" if name in actions else name.title(), keys or "none")
        for name, keys in services.bindings(device).items()
    ]
    keys = f"Keyboard, {services.keys_scope}"
    widgets: list[Widget] = [
        Cycle("device", (8, 5, 244, 14), [keys, "Gamepad, in every game"], DEVICES.index(device)),
        ListBox("button", (8, 24, 244, 104), rows, row),
        PushButton("defaults", (8, 134, 80, 14), "Defaults"),
        PushButton("close", (172, 134, 80, 14), "Close", closes=True),
    ]
    dialog = Dialog("buttons", BUTTONS, (260, 156), widgets)
    what = "a key" if device == "keyboard" else "a gamepad button"
    ask = Label(
        (8, 8, 194, 20), f"Press {what} for {rows[row][0]}, or wait to leave it", align="center"
    )
    return [dialog, Dialog("listening", "", (210, 38), [ask])] if services.listening else [dialog]


def options(values: Preferences) -> Dialog:
    phosphors = [name.title() for name in _PHOSPHORS]
    widgets: list[Widget] = [
        Label((10, 6, 90, 14), "Volume"),
        Cycle("volume", (104, 6, 96, 14), _VOLUMES, values.volume),
        Label((10, 25, 90, 14), "Mono screens"),
        Cycle("phosphor", (104, 25, 96, 14), phosphors, _PHOSPHORS.index(values.phosphor)),
        CheckBox("scanlines", (10, 44, 190, 14), "Scanlines", values.scanlines),
        CheckBox("full_screen", (10, 60, 190, 14), "Full screen", values.full_screen),
        CheckBox("overlay", (10, 76, 190, 14), "Performance overlay", values.overlay),
        CheckBox(
            "pause_unfocused",
            (10, 92, 190, 14),
            "Pause behind other windows",
            values.pause_unfocused,
        ),
        CheckBox("sound_cards", (10, 108, 190, 14), "AdLib, not PC speaker", values.sound_cards),
        PushButton("close", (73, 128, 64, 14), "Close", closes=True),
    ]
    return Dialog("options", OPTIONS, (210, 150), widgets)


def comfort(services: MenuServices) -> Dialog:
    values, free = services.preferences, services.can_slow
    speeds, step = [f"{each}%" for each in _SPEEDS], (values.speed if free else 100) // 10 - 5
    note = "Below 100%, scores are marked as practice." if free else "A linked game runs at 100%."
    widgets: list[Widget] = [
        Label((10, 6, 90, 14), "Game speed"),
        Cycle("speed", (104, 6, 96, 14), speeds, step, enabled=free),
        Label((10, 23, 190, 22), note),
        CheckBox("less_flashing", (10, 52, 190, 14), "Less flashing", values.less_flashing),
        Label((10, 68, 190, 22), "Dims whatever brightens only for a moment."),
        PushButton("close", (73, 96, 64, 14), "Close", closes=True),
    ]
    return Dialog("comfort", COMFORT, (210, 118), widgets)


def preference(event: Changed) -> dict[str, object]:
    choices = {"phosphor": _PHOSPHORS, "speed": _SPEEDS}.get(event.id)
    return {event.id: choices[int(event.value)] if choices else event.value}
