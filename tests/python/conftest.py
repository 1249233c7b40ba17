import threading

import numpy as np
import pytest
from support import ON_DEVICE, Traffic

import dagblas


@pytest.fixture
def rng(request):
    """Seeded by the test's name, so that each case can be repeated alone."""
    return np.random.default_rng(list(request.node.name.encode()))


@pytest.fixture
def on_the_chosen_worker():
    """The test's tasks ran on the worker that the set-up names, and none on the other."""
    traffic = Traffic()
    yield
    ran, stayed_idle = traffic.cpu_tasks, traffic.device_tasks
    if ON_DEVICE:
        ran, stayed_idle = stayed_idle, ran
    assert ran > 0
    assert stayed_idle == 0


@pytest.fixture
def hold():
    """hold(array) keeps the calls that use the array pending, until hold.release()."""
    is_open, tasks = threading.Event(), []

    def hold(*arrays):
        tasks.append(dagblas.host_task(lambda *_: is_open.wait(), writes=arrays))

    hold.release = is_open.set
    yield hold
    is_open.set()
    dagblas.wait(tasks)


@pytest.fixture(autouse=True)
def no_error_goes_unseen():
    yield
    dagblas.sync()
