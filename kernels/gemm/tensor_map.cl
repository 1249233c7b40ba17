/* Tensor maps, by which Hopper copies boxes of half matrices between global and local memory. A box
 * has up to 256 lines of 64 adjacent elements, swizzled as wgmma wants them. Beyond the edges, a
 * load brings zeros and a store does nothing.
 *
 * OpenCL's host has neither a buffer's address nor a call that makes a map, so a warp makes it. */
#include "core/nvidia.cl"

#define MAP_BYTES 128
#define BOX_RUN 64
#define BOX_LINE_BYTES (BOX_RUN * 2)

#define SET(field, operands, value)                                              \
    asm volatile(SM_90A "tensormap.replace.tile." field " [%0], " operands ";\n" \
                 :                                                               \
                 : "r"(draft), value                                             \
                 : "memory")
#define SET_WORD(field, operands, value) \
    SET(field ".shared::cta.b1024.b32", operands, "r"((uint)(value)))
#define SET_LONG(field, operands, value) \
    SET(field ".shared::cta.b1024.b64", operands, "l"((ulong)(value)))

/* Problems of `lines` lines of `run` elements. A stride of 0 makes them all one. */
typedef struct {
    global const element *first;
    uint run, lines, problems, box_lines;
    long ld, stride;
} tensor;

INLINE void describe(uint draft, const tensor *t)
{
    SET_LONG("global_address", "%1", t->first);
    SET_WORD("rank", "2", 0);         /* less one */
    SET_WORD("elemtype", "1", 0);     /* 16 bits */
    SET_WORD("swizzle_mode", "3", 0); /* 128 bytes */
    SET_WORD("global_dim", "0, %1", t->run);
    SET_WORD("global_dim", "1, %1", t->lines);
    SET_WORD("global_dim", "2, %1", t->stride ? t->problems : 1);
    SET_LONG("global_stride", "0, %1", t->ld * 2);
    SET_LONG("global_stride", "1, %1", t->stride * 2);
    SET_WORD("box_dim", "0, %1", BOX_RUN);
    SET_WORD("box_dim", "1, %1", t->box_lines);
    SET_WORD("box_dim", "2, %1", 1);
    SET_WORD("element_stride", "0, %1", 1);
    SET_WORD("element_stride", "1, %1", 1);
    SET_WORD("element_stride", "2, %1", 1);
}

/* By a whole warp. `draft` is room for a map, and as aligned. */
INLINE void make_map(global uchar *map, local uint *draft, const tensor *t)
{
    const uint lane = (uint)get_local_id(0) % 32;
    draft[lane] = 0;
    synchronize_warp();
    if (lane == 0)
        describe(shared_address(draft), t);
    synchronize_warp();
    asm volatile(SM_90A "tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.gpu"
                        ".sync.aligned [%0], [%1], 128;\n"
                 :
                 : "l"(map), "r"(shared_address(draft))
                 : "memory");
    /* That copy may still be on its way, as a bulk copy. */
    asm volatile("cp.async.bulk.commit_group; cp.async.bulk.wait_group 0;" : : : "memory");
}

/* After a barrier, by each work-item that will use the map. */
INLINE void acquire_map(global const uchar *map)
{
    asm volatile(SM_90A "fence.proxy.tensormap::generic.acquire.gpu [%0], 128;\n"
                 :
                 : "l"(map)
                 : "memory");
}

/* `corner` is a position in the run, a line and a problem. */
INLINE void load_box(uint to, global const uchar *map, int3 corner, uint signal)
{
    asm volatile("cp.async.bulk.tensor.3d.shared::cluster.global.tile.mbarrier::complete_tx::bytes"
                 " [%0], [%1, {%2, %3, %4}], [%5];"
                 :
                 : "r"(to), "l"(map), "r"(corner.x), "r"(corner.y), "r"(corner.z), "r"(signal)
                 : "memory");
}

INLINE void store_box(uint from, global const uchar *map, int3 corner)
{
    asm volatile(
        "cp.async.bulk.tensor.3d.global.shared::cta.tile.bulk_group [%1, {%2, %3, %4}], [%0];"
        :
        : "r"(from), "l"(map), "r"(corner.x), "r"(corner.y), "r"(corner.z)
        : "memory");
}

/* Until this work-item's stores have read their local memory. */
INLINE void await_stores(void)
{
    asm volatile("cp.async.bulk.commit_group; cp.async.bulk.wait_group.read 0;" : : : "memory");
}
