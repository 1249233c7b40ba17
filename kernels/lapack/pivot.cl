/* The search for a pivot among the work-items of a team, which is a power of two from WIDTH
 * up. With IN_WARP it is WIDTH itself. */
#include "lapack/matrix.cl"

/* Bids are compared member by member: the two halves of a size, a rank that is higher for an
 * earlier row, and the bidder's work-group. All are 0 for no bid. */
typedef uint4 bid;

/* Sizes order as their bits do, and then any NaN is the largest. */
INLINE bid bid_for(number value, uint position)
{
    const real size = fabs(real_part(value)) + fabs(imag_part(value));
#if IS_DOUBLE
    const ulong bits = isnan(size) ? ULONG_MAX : as_ulong(size);
    return (bid)((uint)(bits >> 32), (uint)bits, ~position, 0);
#else
    return (bid)(isnan(size) ? UINT_MAX : as_uint(size), 0, ~position, 0);
#endif
}

INLINE uint position_of(bid b)
{
    return ~b.z;
}

INLINE bid better(bid a, bid b)
{
    return (a.x != b.x ? a.x > b.x : a.y != b.y ? a.y > b.y : a.z > b.z) ? a : b;
}

#if FOR_NVIDIA

#define WARP 32

/* A team within a warp need not wait for the other warps. */
INLINE void meet_team(void)
{
    if (IN_WARP)
        asm volatile("bar.warp.sync 0xffffffff;" ::: "memory");
    else
        meet();
}

/* The compiler would derive a local address afresh before each use, from a slow special register.
 * It cannot see through a shuffle. */
INLINE local void *pinned_down(local void *address)
{
    uint bits = (uint)(size_t)address;
    asm volatile("shfl.sync.bfly.b32 %0, %0, 0, 31, 0xffffffff;" : "+r"(bits));
    return (local void *)(size_t)(bits & -16u);
}

INLINE uint largest_in(uint lanes, uint value)
{
    asm volatile("redux.sync.max.u32 %0, %0, %1;" : "+r"(value) : "r"(lanes));
    return value;
}

INLINE bid best_in(uint lanes, bid own, bool has_groups)
{
    bid best = 0;
    best.x = largest_in(lanes, own.x);
    if (IS_DOUBLE)
        best.y = largest_in(lanes, own.x == best.x ? own.y : 0);
    best.z = largest_in(lanes, own.x == best.x && own.y == best.y ? own.z : 0);
    if (has_groups)
        best.w = largest_in(lanes, own.z == best.z ? own.w : 0);
    return best;
}

/* A barrier must come between two calls. */
INLINE bid best_of_team(bid own, int team, bool has_groups, local bid *bids)
{
    const int item = get_local_id(0);
    own = best_in(WIDTH < WARP && team < WARP ? 0xffffu << (item & 16) : ~0u, own, has_groups);
    if (team <= WARP)
        return own;
    if (item % WARP == 0)
        bids[item / WARP] = own;
    meet();
    const int warps = team / WARP;
    return best_in(~0u, bids[(item / WARP & -warps) + (item & (warps - 1))], has_groups);
}

#else

#define meet_team meet
#define pinned_down(address) (address)

INLINE bid best_of_team(bid own, int team, bool has_groups, local bid *bids)
{
    const int item = get_local_id(0), member = item & (team - 1);
    bids[item] = own;
    int reach = team / 2;
    do {
        meet();
        if (member < reach)
            bids[item] = better(bids[item], bids[item + reach]);
    } while (reach /= 2);
    meet();
    return bids[item - member];
}

#endif
