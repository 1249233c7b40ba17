#include "tests/edge_cases/cases.h"
#include "tests/numerics/engine/backend.h"
#include "tests/support/check.h"

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(zero_beta_does_not_read_the_output),
        TEST_CASE(zero_alpha_does_not_read_the_inputs),
        TEST_CASE(scal_by_zero_multiplies),
        TEST_CASE(other_triangle_and_unit_diagonal_are_not_read),
        TEST_CASE(old_scratch_is_not_read),
        TEST_CASE(empty_sizes_succeed),
        TEST_CASE(hermitian_diagonals_become_real),
        TEST_CASE(copies_keep_every_bit),
        TEST_CASE(increments_may_be_negative_or_zero),
        TEST_CASE(norms_neither_overflow_nor_underflow),
        TEST_CASE(long_sums_keep_their_small_terms),
        TEST_CASE(half_sums_in_float),
        TEST_CASE(searches_count_elements_and_take_the_first),
        TEST_CASE(searches_find_the_first_nan),
        TEST_CASE(rotations_survive_extremes),
        TEST_CASE(solves_invert_no_blocks),
        TEST_CASE(solves_take_no_reciprocals),
        TEST_CASE(quotients_do_not_overflow_early),
        TEST_CASE(real_factors_leave_the_other_part_alone),
        TEST_CASE(zeros_do_not_hide_nan),
        TEST_CASE(infinities_and_nan_go_where_the_formula_takes_them),
        TEST_CASE(matrix_norms_neither_overflow_nor_underflow),
        TEST_CASE(matrix_norms_keep_nan),
        TEST_CASE(conversions_round_once),
        TEST_CASE(geam_reads_no_term_whose_scalar_is_zero),
        TEST_CASE(a_zero_numerator_ends_an_update),
        TEST_CASE(inputs_may_alias),
        TEST_CASE(size_checks_accept_every_valid_view),
        TEST_CASE(coinciding_outputs_add_up_in_order),
        TEST_CASE(batches_have_no_launch_limit),
        TEST_CASE(long_runs_of_swaps_keep_their_order),
        TEST_CASE(offsets_have_64_bits),
    };
    backend_open();
    const int result = test_main(argc, argv, cases, COUNT_OF(cases));
    backend_close();
    return result;
}
