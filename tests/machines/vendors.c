/* Which way host memory travels under each vendor's driver. */
#include <sys/mman.h>

#include "tests/machines/vendor_drivers.h"

/* Two matrices side by side, whose tiles are rectangles. */
enum { N = 512, TILE = 256, ELEMENTS = N * N, ARRAY_BYTES = sizeof(float) * 2 * ELEMENTS };

typedef enum way { DIRECTLY, BY_LOCKED_STAGES, BY_ORDINARY_STAGES } way;

static float *new_array(void)
{
    float *array =
        mmap(NULL, ARRAY_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(array != MAP_FAILED);
    watch_array(array, ARRAY_BYTES);
    return array;
}

/* A lock that wrote to the array, even what it holds already, would end the process. */
static void set_pinned(float *array, bool is_pinned)
{
    CHECK_EQUAL(mprotect(array, ARRAY_BYTES, PROT_READ), 0);
    CHECK_OK(is_pinned ? dagblas_pin(array, ARRAY_BYTES) : dagblas_unpin(array));
    CHECK_EQUAL(mprotect(array, ARRAY_BYTES, PROT_READ | PROT_WRITE), 0);
}

static dagblas_context *start_transposing(int card, float *array)
{
    for (int i = 0; i < ELEMENTS; i++) {
        array[i] = (float)i;
        array[ELEMENTS + i] = -1;
    }
    dagblas_context *ctx;
    CHECK_OK(dagblas_context_create(&ctx));
    CHECK_OK(dagblas_context_set_workers(ctx, worker_info(1 + card).name));
    CHECK_OK(dagblas_context_set_tile(ctx, TILE));
    CHECK_OK(dagblas_somatcopy(ctx, DAGBLAS_COL_MAJOR, DAGBLAS_TRANS, N, N, 2, array, N,
                               array + ELEMENTS, N, NULL));
    return ctx;
}

static void finish_transposing(dagblas_context *ctx, const float *array)
{
    CHECK_OK(dagblas_context_destroy(ctx));
    for (int i = 0; i < ELEMENTS; i++)
        CHECK(array[i] == (float)i && array[ELEMENTS + i] == 2 * array[i % N * N + i / N]);
}

static void check_travels(int card, float *array, way expected)
{
    take_tally(card);
    finish_transposing(start_transposing(card, array), array);
    const card_tally tally = take_tally(card);
    CHECK_EQUAL(tally.array_bytes, expected == DIRECTLY ? ARRAY_BYTES : 0);
    CHECK_EQUAL(tally.locked_bytes, expected == BY_ORDINARY_STAGES ? 0 : ARRAY_BYTES);
    CHECK_EQUAL(tally.unlocked_bytes, expected == BY_ORDINARY_STAGES ? ARRAY_BYTES : 0);
}

static void stop(void)
{
    CHECK_OK(dagblas_finalize());
    CHECK_EQUAL(locks_held(), 0);
}

/* ---- A node with cards of all kinds ---- */

static const vendor_driver cards[] = {NVIDIA, NVIDIA, ROCM, ROCM, INTEL, RUSTICL, POCL};
static const struct {
    way ordinary, pinned;
    int locks;
} under[VENDOR_DRIVERS] = {[NVIDIA] = {BY_LOCKED_STAGES, DIRECTLY, 1},
                           [ROCM] = {BY_LOCKED_STAGES, DIRECTLY, 2},
                           [INTEL] = {BY_LOCKED_STAGES, BY_LOCKED_STAGES, 0},
                           [RUSTICL] = {BY_ORDINARY_STAGES, BY_ORDINARY_STAGES, 0},
                           [POCL] = {BY_LOCKED_STAGES, DIRECTLY, 1}};
enum { CARDS = COUNT_OF(cards) };

static void check_all_cards(float *array, bool is_pinned)
{
    for (int card = 0; card < CARDS; card++)
        check_travels(card, array,
                      is_pinned ? under[cards[card]].pinned : under[cards[card]].ordinary);
}

static void on_a_mixed_node(void)
{
    start_on_cards(CARDS, cards);
    float *array = new_array();
    set_pinned(array, true);
    int locks[VENDOR_DRIVERS] = {0};
    for (int card = 0; card < CARDS; card++)
        locks[cards[card]] += take_tally(card).array_locks;
    for (int driver = 0; driver < VENDOR_DRIVERS; driver++)
        CHECK_EQUAL(locks[driver], under[driver].locks);
    check_all_cards(array, true);
    set_pinned(array, false);
    check_all_cards(array, false);

    array = dagblas_malloc(ARRAY_BYTES);
    CHECK(array);
    watch_array(array, ARRAY_BYTES);
    check_all_cards(array, true);
    stop();
    CHECK_OK(dagblas_init());
    check_all_cards(array, true);
    dagblas_free(array);
    stop();
}

static void each_driver_gets_its_own_way(void)
{
    in_child(on_a_mixed_node);
}

static void under_starpu(void)
{
    setenv("DAGBLAS_CHECK", "1", 1);
    start_on_cards(1, (vendor_driver[]){ROCM});
    float *array = new_array();
    set_pinned(array, true);
    finish_transposing(start_transposing(0, array), array);
    stop();
}

static void tasks_of_starpu_are_flushed(void)
{
    in_child(under_starpu);
}

/* ---- Refusals ---- */

static void with_refusing_cards(void)
{
    refusals[0].buffers_over_memory = refusals[1].mappings = refusals[3].allocations = true;
    start_on_cards(4, (vendor_driver[]){NVIDIA, ROCM, ROCM, INTEL});
    float *array = new_array();
    set_pinned(array, true);
    for (int card = 0; card < 4; card++)
        check_travels(card, array, card == 2 ? DIRECTLY : BY_ORDINARY_STAGES);
    stop();
}

static void without_intels_extension(void)
{
    refusals[0].extension = true;
    start_on_cards(1, (vendor_driver[]){INTEL});
    check_travels(0, new_array(), BY_ORDINARY_STAGES);
    stop();
}

static void a_refusal_means_staging_for_that_card(void)
{
    in_child(with_refusing_cards);
    in_child(without_intels_extension);
}

static void unpinning_during_a_call(void)
{
    start_on_cards(1, (vendor_driver[]){ROCM});
    float *array = new_array();
    for (int round = 0; round < 8; round++) {
        set_pinned(array, true);
        dagblas_context *ctx = start_transposing(0, array);
        CHECK_OK(dagblas_unpin(array));
        finish_transposing(ctx, array);
    }
    stop();
}

static void an_array_may_be_unpinned_in_use(void)
{
    in_child(unpinning_during_a_call);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(each_driver_gets_its_own_way),
                                      TEST_CASE(tasks_of_starpu_are_flushed),
                                      TEST_CASE(a_refusal_means_staging_for_that_card),
                                      TEST_CASE(an_array_may_be_unpinned_in_use)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
