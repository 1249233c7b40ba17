/* Emulated products of hard inputs against exact sums. The first argument is the precision, as in
 * `test_emulation_products d`, and the others choose cases. Each case runs on every kernel that the
 * device has, and counts the blocks that were emulated. */
#include "kernels/emulation/passes.h"
#include "tests/emulation/experiment.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TWO_BANDS = DGB_BAND_LINES + 5, IN_SECOND_BAND = DGB_BAND_LINES + 2 };

static test_opencl cl;
static dagblas_type type;
static const dgb_emulation_variant *variant;

static bool is_double(void)
{
    return test_real_type(type) == DAGBLAS_DOUBLE;
}

static int digits(void)
{
    return is_double() ? DBL_MANT_DIG : FLT_MANT_DIG;
}

static int top_exponent(void)
{
    return is_double() ? DBL_MAX_EXP : FLT_MAX_EXP;
}

static outcome run(experiment wanted)
{
    wanted.type = type;
    wanted.variant = wanted.is_native || wanted.batch > 0 || wanted.transposed[2] ? NULL : variant;
    return conduct(&cl, &wanted);
}

static outcome expect(int emulated, int blocks, experiment wanted)
{
    const outcome found = run(wanted);
    CHECK_THAT(found.emulated == emulated && found.blocks == blocks,
               "with the knob at %g, %d of %d blocks were emulated, not %d of %d: %s", wanted.knob,
               found.emulated, found.blocks, emulated, blocks, found.log);
    return found;
}

static experiment small(data_kind *data, double knob)
{
    return (experiment){.m = 13, .n = 10, .k = 200, .data = data, .knob = knob};
}

/* ---- Ordinary data ---- */

/* With all of a double's digits, whatever its size. */
static long double normal(test_random *random)
{
    const double radius = sqrt(-2 * log((1 - test_random_real(random)) / 2));
    return radius * cos(M_PI * test_random_real(random));
}

static test_number gaussian(place at)
{
    const long double re = normal(at.random);
    return test_complex(re, normal(at.random));
}

static void layouts(void)
{
    for (int flags = 0; flags < 8; flags++)
        expect(2, 2,
               (experiment){.m = flags % 3 ? TWO_BANDS : 3,
                            .n = flags % 3 ? 3 : TWO_BANDS,
                            .k = 65 + 21 * flags,
                            .data = gaussian,
                            .transposed = {flags & 1, flags & 2, flags & 4},
                            .conjugated = {flags % 3 == 1, flags > 4},
                            .alpha = {0.7, -1.3},
                            .beta = flags % 3 == 2 ? DGB_ZERO : (dgb_scalar){-0.3, 2}});
}

static void triangles_and_pieces(void)
{
    for (dgb_part part = DGB_WHOLE; part <= DGB_UPPER; part++) {
        const dgb_structure mirrored = test_is_complex(type) ? DGB_HERMITIAN : DGB_SYMMETRIC;
        experiment wanted = {.m = TWO_BANDS,
                             .n = TWO_BANDS,
                             .k = 48,
                             .data = gaussian,
                             .structure = part == DGB_WHOLE ? DGB_GENERAL : mirrored,
                             .part = part,
                             .beta = {0.5, 0}};
        const int blocks = part == DGB_WHOLE ? 4 : 3;
        const outcome whole = expect(blocks, blocks, wanted);
        wanted.workspace_bytes = dgb_emulation_planes(type) * 150000;
        const outcome cut = expect(blocks, blocks, wanted);
        CHECK(whole.pieces == 1 && cut.pieces == blocks && cut.hash == whole.hash);
    }
    expect(3, 3,
           (experiment){.m = 5,
                        .n = 7,
                        .k = 700,
                        .data = gaussian,
                        .beta = {2, 1},
                        .workspace_bytes = dgb_emulation_planes(type) * 250000});
}

static void batch(void)
{
    experiment three = small(gaussian, 0);
    three.batch = 3;
    expect(3, 3, three);
    expect(0, 0, (experiment){.m = 2, .n = 2, .k = 8, .data = gaussian, .batch = 2000});
    expect(0, 0, (experiment){.m = 2, .n = 2, .k = 5, .data = gaussian, .batch = 2});
}

static test_number positive(place at)
{
    const test_number value = gaussian(at);
    return test_complex(fabsl(creall(value)), fabsl(cimagl(value)));
}

/* The guard then looks at a sample of the tiles. docs/emulation.md quotes these errors. */
static void errors_of_long_sums(void)
{
    for (int is_positive = 0; is_positive < 2; is_positive++) {
        experiment wanted = {
            .m = 24, .n = 24, .k = 4096, .data = is_positive ? positive : gaussian};
        const outcome emulated = expect(1, 1, wanted);
        wanted.is_native = true;
        const outcome native = expect(0, 0, wanted);
        printf("  %s: emulated %.2f (%.2f), native %.2f (%.2f)\n",
               is_positive ? "positive" : "normal", emulated.typical, emulated.worst,
               native.typical, native.worst);
        CHECK(emulated.typical <= 0.6 && emulated.worst <= 2 && emulated.hash != native.hash);
    }
}

/* ---- Exactness ---- */

/* Pairs of large terms that all but cancel. No digit is lost on the way to integers. */
static test_number cancelling(place at)
{
    test_random pair = {(uint64_t)((at.line * 1000 + at.depth / 2) * 2 + at.operand)};
    const int64_t most = (int64_t)1 << (digits() - 6);
    const int64_t re = test_random_between(&pair, -most, most) + test_random_one_in(at.random, 2);
    const test_number value =
        test_complex((long double)re, (long double)test_random_between(&pair, -most, most));
    return at.operand == 0 && at.depth % 2 ? -value : value;
}

static void cancellation_is_exact(void)
{
    experiment wanted = small(cancelling, 0);
    CHECK(expect(1, 1, wanted).worst_relative <= 2);
    wanted.is_native = true;
    CHECK(expect(0, 0, wanted).worst_relative > 1000);
}

/* Lines of equal elements have the largest sums that their norms allow. The lines' sizes cover an
 * octave finely, so some come close to the most that residues can hold, with either sign. */
static test_number parallel(place at)
{
    const long double size = exp2l((long double)at.line / at.knob) * (at.line % 2 ? -1 : 1);
    return at.line % 4 == 3 && test_is_complex(at.type) ? test_complex(0, size) : size;
}

static void largest_sums(void)
{
    expect(1, 1, (experiment){.m = 199, .n = 199, .k = 20, .data = parallel, .knob = 199});
}

/* The longest piece, and one more term. Equal elements have equal residues, so that some of the
 * sums of bytes come near their limit. */
static void deepest_sums(void)
{
    experiment wanted = {.m = 64, .n = 2, .k = DGB_MOST_PIECE_DEPTH, .data = parallel, .knob = 64};
    expect(1, 1, wanted);
    wanted.m = 1;
    wanted.k++;
    expect(2, 2, wanted);
}

/* ---- The guard ---- */

static test_number spread(place at)
{
    const long double size = expl(at.knob * normal(at.random));
    return gaussian(at) * size;
}

/* A D and D^-1 B. */
static test_number graded(place at)
{
    const int exponent = (int)(at.knob * (double)(at.depth % 11 - 5) / 5);
    return gaussian(at) * ldexpl(1, at.operand == 0 ? exponent : -exponent);
}

static void ranges_within_lines(void)
{
    expect(1, 1, small(positive, 0));
    expect(1, 1, small(spread, 0.5));
    for (int knob = 1; knob <= 8; knob *= 2) {
        CHECK_EQUAL(run(small(spread, knob)).blocks, 1);
        CHECK_EQUAL(run(small(graded, knob)).blocks, 1);
    }
    expect(0, 1, small(spread, 8));
    expect(0, 1, small(graded, 30));
}

/* One large element, which meets a tiny one, makes a line's integers coarse. All the others then
 * round the same way, and in some line by nearly half a unit. */
static test_number badly_rounded(place at)
{
    if (at.depth == at.operand)
        return exp2l(at.knob);
    const long double rest = ldexpl(0.999L, (int)at.line - digits());
    return test_complex((at.depth >= 2) + rest, rest);
}

/* Bisection finds the coarsest lines that are accepted. Their results keep the bound, and with so
 * little to spare that a looser guard would break it. */
static void worst_roundings_up_to_the_guard(void)
{
    double closest = 0;
    for (int64_t k = 48; k <= 64; k += 16) {
        experiment wanted = {.m = 12, .n = 12, .k = k, .data = badly_rounded, .knob = 7};
        for (int halving = 0; halving < 7; halving++) {
            const outcome found = run(wanted);
            closest = fmax(closest, found.emulated ? found.worst / (double)(k + 2) : 0);
            wanted.knob += ldexp(found.emulated ? 2 : -2, -halving);
        }
    }
    CHECK_THAT(closest > 0.8, "the worst error is only %g of the bound", closest);
}

static test_number scaled_lines(place at)
{
    return gaussian(at) * ldexpl(1, (int)(at.knob * (double)(at.line % 3 - 1)));
}

static test_number opposite_scales(place at)
{
    return gaussian(at) * ldexpl(1, (int)(at.operand == 0 ? at.knob : -at.knob));
}

static test_number scaled(place at)
{
    return positive(at) * ldexpl(1, (int)at.knob);
}

static void scalings_change_no_digit(void)
{
    const uint64_t hash = expect(1, 1, small(gaussian, 0)).hash;
    const int top = top_exponent();
    CHECK(expect(1, 1, small(scaled_lines, top / 4.0)).hash == hash);
    CHECK(expect(1, 1, small(opposite_scales, top - 2 * digits())).hash == hash);
}

static test_number scaled_real(place at)
{
    return (1 + fabsl(normal(at.random))) * ldexpl(1, (int)at.knob);
}

static void ends_of_the_range(void)
{
    const int half = top_exponent() / 2;
    expect(1, 1, small(scaled, half - 10));
    expect(1, 1, small(scaled, digits() + 5 - half));
    expect(0, 1, small(scaled_real, half));                   /* the sums overflow */
    expect(0, 1, small(scaled, -half - 10));                  /* they are subnormal */
    expect(0, 1, small(opposite_scales, top_exponent() - 3)); /* B has subnormals */
}

static long double smallest_normal(void)
{
    return ldexpl(1, 2 - top_exponent());
}

/* The knob is the operand whose second band has the odd line. */
static bool is_odd_line(place at)
{
    return at.operand == (int)at.knob && at.line == IN_SECOND_BAND;
}

static test_number with_infinity(place at)
{
    if (at.line == 1 && !is_odd_line(at))
        return 0;
    return is_odd_line(at) && at.depth == 7 ? -INFINITY : gaussian(at);
}

static test_number with_nan(place at)
{
    if (!is_odd_line(at) || at.depth != 39)
        return gaussian(at);
    return test_is_complex(at.type) ? test_complex(1, NAN) : NAN;
}

static test_number with_subnormal_line(place at)
{
    return gaussian(at) * (is_odd_line(at)              ? smallest_normal() / 16
                           : at.operand != (int)at.knob ? 0x1p40L
                                                        : 1);
}

static test_number with_zeros_and_subnormals(place at)
{
    if (is_odd_line(at) || at.line == 0)
        return 0;
    return gaussian(at) * (at.depth % 9 == 0 ? smallest_normal() / 16 : 1);
}

static void odd_lines_spoil_only_their_blocks(void)
{
    for (int operand = 0; operand < 2; operand++) {
        experiment wanted = {.m = operand == 0 ? TWO_BANDS : 4,
                             .n = operand == 0 ? 4 : TWO_BANDS,
                             .k = 64,
                             .knob = operand};
        data_kind *const spoilers[] = {with_infinity, with_nan, with_subnormal_line};
        for (size_t i = 0; i < COUNT_OF(spoilers); i++) {
            wanted.data = spoilers[i];
            wanted.beta = i == 1 ? (dgb_scalar){3, 0} : DGB_ZERO;
            expect(1, 2, wanted);
        }
        wanted.data = with_zeros_and_subnormals;
        expect(2, 2, wanted);
    }
}

/* Where the second bands meet, only tiny terms are left. */
static test_number without_overlap(place at)
{
    const bool is_tiny = at.line >= DGB_BAND_LINES && at.depth % 2 == at.operand;
    return gaussian(at) * (is_tiny ? 0x1p-40L : 1);
}

/* Some of the native kernel's blocks lie across both kinds, and beta must be applied once. */
static void one_block_is_rejected(void)
{
    expect(3, 4,
           (experiment){.m = TWO_BANDS,
                        .n = TWO_BANDS,
                        .k = 80,
                        .data = without_overlap,
                        .beta = {0x1p-40, 0}});
}

static void passes_its_trial(void)
{
    dgb_stream stream;
    CHECK_OK(dgb_stream_open(&stream, cl.queue, 0, NULL, NULL));
    CHECK(dgb_emulation_passes_trial(&stream, variant, type));
    dgb_emulation_variant broken = *variant;
    broken.file = "emulation/guard.cl"; /* it builds, since compilers print their errors */
    CHECK(!dgb_emulation_passes_trial(&stream, &broken, type));
    CHECK_OK(dgb_stream_close(&stream, DAGBLAS_SUCCESS));
}

int main(int argc, char **argv)
{
    const test_case cases[] = {TEST_CASE(passes_its_trial),
                               TEST_CASE(layouts),
                               TEST_CASE(triangles_and_pieces),
                               TEST_CASE(batch),
                               TEST_CASE(errors_of_long_sums),
                               TEST_CASE(cancellation_is_exact),
                               TEST_CASE(largest_sums),
                               TEST_CASE(deepest_sums),
                               TEST_CASE(ranges_within_lines),
                               TEST_CASE(worst_roundings_up_to_the_guard),
                               TEST_CASE(scalings_change_no_digit),
                               TEST_CASE(ends_of_the_range),
                               TEST_CASE(odd_lines_spoil_only_their_blocks),
                               TEST_CASE(one_block_is_rejected)};
    CHECK_THAT(argc > 1 && strlen(argv[1]) == 1 && strchr("sdcz", *argv[1]),
               "the first argument must be s, d, c or z");
    while (dgb_types[type].prefix != *argv[1])
        type++;
    CHECK_EQUAL(setenv("DAGBLAS_EMULATE", "always", 1), 0);
    cl = test_opencl_open(0);
    const dgb_device *device = NULL;
    CHECK_OK(dgb_device_get(cl.device, &device));
    int result = 0;
    for (int i = 0; i < dgb_emulation_variant_count; i++) {
        variant = &dgb_emulation_variants[i];
        if (!dgb_emulation_fits(variant, device))
            continue;
        printf("%s:\n", variant->name);
        result |= test_main(argc - 1, argv + 1, cases, COUNT_OF(cases));
    }
    test_opencl_close(&cl);
    return result;
}
