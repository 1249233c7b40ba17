/* Each case is one kind of fault that BLAS libraries are known for. */
#ifndef DGB_TESTS_EDGE_CASES_CASES_H
#define DGB_TESTS_EDGE_CASES_CASES_H

/* unreferenced.c */
void zero_beta_does_not_read_the_output(void);
void zero_alpha_does_not_read_the_inputs(void);
void scal_by_zero_multiplies(void);
void other_triangle_and_unit_diagonal_are_not_read(void);
void old_scratch_is_not_read(void);
void empty_sizes_succeed(void);
void hermitian_diagonals_become_real(void);
void copies_keep_every_bit(void);

/* reductions.c */
void increments_may_be_negative_or_zero(void);
void norms_neither_overflow_nor_underflow(void);
void long_sums_keep_their_small_terms(void);
void half_sums_in_float(void);
void searches_count_elements_and_take_the_first(void);
void searches_find_the_first_nan(void);

/* extremes.c */
void rotations_survive_extremes(void);
void solves_invert_no_blocks(void);
void solves_take_no_reciprocals(void);
void quotients_do_not_overflow_early(void);

/* infinities.c */
void real_factors_leave_the_other_part_alone(void);
void zeros_do_not_hide_nan(void);
void infinities_and_nan_go_where_the_formula_takes_them(void);

/* whole_matrices.c */
void matrix_norms_neither_overflow_nor_underflow(void);
void matrix_norms_keep_nan(void);
void conversions_round_once(void);
void geam_reads_no_term_whose_scalar_is_zero(void);
void a_zero_numerator_ends_an_update(void);

/* sharing.c */
void inputs_may_alias(void);
void size_checks_accept_every_valid_view(void);
void coinciding_outputs_add_up_in_order(void);
void batches_have_no_launch_limit(void);

/* swaps.c */
void long_runs_of_swaps_keep_their_order(void);

/* far_apart.c */
void offsets_have_64_bits(void);

#endif
