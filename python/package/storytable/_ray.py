"""Sharing out the games of some runs among the workers of a Ray cluster."""

import itertools
import math

from ._plan import Part, Plan, play

# Several parts for each CPU keep them all busy to the end, and make a lost part cheap to play again.
PARTS_FOR_EACH_CPU = 8
RETRIES = 10


def play_on_ray(plans: list[Plan], games: int) -> list[list[Part]]:
    """The parts of each plan's run. Ray plays a part again if its worker or its machine is lost."""
    try:
        import ray
    except ImportError as error:
        raise ImportError(
            "ray=True needs Ray: install this package with its `ray` extra, or pip install ray"
        ) from error
    if not ray.is_initialized():
        raise RuntimeError("ray=True needs a cluster: call ray.init() first, with its address if it is not a local one")

    cpus = max(ray.cluster_resources().get("CPU", 0), 1)
    parts = min(math.ceil(PARTS_FOR_EACH_CPU * cpus / len(plans)), games)
    ranges = [range(*ends) for ends in itertools.pairwise(games * part // parts for part in range(parts + 1))]
    task = ray.remote(num_cpus=1, max_retries=RETRIES)(play)
    pending = []
    try:
        # A plan holds its policies, which may be large, so it is sent once.
        for plan, numbers in itertools.product([ray.put(plan) for plan in plans], ranges):
            pending.append(task.remote(plan, numbers, 1))
        done = ray.get(pending)
    except BaseException:
        # After a Ctrl-C or a failure, nobody wants the rest.
        for part in pending:
            ray.cancel(part)
        raise
    return [done[start : start + parts] for start in range(0, len(done), parts)]
