/* The figures behind the cost models of the runtime and of the drop-in BLAS, typical of a server
 * with a PCIe 4 or 5 accelerator. The rates of GEMM and of the link only stand in until they are
 * measured. Rates are in FLOP/s of double precision, and bandwidths in bytes a second. */
#ifndef DGB_COMMON_MACHINE_RATES_H
#define DGB_COMMON_MACHINE_RATES_H

#include <math.h>

/* The CPU. */
static const double dgb_core_rate = 35e9, dgb_core_bandwidth = 10e9;
static const double dgb_flops_worth_a_thread = 1e6;
static const double dgb_cpu_task_seconds = 8e-6;

/* A device. The drop-in starts the runtime only for calls that so fast a one would speed up. */
static const double dgb_unseen_device_rate = 30e12;
static const double dgb_device_flops_per_byte = 20;
static const double dgb_device_task_seconds = 25e-6, dgb_launch_seconds = 8e-6;
static const double dgb_offloaded_call_seconds = 300e-6;

/* What the panels of LU add to its products: for each column on a device, and for each element on
 * the CPU, where they have one thread. Those of Cholesky take a fraction of that. */
static const double dgb_device_pivot_seconds = 2.5e-6, dgb_cpu_panel_seconds = 5e-9;
static const double dgb_cholesky_panel_share = 0.2;

/* Copies. Ordinary memory is staged in pieces, by several threads. */
static const double dgb_copy_latency = 2e-6;
static const double dgb_typical_link_bandwidth = 50e9;
static const double dgb_staged_piece_bytes = 64e3;
static const double dgb_lone_staging_bandwidth = 8e9;      /* of a thread that has no company */
static const double dgb_staging_bandwidth_per_core = 5e9;  /* of each of many */
static const double dgb_unhidden_staging_bandwidth = 40e9; /* of a copy's first parcel */

static inline double dgb_staged_bandwidth(double link_bandwidth, int cores)
{
    return fmin(0.8 * link_bandwidth, cores * dgb_staging_bandwidth_per_core);
}

#endif
