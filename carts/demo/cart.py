"""Plays the parts in turn. The output follows from the part, its age and the music's position."""

from vbios import Button, Cart, Local, System

from .sound import player_for, score
from .sound.score import PART_TICKS, moment_at
from .sound.tracks import TRACKS, ticks_played
from .view import card, colours, overlays
from .view.frame import Frame, choose_mode
from .view.parts import PARTS

WIPE_TICKS = 18


class Demo(Cart, present=False):
    """It has no `draw`, whose writes are taken back: each frame builds on the last in `update`."""

    part: int = 0
    age: int = 0
    """Ticks since the part began."""
    closing: int = 0
    """Ticks since the blinds began to close, or 0."""
    coming: int = 0
    """The part that starts once the blinds have closed."""
    interrupts: Local[int] = 0
    """From the spare timer in this part. Each chip reaches a slightly different rate."""

    def update(self, system: System) -> None:
        pad = system.pads[0]
        step = pad.pressed(Button.RIGHT | Button.A) - pad.pressed(Button.LEFT)
        self.age += 1
        if step or self.closing or self.age > PART_TICKS - WIPE_TICKS:
            self.coming = (self.coming + (step if step or self.closing else 1)) % len(PARTS)
            self.closing += 1
        if self.closing == WIPE_TICKS:
            self.part, self.age, self.closing, self.interrupts = self.coming, 0, 0, 0
            self._set_up(system)
        self._play(system)
        self._show(system, ticks_played(system), entering=self.age == 0)

    def on_machine(self, system: System) -> None:
        self._set_up(system)
        self._play(system)
        # Between ticks the position is already the next one's, and this is the last one's frame.
        self._show(system, ticks_played(system) - 1, entering=True)

    def on_interrupt(self, system: System, source: str) -> None:
        chips = PARTS[self.part].chips
        if chips:
            if chips.interrupt and chips.found(system):
                chips.interrupt(system, source, self.age, 1 - self._shut())
        elif source != "vblank":
            chip = system.machine.sound
            player_for(chip).put_sample(chip, self.interrupts % score.LOOP_SAMPLES)
            self.interrupts += 1

    def on_autoplay(self, system: System) -> Button:
        return Button(0)  # a demo plays itself

    def check(self) -> None:
        assert 0 <= self.part < len(PARTS)
        assert 0 <= self.age < PART_TICKS
        assert 0 <= self.closing < WIPE_TICKS
        assert self.closing or self.coming == self.part

    def _shut(self) -> float:
        return max(WIPE_TICKS - self.age, self.closing + 1 if self.closing else 0) / WIPE_TICKS

    def _set_up(self, system: System) -> None:
        machine = system.machine
        part = card.playable(PARTS[self.part], system)
        machine.video.set_mode(choose_mode(machine.video, part.modes))
        if self.part not in TRACKS:
            player_for(machine.sound).reset(machine.sound)
        for timer in machine.timers.spare:
            machine.timers.stop(timer)
        if part.sampled:
            machine.timers.start(machine.timers.spare[0], score.TIMER_RATE)

    def _play(self, system: System) -> None:
        track, chip = TRACKS.get(self.part), system.machine.sound
        system.sound.music(track.music if track else None)
        if not track:
            player_for(chip).play(chip, moment_at(self.part, self.age), PARTS[self.part].sampled)

    def _show(self, system: System, played: int, entering: bool) -> None:
        part = card.playable(PARTS[self.part], system)
        shut, title = self._shut(), f"{self.part + 1}/{len(PARTS)} {part.title}"
        fresh = entering or self.age <= WIPE_TICKS or self.closing > 0  # the blinds wipe VRAM
        late = self.age % part.ticks_per_frame
        frame = Frame(
            system, self.part, self.age - late, played - late, self.interrupts, fresh, 1 - shut
        )
        if entering:
            (part.enter or colours.load_inks)(frame)
        if part.chips:
            if entering:
                part.chips.put_caption(frame, title, *part.caption(frame))
            part.show(frame)
            return
        if fresh or not late:
            start, frame.video.raster = frame.video.start, []
            part.show(frame)
            frame.video.raster += overlays.caption_raster(frame)
            if fresh or frame.video.start != start:
                overlays.draw_caption(frame, title, *part.caption(frame))
        if shut:
            overlays.draw_blinds(frame, shut)
