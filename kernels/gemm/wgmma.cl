/* Hopper's wgmma instructions, which read half A and B straight from local memory, and sum in float.
 *
 * Four warps together multiply 64 x 16 of A by 16 x BN of B, and each ends up with 16 of the rows,
 * laid out as after mma. So WM is 16, WN is BN, and BK is one swizzled row of 64. */

#define SWIZZLED 1
#include "gemm/mma_warp.cl"

/* Tells wgmma where a tile is: its address, the distances between its rows of 64 across k and
 * between its groups of 8 lines, all in units of 16 bytes, and the 128-byte swizzle. */
INLINE ulong descriptor(local const stored *stage, int operand, int outer, int depth)
{
    const uint address = shared_address(stage + index_in_stage(operand, outer, depth));
    const uint row_distance = ALONG_K(operand) ? 1 : BK * 128 / 16, group_distance = 8 * 128 / 16;
    return upsample(1u << 30 | group_distance, row_distance << 16 | (address & 0x3ffff) / 16);
}

#define REGISTERS_32 \
    "%0,%1,%2,%3,%4,%5,%6,%7,%8,%9,%10,%11,%12,%13,%14,%15" \
    ",%16,%17,%18,%19,%20,%21,%22,%23,%24,%25,%26,%27,%28,%29,%30,%31"
#define REGISTERS_64 REGISTERS_32 \
    ",%32,%33,%34,%35,%36,%37,%38,%39,%40,%41,%42,%43,%44,%45,%46,%47" \
    ",%48,%49,%50,%51,%52,%53,%54,%55,%56,%57,%58,%59,%60,%61,%62,%63"
#define REGISTERS_96 REGISTERS_64 \
    ",%64,%65,%66,%67,%68,%69,%70,%71,%72,%73,%74,%75,%76,%77,%78,%79" \
    ",%80,%81,%82,%83,%84,%85,%86,%87,%88,%89,%90,%91,%92,%93,%94,%95"
#define REGISTERS_128 REGISTERS_96 \
    ",%96,%97,%98,%99,%100,%101,%102,%103,%104,%105,%106,%107,%108,%109,%110,%111" \
    ",%112,%113,%114,%115,%116,%117,%118,%119,%120,%121,%122,%123,%124,%125,%126,%127"
#define SUMS_4(j) "+f"(sums[j][0]), "+f"(sums[j + 1][0]), "+f"(sums[j][1]), "+f"(sums[j + 1][1])
#define SUMS_16(j) SUMS_4(j), SUMS_4(j + 2), SUMS_4(j + 4), SUMS_4(j + 6)
#define SUMS_32(j) SUMS_16(j), SUMS_16(j + 8)

#if BN == 64
#define PRODUCT "m64n64k16.f32.f16.f16 {" REGISTERS_32 "}, %32, %33, 1, 1, 1, %34, %35"
#define ALL_SUMS SUMS_32(0)
#elif BN == 128
#define PRODUCT "m64n128k16.f32.f16.f16 {" REGISTERS_64 "}, %64, %65, 1, 1, 1, %66, %67"
#define ALL_SUMS SUMS_32(0), SUMS_32(16)
#elif BN == 192
#define PRODUCT "m64n192k16.f32.f16.f16 {" REGISTERS_96 "}, %96, %97, 1, 1, 1, %98, %99"
#define ALL_SUMS SUMS_32(0), SUMS_32(16), SUMS_32(32)
#else
#define PRODUCT "m64n256k16.f32.f16.f16 {" REGISTERS_128 "}, %128, %129, 1, 1, 1, %130, %131"
#define ALL_SUMS SUMS_32(0), SUMS_32(16), SUMS_32(32), SUMS_32(48)
#endif

INLINE void start_products(number sums[SUM_COLS][SUM_ROWS], local const stored *stage)
{
    const int row = (uint)get_local_id(0) / 128 * 64;
    asm volatile(SM_90A "wgmma.fence.sync.aligned;\n" : ALL_SUMS : : "memory");
    UNROLL for (int depth = 0; depth < BK; depth += 16)
        asm volatile(SM_90A "wgmma.mma_async.sync.aligned." PRODUCT ";\n"
                     : ALL_SUMS
                     : "l"(descriptor(stage, OPERAND_A, row, depth)),
                       "l"(descriptor(stage, OPERAND_B, 0, depth)), "n"(!A_ALONG_K),
                       "n"(!B_ALONG_K));
    asm volatile(SM_90A "wgmma.commit_group.sync.aligned;\n" : : : "memory");
}

#define AWAIT_PRODUCTS(pending) \
    asm volatile(SM_90A "wgmma.wait_group.sync.aligned " #pending ";\n" : : : "memory")

INLINE void await_sums(number sums[SUM_COLS][SUM_ROWS])
{
    asm volatile(SM_90A "wgmma.wait_group.sync.aligned 0;\n" : ALL_SUMS : : "memory");
}

/* The swizzle works on address bits, and the driver does not align an array this far. */
#define ALIGNMENT_ROOM (1024 / (int)sizeof(stored))

INLINE local stored *aligned_for_swizzle(local stored *room)
{
    return room + -shared_address(room) % 1024 / sizeof(stored);
}
