"""Runs the coach, whose hints and reviews can be slow to compute, off the UI thread."""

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

    Each owner has one job at a time. The work is interrupted, and nothing is delivered, if `owner`
    starts another job or is removed. If the work raises an exception, the player is shown the
    error, and `on_failure` is called.
    """

    def work_until_cancelled(worker: Worker[None]) -> T:
        with interrupted_when(lambda: worker.is_cancelled):
            return work()

    async def job() -> None:
        try:
            future = _thread.submit(work_until_cancelled, get_current_worker())
            result = await asyncio.wrap_future(future)
        except Exception as error:  # The game can go on without its coach.
            if owner.app.debug:  # A developer wants the traceback.
                raise
            owner.notify(f"The coach failed: {error!r}", severity="error", markup=False)
            if on_failure and owner.is_running:
                on_failure()
        else:
            # When a widget closes, its children are removed before its job is cancelled. A result
            # that arrives in between is dropped, since `deliver` may need those children.
            if owner.is_running:
                deliver(result)

    # Being exclusive, the new job cancels any earlier job of the same owner.
    # The worker is assigned only to tell mypy its type.
    _: Worker[None] = owner.run_worker(job, exclusive=True)


async def thought_through(owner: Widget) -> None:
    """Waits until the job that `think` is running for this owner, if any, is done or cancelled."""
    unfinished = [job for job in owner.workers if job.node is owner and not job.is_finished]
    for job in unfinished:
        with suppress(WorkerCancelled):
            await job.wait()
