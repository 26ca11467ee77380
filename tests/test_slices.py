"""Long work in slices, with its progress and cancelling."""

import asyncio

import pytest

from spieltisch.page.ui import slices
from spieltisch.page.ui.slices import Job


@pytest.fixture(autouse=True)
def one_step_a_slice(monkeypatch):
    monkeypatch.setattr(slices, "SLICE_SECONDS", 0)


def counting(steps, done):
    for step in range(steps):
        done.append(step)
        yield (step + 1) / steps
    return "result"


async def work(job, steps, label="Counting"):
    with job.doing(label):
        return await job.run(steps)


def test_a_job_draws_once_for_each_step_of_its_bar():
    drawn = []
    job = Job(lambda: drawn.append(str(job.render())))
    assert asyncio.run(work(job, counting(1000, []))) == "result"
    assert len(drawn) == len(set(drawn)) == slices.PROGRESS_STEPS + 2
    assert "value" not in drawn[0]
    assert 'value="20"' in drawn[-1]
    assert job.render() is None


def test_cancelling_stops_the_work_and_takes_the_bar_away_at_once():
    async def scene():
        job, done = Job(lambda: None), []
        task = asyncio.ensure_future(work(job, counting(1000, done)))
        while len(done) < 3:
            await asyncio.sleep(0)
        job.cancel()
        assert job.render() is None
        await asyncio.wait([task])
        assert task.cancelled()
        assert len(done) == 3

    asyncio.run(scene())


def test_a_second_job_takes_the_place_of_the_first():
    async def scene():
        job = Job(lambda: None)
        first = asyncio.ensure_future(work(job, counting(1000, [])))
        second = asyncio.ensure_future(work(job, counting(50, []), "Second"))
        await asyncio.wait([first])
        assert first.cancelled()
        assert "Second" in str(job.render())
        assert await second == "result"

    asyncio.run(scene())
