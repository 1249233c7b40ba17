#include "precompile.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* The contents of the arrays decide nothing about the programs, so they stay as they are. */
static void call_once(const problem *p, dagblas_math_mode math)
{
    const library *l = &our_kernels;
    space *memory = l->memory(p);
    for (int name = A; name < OPERANDS; name++)
        if (p->operands[name].count > 0 &&
            !space_reserve(memory, name, operand_bytes(&p->operands[name])))
            return;
    trial t = {p, {.math = math}, l->find(p), .arrays = memory->arrays};
    call_begin(&t.call, t.function);
    if (t.function && l->begin(&t) && call_finish(&t.call) && l->submit(&t))
        l->wait(&t);
}

/* Each process takes the next problem that none has taken. */
static void work(const plan *plans, int count, atomic_int *taken)
{
    int index = 0, own = atomic_fetch_add(taken, 1);
    for (const plan *p = plans; p < plans + count; p++) {
        for (const problem *next = p->problems; next < p->problems + p->count; next++) {
            if (next->data != DATA_DEVICE || index++ != own || library_open(&our_kernels))
                continue;
            for (int i = 0; i < p->options.math_modes.count; i++)
                call_once(next, (dagblas_math_mode)p->options.math_modes.at[i].value);
            own = atomic_fetch_add(taken, 1);
        }
    }
}

void precompile(const plan *plans, int count, int jobs)
{
    atomic_int *taken =
        mmap(NULL, sizeof *taken, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (taken == MAP_FAILED)
        return;
    pid_t children[MAX_JOBS];
    for (int i = 0; i < jobs; i++) {
        children[i] = fork();
        if (children[i] == 0) {
            dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
            work(plans, count, taken);
            _exit(0);
        }
    }
    for (int i = 0; i < jobs; i++)
        if (children[i] > 0)
            waitpid(children[i], NULL, 0);
    munmap(taken, sizeof *taken);
}
