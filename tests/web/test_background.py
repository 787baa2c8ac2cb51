"""Workers: results, faults, time limits and stopping."""

import asyncio
import itertools
import os
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from rulewright.source.diagnostics import RulesError
from rulewright.web import background, folder


def test_a_worker_is_kept_through_faults_and_cancelling_and_replaced_when_it_runs_away_or_dies(monkeypatch):
    monkeypatch.setenv("PYTHONSAFEPATH", "1")

    async def story():
        workers = background.Workers()
        first = await workers.call(os.getpid)
        with pytest.raises(RulesError, match="there is no file"):
            await workers.call(folder.OpenFile, "nowhere.yaml")
        endless = workers.stream(itertools.count)
        assert [await anext(endless), await anext(endless)] == [0, 1]
        await endless.aclose()
        await asyncio.gather(*workers._ending)
        assert await workers.call(os.getpid) == first
        with pytest.raises(background.WorkError, match=r"stopped after 0\.1 seconds"):
            await workers.call(time.sleep, 600, seconds=0.1)
        with pytest.raises(background.WorkError, match="died"):
            await workers.call(os._exit, 1)
        assert await workers.call(abs, -3) == 3
        assert not psutil.pid_exists(first)

    try:
        # Playwright may have this thread's loop.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, story()).result()
    finally:
        background.stop_all()
