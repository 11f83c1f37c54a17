"""vconsole machines"""

import click


@click.command()
def machines() -> None:
    """List the machines, with their timer chips and video modes."""
    from ..hardware.profiles import PROFILES

    for profile in PROFILES.values():
        print(f"{profile.name:<10}{profile.title} ({profile.timer_chip.REGISTERS.title})")
        for mode in profile.all_modes:
            held = mode.decoding.name.startswith("HAM")
            colours = f"{mode.shades} {'shades' if mode.mono else 'colours'}{', HAM' * held}"
            colours += ", text" * mode.text
            size = f"{mode.width}x{mode.height}"
            print(f"{'':<12}{mode.name:<11}{size:<10}{colours:<18}{float(mode.refresh):.2f} Hz")
