"""Runs the coach off the UI thread."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from textual.widget import Widget
from textual.worker import Worker, WorkerCancelled, get_current_worker

from mastermind_tui.coach.ask import interrupted_when

T = TypeVar("T")

# One thread, so that two jobs never import NumPy at the same time.
_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="coach")


def think(
    owner: Widget,
    work: Callable[[], T],
    deliver: Callable[[T], object],
    *,
    on_failure: Callable[[], object] | None = None,
) -> None:
    """Does the work on the coach's thread, and delivers its result on the UI thread.

    The work is interrupted, and nothing is delivered, if the `owner` starts another job or is
    removed. If the work fails, the player is told, and `on_failure` tidies up.
    """

    def interruptibly(worker: Worker[None]) -> T:
        with interrupted_when(lambda: worker.is_cancelled):
            return work()

    async def job() -> None:
        try:
            future = _thread.submit(interruptibly, get_current_worker())
            result = await asyncio.wrap_future(future)
        except Exception as error:  # The game can go on without its coach.
            if owner.app.debug:
                raise
            owner.notify(f"The coach failed: {error!r}", severity="error", markup=False)
            if on_failure and owner.is_running:
                on_failure()
        else:
            # A closing widget loses its children before its job is cancelled, so check first.
            if owner.is_running:
                deliver(result)

    _: Worker[None] = owner.run_worker(job, exclusive=True)  # This cancels the owner's last job.


async def thought_through(owner: Widget) -> None:
    """Waits until the owner's job is done or cancelled, for a key that needs the job's result."""
    unfinished = [job for job in owner.workers if job.node is owner and not job.is_finished]
    for job in unfinished:
        with suppress(WorkerCancelled):
            await job.wait()
