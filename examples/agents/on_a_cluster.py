"""Generate and label levels with Dask: python on_a_cluster.py [SCHEDULER_ADDRESS]."""

import sys
from typing import Any

from distributed import Client

import tilesolve


def make(seed: int) -> list[tilesolve.Level]:
    """Make one batch. Dask runs a task on each core, so each uses one thread."""
    return tilesolve.generate("ice", size=(6, 6), count=20, seed=seed, threads=1).levels


def build_data_set(client: Any, batches: int) -> list[tilesolve.Labels]:  # noqa: ANN401
    """Label the levels of some seeds. Two seeds may make twins, and only one of those is kept."""
    made = client.gather(client.map(make, range(batches)))
    by_key = {tilesolve.canonical_key(level): level for batch in made for level in batch}
    levels = list(by_key.values())
    shares = [levels[first::batches] for first in range(batches)]
    return list(client.gather(client.map(tilesolve.label, shares, threads=1)))


if __name__ == "__main__":
    with Client(*sys.argv[1:]) as cluster:  # type: ignore[no-untyped-call]
        print(sum(len(part.planes) for part in build_data_set(cluster, 16)), "states")
