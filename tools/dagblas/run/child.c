#include "child.h"

#include "command.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* What the command would have inherited without us. */
static struct {
    cpu_set_t cores;
    bool knows_cores;
    sigset_t blocked;
    struct sigaction on_child;
} inherited;

static sigset_t held;

/* Under OMP_PROC_BIND, the OpenMP library that this program links pins it as that library loads. */
static void note_cores(void)
{
    inherited.knows_cores = sched_getaffinity(0, sizeof inherited.cores, &inherited.cores) == 0;
}

__attribute__((section(".preinit_array"), used)) static void (*before_libraries)(void) = note_cores;

/* Those that stop a job or let it go on are sent to all of its processes, and keep their effect. */
void hold_signals(void)
{
    static const int of_job_control[] = {SIGTSTP, SIGTTIN, SIGTTOU, SIGCONT};
    sigfillset(&held);
    for (int i = 0; i < LENGTH(of_job_control); i++)
        sigdelset(&held, of_job_control[i]);
    sigprocmask(SIG_BLOCK, &held, &inherited.blocked);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = SIG_DFL}, &inherited.on_child);
}

/* Writes a byte to `failure` if it cannot. */
_Noreturn static void become(char **command, int failure)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* the one signal that cannot be passed on */
    if (inherited.knows_cores)
        sched_setaffinity(0, sizeof inherited.cores, &inherited.cores);
    sigaction(SIGCHLD, &inherited.on_child, NULL);
    sigprocmask(SIG_SETMASK, &inherited.blocked, NULL);
    execvp(command[0], command);
    const int error = errno;
    complain("cannot run '%s': %s", command[0], strerror(error));
    const bool is_told = write(failure, "", 1) == 1;
    _exit(is_told && error == ENOENT ? EXIT_NOT_FOUND : EXIT_CANNOT_EXECUTE);
}

/* The terminal signals the whole job, and so the child has that one already. Only a hang-up goes to
 * the leader of the session alone. */
static bool is_for_child(const siginfo_t *signal, pid_t child)
{
    if (signal->si_code == SI_KERNEL)
        return signal->si_signo == SIGALRM || (signal->si_signo == SIGHUP && getsid(0) == getpid());
    return signal->si_signo != SIGCHLD && signal->si_pid != child;
}

static int wait_for(pid_t child)
{
    int status = 0;
    siginfo_t signal;
    while (waitpid(child, &status, WNOHANG) == 0)
        if (sigwaitinfo(&held, &signal) > 0 && is_for_child(&signal, child))
            kill(child, signal.si_signo);
    return status;
}

bool run_child(char **command, int *status)
{
    int failure[2];
    const pid_t child = pipe2(failure, O_CLOEXEC) == 0 ? fork() : -1;
    if (child < 0) {
        *status = W_EXITCODE(EXIT_CANNOT_PREPARE, 0);
        return FAIL("cannot start a process: %s", strerror(errno));
    }
    if (child == 0)
        become(command, failure[1]);
    close(failure[1]);
    char byte;
    const bool has_started = read(failure[0], &byte, 1) != 1;
    close(failure[0]);
    *status = wait_for(child);
    return has_started;
}

int end_as_child_did(int status)
{
    if (!WIFSIGNALED(status))
        return WEXITSTATUS(status);
    const int number = WTERMSIG(status);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0}); /* it would overwrite the child's */
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
    sigdelset(&held, number);
    sigprocmask(SIG_SETMASK, &held, NULL);
    raise(number);
    return 128 + number;
}
