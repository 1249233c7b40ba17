/* Operands that share memory, and batches. */
#include "tests/edge_cases/cases.h"
#include "tests/edge_cases/example.h"

static void dot_with_itself(const entry *e)
{
    trial *t = begin(e, (problem){.n = 3});
    t->problems->y = t->problems->x;
    give(&t->problems->x, VALUES(1, 2, 3));
    expect(&t->problems->result, VALUES(14));
    finish(t);
}

/* Once as the same matrix, and once shifted, so that their tiles overlap in part. */
static void multiply_by_itself(const entry *e)
{
    for (int64_t shift = 0; shift <= 3; shift += 3) {
        trial *t = begin(e, (problem){.m = 7, .n = 7, .k = 7, .alpha = 1, .beta = 1});
        t->tile = 4;
        t->problems->b.array = t->problems->a.array;
        t->problems->b.offset = t->problems->a.offset + shift;
        finish_by_reference(t);
    }
}

void inputs_may_alias(void)
{
    for_entries("dot dotu dotc sdsdot dsdot", dot_with_itself);
    for_entries("gemm gemmt symm syr2k her2k", multiply_by_itself);
}

static void multiply_by_own_row(const entry *e)
{
    trial *t = begin(e, (problem){.m = 2, .n = 3, .alpha = 1, .x.step = 2});
    problem *p = t->problems;
    give(&p->a, VALUES(1, 2, 3, 4, 5, 6));
    p->x.array = p->a.array;
    p->x.offset = p->a.offset + 1;
    /* The buffer ends with the last element of both. */
    p->a.array->length = p->a.offset + 6;
    expect(&p->y, VALUES(44, 56));
    finish(t);
}

void size_checks_accept_every_valid_view(void)
{
    for_entries("gemv gemv_batch*", multiply_by_own_row);
}

/* Two products of 1 x 1 matrices, 2 and then 3, go to one element. */
static void accumulate(const entry *e, double beta, double wanted)
{
    trial *t = begin_batch(e, (problem){.m = 1, .n = 1, .k = 1, .alpha = 1, .beta = beta}, 2);
    const problem *p = t->problems;
    const bool is_gemm = entry_matches(e, "gemm*");
    *output_of(e, p + 1) = *output_of(e, p);
    t->strides[entry_find(e, is_gemm ? "c" : "y")] = 0;
    give(&p->a, VALUES(2, 3));
    give(is_gemm ? &p->b : &p->x, VALUES(1, 1));
    give(output_of(e, p), VALUES(0));
    expect(output_of(e, p), VALUES(wanted));
    finish(t);
}

static void accumulate_in_order(const entry *e)
{
    accumulate(e, 1, 5);
    accumulate(e, 2, 7);
    accumulate(e, 0, 3);
}

void coinciding_outputs_add_up_in_order(void)
{
    for_entries("gemm_batch* gemv_batch*", accumulate_in_order);
}

/* More problems than the 65,535 that some devices allow along a dimension of a launch. */
static void run_many_problems(const entry *e)
{
    finish_by_reference(
        begin_batch(e, (problem){.m = 2, .n = 2, .k = 2, .alpha = 2, .beta = -1}, 70000));
}

void batches_have_no_launch_limit(void)
{
    for_entries("d*_batch*", run_many_problems);
}
