"""What keeping the past costs LineWars: the timeline's hash each tick, and the keyframes."""

from time import process_time

from vconsole import Console
from vconsole.runtime.rewind import SPAN, Rewinder

ROUND = 60

plain, kept = (Console("linewars", seed=1, settings={"autoplay": "on"}) for _ in range(2))
rewinder = Rewinder(kept._core)
without = keeping = drawing = 0.0
for _ in range(SPAN // ROUND):
    began = process_time()
    plain.run(ROUND)
    updated = process_time()
    for _ in range(ROUND):
        kept.run()
        rewinder.note()
    noted = process_time()
    for _ in range(ROUND // 10):
        plain.frame()
    without += updated - began
    keeping += noted - updated
    drawing += 10 * (process_time() - noted)

cost, frame = (keeping - without) / SPAN * 1000, (without + drawing) / SPAN * 1000
print(f"{cost:.3f} ms a tick: {cost / frame:.1%} of a frame's work ({frame:.2f} ms)")
print(f"{SPAN // 60} s of history in {rewinder.size / 2**20:.2f} MB")
began = process_time()
for _ in range(300):
    rewinder.back(2)
print(f"a step backwards takes {(process_time() - began) / 300 * 1000:.1f} ms")
