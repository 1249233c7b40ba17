#include "options.h"

#include "command.h"
#include "devices.h"
#include "values.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char help[] =
    "Usage: dagblas bench [ROUTINE...] [OPTION...] [+ ROUTINE... [OPTION...]]...\n"
    "\n"
    "Times routines on random data beside the peers that are installed, and verifies every\n"
    "result. Lists are separated by commas, and every combination is run. After a '+' come more\n"
    "routines; the options carry over until they are given again.\n"
    "\n"
    "Routines, with a precision (dgemm, the default) or without (gemm):\n"
    "  gemm trsm trmm symm hemm syrk herk syr2k her2k\n"
    "  gemv gbmv symv spmv sbmv hemv hpmv hbmv trmv tpmv tbmv trsv tpsv tbsv\n"
    "  ger gerc syr spr her hpr syr2 spr2 her2 hpr2\n"
    "  axpy scal copy swap rot rotm dot dotc nrm2 asum amax amin\n"
    "  gemm_batch_strided trsm_batch_strided gemv_batch_strided\n"
    "  geam dgmm dgsm laset dot_matrix nrm2_cols lange_max lange_one lange_inf lange_fro\n"
    "  lag2h lag2s lag2d lag2c lag2z\n"
    "  potrf getrf potrf_batch_strided getrf_batch_strided\n"
    "  potrs getrs potrs_batch_strided getrs_batch_strided posv gesv trtri potri getri\n"
    "  latency            the time a 32x32x32 dgemm takes: waiting for each call, in a stream,\n"
    "                     and with all calls pending behind an acquire\n"
    "  cg                 a step of conjugate gradients on kept data: gemv, three axpy and two\n"
    "                     awaited dots\n"
    "  cg_indirect        the same with scalars as operands, and one wait after all steps; the\n"
    "                     peer still awaits its dots\n"
    "\n"
    "The problem:\n"
    "  --precision LIST   h, s, d (default), c, z\n"
    "  --size LIST        N, MxN, MxNxK, FIRST:LAST (doubling) or FIRST:LAST:STEP\n"
    "  --trans LIST       N (default), T or C, for A or for A and B, as in NT; or all\n"
    "  --side LIST        left (default), right\n"
    "  --uplo LIST        lower (default), upper\n"
    "  --scalars LIST     ones (default): alpha = beta = 1; overwrite: beta = 0; other\n"
    "  --batch LIST       problems in a batch (default 1000)\n"
    "  --pattern LIST     single (default): one call; after-openmp: one call right after an\n"
    "                     OpenMP loop; independent: calls on separate problems; chain: calls that\n"
    "                     each update the result of the one before\n"
    "  --calls LIST       independent, chained or latency calls in a run (default 1000)\n"
    "  --gap LIST         elements between the problems of independent calls (default 0)\n"
    "  --data LIST        where the operands start: malloc (default), pinned (dagblas_malloc),\n"
    "                     kept (on the device, through the runtime), device (dagblas_cl.h)\n"
    "  --sweep N          draw N random problems on the device instead, and list the worst "
    "ratios;\n"
    "                     from all of the BLAS, unless routines or precisions are named. --size\n"
    "                     scales them (default 8192)\n"
    "  --seed N           of the sweep (default 1)\n"
    "\n";

static const char more_help[] =
    "dagblas:\n"
    "  --tile LIST        the edge of a tile; 0 (default) for automatic\n"
    "  --workers SETS     as in DAGBLAS_WORKERS; sets are separated by '/', as in cpu,gpu/cpu\n"
    "  --math LIST        ieee (default), split, emulated\n"
    "  --device N         for data on the device, by its number in 'dagblas info'\n"
    "                     (default: the first GPU)\n"
    "\n"
    "The peers:\n"
    "  --peers LIST       all (default), none, or some of: cublas, cusolver, clblast (device and\n"
    "                     kept data), cublas-copy, cublas-streams, cublasxt, cusolver-copy, blas\n"
    "                     (malloc and pinned data)\n"
    "  --peer-data PLACE  the peers' host memory: same (default), malloc or pinned\n"
    "  --xt-blocks LIST   block sizes to try for cuBLASXt (default: a few that suit the size)\n"
    "\n"
    "The measurement:\n"
    "  --runs N           timed runs after the warm-up, at most (default: 5, or as many as fill\n"
    "                     50 ms)\n"
    "  --seconds S        start no more runs of a row after this long (default 1)\n"
    "  --jobs N           first build the kernels for data on the device, in N processes\n"
    "  --memory           also report the host memory that dagblas uses beyond the arrays\n"
    "  --csv              write CSV, not a table\n"
    "\n"
    "'ratio' is the speed of the problem's first row divided by this row's, from the best runs;\n"
    "'medians' is the same from the medians. 'floor' is the share of the median that the device's\n"
    "link, arithmetic or memory alone would need. The exit status is 1 if dagblas failed or gave\n"
    "a wrong result, and 2 after a bad argument.\n";

#define LIST(member) offsetof(options, member)

static const struct list_option {
    const char *name;
    size_t offset;
    item_reader *read;
    const char *initial, *expected;
} list_options[] = {
    {"--precision", LIST(precisions), read_precision, "d", "h, s, d, c or z"},
    {"--size", LIST(sizes), read_size, NULL,
     "N, MxN, MxNxK, FIRST:LAST or FIRST:LAST:STEP, from 1 to 2147483647"},
    {"--trans", LIST(transpositions), read_transposition, "N", "one or two of N, T and C, or all"},
    {"--side", LIST(sides), read_side, "left", "left or right"},
    {"--uplo", LIST(triangles), read_triangle, "lower", "lower or upper"},
    {"--scalars", LIST(scalars), read_scalars, "ones", "ones, overwrite or other"},
    {"--batch", LIST(batches), read_count, "1000", "a positive number"},
    {"--pattern", LIST(patterns), read_pattern, "single",
     "single, after-openmp, independent or chain"},
    {"--gap", LIST(gaps), read_count_or_zero, "0", "a number of elements"},
    {"--calls", LIST(calls), read_count, "1000", "a positive number"},
    {"--data", LIST(places), read_place, "malloc", "device, malloc, pinned or kept"},
    {"--tile", LIST(tiles), read_count_or_zero, "0", "a number, or 0 for automatic"},
    {"--workers", LIST(workers), read_text, NULL, "a list such as cpu,gpu"},
    {"--math", LIST(math_modes), read_math_mode, "ieee", "ieee, split or emulated"},
    {"--peers", LIST(peers), read_peer, "all",
     "all, none, cublas, cublas-copy, cublas-streams, cublasxt, cusolver, cusolver-copy, clblast "
     "or blas"},
    {"--peer-data", LIST(peer_place), read_peer_place, "same", "one of same, malloc and pinned"},
    {"--xt-blocks", LIST(xt_blocks), read_count, NULL, "a positive number"},
};

static const struct list_option routine_list = {"routine", LIST(routines), read_routine, NULL,
                                                "a name that 'dagblas bench --help' lists"};

static choices *list_of(options *o, const struct list_option *option)
{
    return (choices *)((char *)o + option->offset);
}

void options_print_help(void)
{
    fputs(help, stdout);
    fputs(more_help, stdout);
}

void options_set_defaults(options *o)
{
    *o = (options){.effort = {.runs = 5, .seconds = 1, .least_seconds = 0.05},
                   .seed = 1,
                   .device = DEFAULT_DEVICE};
    for (const struct list_option *option = list_options;
         option < list_options + LENGTH(list_options); option++) {
        if (option->initial)
            option->read(option->initial, list_of(o, option));
        else
            append_choice(list_of(o, option), (choice){0});
    }
}

static bool append_items(options *o, const struct list_option *option, char *items)
{
    choices *list = list_of(o, option);
    while (items) {
        const char *item = strsep(&items, list == &o->workers ? "/" : ",");
        if (!option->read(item, list))
            return FAIL("invalid %s '%s': expected %s", option->name, item, option->expected);
        if (list->count > MAX_CHOICES)
            return FAIL("%s has more than %d values", option->name, MAX_CHOICES);
    }
    return true;
}

static bool read_option(options *o, char *value, char ***arguments)
{
    const char *name = strsep(&value, "=");
    bool *flag = strcmp(name, "--csv") == 0      ? &o->csv
                 : strcmp(name, "--memory") == 0 ? &o->memory
                                                 : NULL;
    if (flag) {
        *flag = true;
        return !value || FAIL("%s takes no value", name);
    }
    const struct {
        const char *name;
        int least, most, *value;
    } numbers[] = {{"--runs", 1, MAX_RUNS, &o->effort.runs},
                   {"--device", 0, MAX_DEVICES - 1, &o->device},
                   {"--sweep", 0, MAX_PROBLEMS, &o->draws},
                   {"--seed", 0, INT_MAX, &o->seed},
                   {"--jobs", 1, MAX_JOBS, &o->jobs}};
    if (strcmp(name, "--runs") == 0)
        o->effort.least_seconds = 0;
    for (int i = 0; i < LENGTH(numbers); i++)
        if (strcmp(name, numbers[i].name) == 0)
            return take_value(name, &value, arguments) &&
                   read_small_number(name, value, numbers[i].least, numbers[i].most,
                                     numbers[i].value);
    if (strcmp(name, "--seconds") == 0)
        return take_value(name, &value, arguments) && read_seconds(value, &o->effort.seconds);
    for (int i = 0; i < LENGTH(list_options); i++) {
        if (strcmp(name, list_options[i].name) != 0)
            continue;
        if (!take_value(name, &value, arguments))
            return false;
        if (list_options[i].read == read_peer)
            o->peers_are_named = strcmp(value, "all") != 0;
        o->precisions_are_named |= list_options[i].read == read_precision;
        list_of(o, &list_options[i])->count = 0;
        return append_items(o, &list_options[i], value);
    }
    return FAIL("unknown option '%s'; try 'dagblas bench --help'", name);
}

bool options_read_group(options *o, char ***arguments)
{
    o->routines.count = 0;
    while (**arguments) {
        char *argument = *(*arguments)++;
        if (strcmp(argument, "+") == 0)
            break;
        if (argument[0] == '-' ? !read_option(o, argument, arguments)
                               : !append_items(o, &routine_list, argument))
            return false;
    }
    o->routines_are_named = o->routines.count > 0;
    return o->routines_are_named || read_routine("gemm", &o->routines);
}
