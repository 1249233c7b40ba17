/* What NVIDIA's kernels share. A local pointer's low word is its shared-memory address. */

/* The OpenCL compiler cannot target sm_90a, which some instructions need. They pass through it as
 * marked comments, and the host then removes the marks from the PTX (gemm/variant.c). */
#define SM_90A "//sm_90a "

INLINE uint shared_address(local const void *pointer)
{
    return (uint)(size_t)pointer;
}

INLINE void synchronize_warp(void)
{
    asm volatile("bar.warp.sync 0xffffffff;" : : : "memory");
}

/* ---- On Hopper ---- */

/* For wgmma and bulk copies, which read local memory by a way of their own. */
INLINE void show_stores_to_async_units(void)
{
    asm volatile("fence.proxy.async.shared::cta;" : : : "memory");
}

/* A signal is an mbarrier, named by its address. A round ends once `arrivals` have come, and the
 * bytes that were announced. Rounds count as 0 and 1 in turn. */
INLINE void prepare_signal(uint signal, uint arrivals)
{
    asm volatile("mbarrier.init.shared::cta.b64 [%0], %1;"
                 :
                 : "r"(signal), "r"(arrivals)
                 : "memory");
}

INLINE void arrive(uint signal)
{
    asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" : : "r"(signal) : "memory");
}

INLINE void arrive_and_announce(uint signal, uint bytes)
{
    asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;"
                 :
                 : "r"(signal), "r"(bytes)
                 : "memory");
}

INLINE void await(uint signal, uint round)
{
    uint is_over;
    do {
        asm volatile("{ .reg .pred over; mbarrier.try_wait.parity.shared::cta.b64 over, [%1], %2;\n"
                     "selp.u32 %0, 1, 0, over; }"
                     : "=r"(is_over)
                     : "r"(signal), "r"(round)
                     : "memory");
    } while (!is_over);
}
