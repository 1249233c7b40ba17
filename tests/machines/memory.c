/* Devices whose memory is the host's, and a process with little address space. */
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "tests/machines/machine.h"

static const int64_t mebibyte = 1 << 20;

/* ---- Integrated GPUs ---- */

static int64_t host_bytes(void)
{
    return (int64_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
}

/* Beside a card with as much memory of its own. */
static int64_t memory_of_an_integrated_gpu(void)
{
    const cl_ulong claimed = (cl_ulong)host_bytes() / 100 * 94;
    start_on(&(posed_machine){1, 2,
                              .devices = {{.memory_bytes = claimed, .shares_host_memory = true},
                                          {.memory_bytes = claimed}}},
             "gpu");
    CHECK(getenv("DAGBLAS_DEVICE_MEMORY_MB") ||
          worker_info(2).memory_bytes > host_bytes() / 100 * 80);
    return worker_info(1).memory_bytes;
}

static void on_a_host_with_room(void)
{
    fake_file("/proc/self/cgroup", NULL);
    fake_file("/proc/meminfo", NULL);
    CHECK_EQUAL(memory_of_an_integrated_gpu(), host_bytes() / 8);
    compute_on_worker(1);
}

static void on_a_full_host(void)
{
    fake_file("/proc/self/cgroup", NULL);
    fake_file("/proc/meminfo",
              "MemTotal: 999999999 kB\nMemFree: 1 kB\nMemAvailable:   204800 kB\n");
    const int64_t bytes = memory_of_an_integrated_gpu();
    CHECK(bytes > 50 * mebibyte && bytes <= 100 * mebibyte);
}

static void in_a_job_of_two_ranks(void)
{
    fake_file("/proc/meminfo", NULL);
    fake_file("/proc/self/cgroup", "0::/job/step/task\n");
    fake_file("/sys/fs/cgroup/job/step/task/memory.max", "max\n");
    fake_file("/sys/fs/cgroup/job/memory.max", "1073741824\n");
    setenv("MPI_LOCALRANKID", "0", 1);
    setenv("MPI_LOCALNRANKS", "2", 1);
    CHECK_EQUAL(memory_of_an_integrated_gpu(), 64 * mebibyte);
}

static void in_a_nearly_full_container(void)
{
    fake_file("/proc/meminfo", NULL);
    fake_file("/proc/self/cgroup", "5:cpu,cpuacct:/\n4:memory:/docker/1f\n");
    fake_file("/sys/fs/cgroup/memory/memory.limit_in_bytes", "1073741824\n");
    fake_file("/sys/fs/cgroup/memory/memory.stat", "rss 0\ntotal_rss 1000000000\n");
    CHECK_EQUAL(memory_of_an_integrated_gpu(), 32 * mebibyte);
}

static void with_a_setting(void)
{
    char half[32];
    snprintf(half, sizeof half, "%lld", (long long)(host_bytes() / 2 / mebibyte));
    setenv("DAGBLAS_DEVICE_MEMORY_MB", half, 1);
    CHECK_EQUAL(memory_of_an_integrated_gpu(), host_bytes() / 2 / mebibyte * mebibyte);
}

static void tiles_take_little_of_the_hosts_memory(void)
{
    in_child(on_a_host_with_room);
    in_child(on_a_full_host);
    in_child(in_a_job_of_two_ranks);
    in_child(in_a_nearly_full_container);
    in_child(with_a_setting);
}

/* ---- ulimit -v and -d ---- */

static int resource;
static int64_t limit_mebibytes;

static void set_limit(void)
{
    const rlim_t bytes = (rlim_t)(limit_mebibytes * mebibyte);
    CHECK_EQUAL(setrlimit(resource, &(struct rlimit){bytes, bytes}), 0);
    setenv("DAGBLAS_WORKERS", "cpu,opencl", 1);
}

/* Large enough for the BLAS to need its buffers. */
static void multiply_on_the_cpu(product *p)
{
    CHECK_OK(dagblas_context_set_workers(p->ctx, "cpu"));
    product_add(p, NULL);
    product_close(p);
}

static void compute_or_be_refused(void)
{
    product p = product_open(200, 0);
    set_limit();
    const dagblas_status status = dagblas_init();
    if (status == DAGBLAS_SUCCESS) {
        multiply_on_the_cpu(&p);
        return;
    }
    CHECK_STATUS(status, DAGBLAS_OUT_OF_HOST_MEMORY);
    CHECK(strstr(dagblas_last_error(), "ulimit") && limit_mebibytes < 700);
}

static void compute_once_the_program_has_taken_the_rest(void)
{
    product p = product_open(200, 0);
    set_limit();
    CHECK_OK(dagblas_init());
    static void **blocks;
    for (void **block; (block = (void **)malloc((size_t)(100 * mebibyte))); blocks = block)
        *block = (void *)blocks;
    multiply_on_the_cpu(&p);
}

static void a_tight_address_space_gives_a_result_or_a_status(void)
{
    resource = RLIMIT_AS;
    for (limit_mebibytes = 150; limit_mebibytes < 2100; limit_mebibytes += 125)
        in_child(compute_or_be_refused);
    in_child(compute_once_the_program_has_taken_the_rest);
    resource = RLIMIT_DATA;
    for (limit_mebibytes = 100; limit_mebibytes < 700; limit_mebibytes += 250)
        in_child(compute_or_be_refused);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(tiles_take_little_of_the_hosts_memory),
                                      TEST_CASE(a_tight_address_space_gives_a_result_or_a_status)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
