"""Xhess's strongest opponent against random play and against its weakest, changing sides."""

from collections import Counter
from time import process_time

import numpy as np

from vbios.state import Random
from vcarts.xhess.rules.board import PLAYERS, other
from vcarts.xhess.rules.game import Status, legal_moves, new_game, play
from vcarts.xhess.rules.opponent import Strength, start_search, think

GAMES, BUDGET_TICKS = 20, 300
RIVALS = (("random", None, 19), ("weakest", Strength.WEAK, 15))


def answer(game, strength, random):
    """The move, and the time that each tick took."""
    times = [process_time()]
    search, move = start_search(game, strength, random), None
    times.append(process_time())
    while move is None:
        move = think(search)
        times.append(process_time())
    return move, np.diff(times) * 1000


for name, rival, target in RIVALS:
    began, winners, sorts, answers = process_time(), Counter(), Counter(), []
    for seed in range(GAMES):
        game, random, side = new_game(), Random(seed), PLAYERS[seed % len(PLAYERS)]
        while game.status is Status.PLAYING:
            if game.position.player == side:
                move, times = answer(game, Strength.STRONG, random)
                answers.append(times)
                sorts[type(move).__name__] += 1
            elif rival:
                move, _ = answer(game, rival, random)
            else:
                move = random.choice(legal_moves(game))
            play(game, move)
        winners[{side: "won", other(side): "lost", None: "drawn"}[game.winner()]] += 1
    ticks, times = [len(times) for times in answers], np.concatenate(answers)
    score = ", ".join(f"{winners[result]} {result}" for result in ("won", "drawn", "lost"))
    print(f"against {name}: {score} (target {target} wins) in {process_time() - began:.0f} s")
    print("  moves: " + ", ".join(f"{count} {sort}" for sort, count in sorts.most_common()))
    print(f"  ticks a move: mean {np.mean(ticks):.0f}, most {max(ticks)} of {BUDGET_TICKS}")
    mean, high = times.mean(), np.percentile(times, 99)
    print(f"  ms a tick: mean {mean:.2f}, 99% {high:.2f}, most {times.max():.2f}", flush=True)
