"""Supply pods, which wrecks leave behind and a Cobra's tractor beam reels in."""

from .bodies import FULL_SHIELD, MAX_MISSILES, Body, Pod, Ship
from .events import Happening
from .space import METRE, ORIGIN, SECOND, distance, resized, subtract
from .species import Kind
from .world import World

DROP_PERCENT = {
    Kind.PEBBLE: 30,
    Kind.HORNET: 15,
    Kind.MANTA: 25,
    Kind.LANCER: 50,
    Kind.BASTION: 100,
}
LIFETIME = 25 * SECOND
TRACTOR_RANGE = 600 * METRE
TRACTOR_SPEED = 260
SCOOP_RANGE = 60 * METRE
SHIELD_GAIN = 150
MISSILE_GAIN = 2


def maybe_drop_pod(world: World, wreck: Body) -> None:
    if world.random.randrange(100) < DROP_PERCENT.get(wreck.kind, 0):
        kind = world.random.choice((Kind.SHIELD_POD, Kind.SHIELD_POD, Kind.MISSILE_POD))
        expires = world.time + LIFETIME
        pod = Pod(id=world.new_id(), kind=kind, position=wreck.position, expires=expires)
        pod.remember_pose()
        world.pods.append(pod)


def move_pod(world: World, pod: Pod) -> None:
    ships = world.survivors()
    if world.time >= pod.expires or not ships:
        pod.energy = 0
        return
    ship = min(ships, key=lambda ship: distance(ship.position, pod.position))
    in_beam = distance(ship.position, pod.position) < TRACTOR_RANGE
    pull = resized(subtract(ship.position, pod.position), TRACTOR_SPEED)
    pod.velocity = pull if in_beam else ORIGIN
    pod.drift(world.step_time)
    if pod.passed_within(ship, SCOOP_RANGE):
        pod.energy = 0
        if pod.kind is Kind.SHIELD_POD:
            resupply(ship, shield=SHIELD_GAIN)
        else:
            resupply(ship, missiles=MISSILE_GAIN)
        world.report(Happening.PICKUP, pod, ship.id)


def resupply(ship: Ship, shield: int = 0, missiles: int = 0) -> None:
    ship.energy = min(FULL_SHIELD, ship.energy + shield)
    ship.missiles = min(MAX_MISSILES, ship.missiles + missiles)
