#include "report.h"

static const char *const reasons[DGB_OUTCOMES] = {
    [DGB_NO_RESULT] = "illegal arguments, or no result",
    [DGB_BELOW_LEVEL_3] = "level 1 or 2, which the CPU computes in the time that a copy takes",
    [DGB_TOO_SMALL] = "too small",
    [DGB_CPU_IS_FASTER] = "not clearly faster on a GPU, with the copies",
    [DGB_NOT_WORTH_A_START] = "too little work so far to repay starting the runtime",
    [DGB_SWITCHED_OFF] = "offloading is switched off",
    [DGB_NO_GPU] = "no GPU among the workers; see 'dagblas info'",
    [DGB_NO_RUNTIME] = "the runtime did not start",
    [DGB_IN_FORKED_CHILD] = "in a child that was forked after the runtime had started",
    [DGB_IN_LOADER] = "in a library's constructor or destructor",
    [DGB_MAY_NOT_WAIT] = "in a callback, or during a host task or an acquire",
    [DGB_ODD_ARGUMENTS] = "arguments that are illegal, or that libraries define differently",
    [DGB_REFUSED] = "refused by the runtime, as overlapping operands are",
    [DGB_OTHER_CONVENTION] = "the result returns otherwise than from gfortran",
    [DGB_REPEATED] = "failed in the runtime, and were repeated",
    [DGB_WORKSPACE_QUERY] = "only asked for the size of a workspace",
    [DGB_SHARED_COPY] = "long strided copies, to the drop-in's own loop on the CPU's cores",
    [DGB_OTHER_MPI] = "its MPI or its BLACS are not those that dagblas was built for",
    [DGB_NOT_ON_ALL_RANKS] = "the job spans several nodes; use 'mpirun dagblas run'",
};

static void explain_silence(const dgb_tally *tally)
{
    if (tally->processes == 0)
        fputs("dagblas run: no BLAS call was seen, since the command did not load the drop-in.\n"
              "A program that is linked statically, or gains rights, ignores LD_PRELOAD.\n",
              stderr);
    else
        fputs("dagblas run: no BLAS routine was called, so nothing was offloaded.\n"
              "A BLAS that is linked statically, or opened under another name, cannot be seen.\n",
              stderr);
}

static void print_routine(const dgb_tally_line *line)
{
    dgb_tally_print(line);
    for (int outcome = DGB_NO_RESULT; outcome < DGB_OUTCOMES; outcome++)
        if (line->calls[outcome] > 0)
            fprintf(stderr, "  %10lld %s: %s\n", line->calls[outcome],
                    outcome == DGB_NO_RESULT ? "failed" : "forwarded", reasons[outcome]);
}

void print_run_report(const dgb_tally *tally, bool expects_trace)
{
    static dgb_tally_line lines[DGB_TALLY_ROWS];
    const int count = dgb_tally_read(tally, lines);
    long long offloaded = 0, calls = 0;
    for (int i = 0; i < count; i++) {
        offloaded += lines[i].calls[DGB_OFFLOADED];
        calls += lines[i].calls[DGB_OFFLOADED] + lines[i].calls[DGB_NO_RESULT] + lines[i].forwarded;
    }
    if (count == 0)
        explain_silence(tally);
    else if (offloaded == 0)
        fprintf(stderr, "dagblas run: nothing was offloaded. Calls in all: %lld.\n", calls);
    else
        fprintf(stderr, "dagblas run: offloaded %lld of %lld calls.\n", offloaded, calls);
    for (int i = 0; i < count; i++)
        print_routine(&lines[i]);
    if (tally->start_failure[0])
        fprintf(stderr, "dagblas run: the runtime did not start: %.*s\n",
                (int)sizeof tally->start_failure, tally->start_failure);
    if (expects_trace && offloaded == 0)
        fputs("dagblas run: a trace shows only offloaded calls.\n", stderr);
}
