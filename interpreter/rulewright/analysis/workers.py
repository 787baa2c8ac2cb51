"""What `test` and `simulate` share in using several processes."""

import os


class WorkersError(Exception):
    """The processes or the cluster cannot finish the job."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
