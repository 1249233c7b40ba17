"""Ctrl-C, exit and fork, each in a program of its own."""

import signal

from support import run_program

HELD_CALL = """
a, is_open = np.eye(3), threading.Event()
dagblas.host_task(lambda _: is_open.wait(), writes=[a])
future = dagblas.matmul(a, 2 * np.eye(3))
"""


def assert_prints(program, expected, **variables):
    ended = run_program(program, **variables)
    assert (ended.returncode, ended.stderr, ended.stdout.split()) == (0, "", expected.split())


def test_ctrl_c_interrupts_each_wait():
    program = """
for wait in (future.result, future.exception, dagblas.sync, lambda: dagblas.wait([future]),
             lambda: next(dagblas.as_completed([future]))):
    try:
        threading.Timer(0.02, os.kill, (os.getpid(), signal.SIGINT)).start()
        wait()
    except KeyboardInterrupt:
        print("interrupted")
is_open.set()
print(future.result()[0, 0])
"""
    assert_prints(HELD_CALL + program, "interrupted " * 5 + "2.0")


def test_exit_finishes_calls_callbacks_and_what_they_submit():
    program = """
def chain(future):
    dagblas.host_task(lambda x: print(x[0, 0]), reads=[dagblas.matmul(future, future)])
future.add_done_callback(chain)
unasked = [dagblas.matmul(np.ones((90, 90)), np.ones((90, 90))) for _ in range(10)]
def call_for_ever():
    while True:
        dagblas.matmul(np.eye(2), np.eye(2)).result()
def later():
    time.sleep(0.05)
    is_open.set()
for work in (call_for_ever, future.result, later):
    threading.Thread(target=work, daemon=True).start()
"""
    assert_prints(HELD_CALL + program, "4.0")


def test_calls_work_in_a_later_exit_handler():
    program = """
import atexit
atexit.register(lambda: dagblas.matmul([2], [3]).add_done_callback(lambda f: print(f.result())))
import dagblas
"""
    assert_prints(program, "6.0", prelude="")


def test_ctrl_c_ends_an_exit_that_waits():
    program = """
import atexit
signal.signal(signal.SIGALRM, lambda *_: os.kill(os.getpid(), signal.SIGINT))
atexit.register(signal.setitimer, signal.ITIMER_REAL, 0.3)
print("flushed")
"""
    ended = run_program(HELD_CALL + program)
    assert (ended.returncode, ended.stderr, ended.stdout) == (-signal.SIGINT, "", "flushed\n")


def test_fork_with_calls_in_flight():
    program = """
home = dagblas.matmul(np.eye(2), np.eye(2))
home.result()
watched = dagblas.matmul(a, a)
watched.add_done_callback(lambda _: print("callback"))
if os.fork() == 0:
    for lost in (future, watched):
        try:
            lost.result()
        except dagblas.Error as error:
            print("forked" in str(error))
    print(next(dagblas.as_completed([home @ home])).result()[0, 0])
    sys.exit()
print(os.wait()[1])
is_open.set()
assert future.result()[0, 0] == 2
"""
    assert_prints(
        HELD_CALL + program,
        "True True 1.0 0 callback",
        PYTHONWARNINGS="ignore::DeprecationWarning",
        PYTHONUNBUFFERED="1",
    )


def test_a_runtime_that_cannot_start_raises():
    program = """
for call in (lambda: dagblas.matmul([1], [1]), lambda: dagblas.empty(3), dagblas.workers):
    try:
        call()
    except dagblas.Error as error:
        print("DAGBLAS_TILE" in str(error))
"""
    assert_prints(program, "True True True", DAGBLAS_TILE="many")
