"""How a Cobra answers its stick and throttle, and how its shield recovers."""

from .bodies import FULL_SHIELD, MAX_SPEED, MIN_SPEED, Ship
from .controls import STICK_LIMIT, Controls
from .space import DEGREE, SECOND, clamp, resized, turned
from .world import World

ROLL_RATE = 115 * DEGREE
DIVE_RATE = 70 * DEGREE
# Banking swings the nose as well. Otherwise a target just beside the sights would take a
# quarter roll to reach.
BANK_RATE = 28 * DEGREE
SOFT_CENTRE = 15  # the lower, the gentler a small movement of the stick
ACCELERATION = 120
RECHARGE_DELAY = 4 * SECOND
RECHARGE_PERIOD = 250  # for each point of shield


def fly(world: World, ship: Ship, controls: Controls) -> None:
    ship.roll = clamp(controls.roll, -STICK_LIMIT, STICK_LIMIT)
    ship.dive = clamp(controls.dive, -STICK_LIMIT, STICK_LIMIT)
    ship.axes = turned(
        ship.axes,
        roll=_response(ship.roll, world.per_step(ROLL_RATE)),
        climb=-_response(ship.dive, world.per_step(DIVE_RATE)),
        yaw=ship.roll * world.per_step(BANK_RATE) // STICK_LIMIT,
    )
    thrust = (controls.faster - controls.slower) * world.per_step(ACCELERATION)
    ship.speed = clamp(ship.speed + thrust, MIN_SPEED, MAX_SPEED)
    ship.velocity = resized(ship.axes[2], ship.speed)
    ship.drift(world.step_time)


def recharge(world: World, ship: Ship) -> None:
    if world.time - ship.hurt_at >= RECHARGE_DELAY:
        gain = world.time // RECHARGE_PERIOD - (world.time - world.step_time) // RECHARGE_PERIOD
        ship.energy = min(FULL_SHIELD, ship.energy + gain)


def _response(stick: int, full: int) -> int:
    return full * stick * (abs(stick) + SOFT_CENTRE) // (STICK_LIMIT * (STICK_LIMIT + SOFT_CENTRE))
