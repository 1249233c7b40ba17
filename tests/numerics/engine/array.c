#include "tests/numerics/engine/array.h"

#include "tests/support/check.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PAYLOADS = 251, FAULTS_SHOWN = 4 };

/* Repeats the first `period` bytes over all of them. */
static void repeat(char *bytes, size_t period, size_t total)
{
    for (size_t done = period; done < total; done *= 2)
        memcpy(bytes + done, bytes, done < total - done ? done : total - done);
}

/* Arithmetic changes a signalling NaN, and the payloads vary, so a guard shows both a stray update
 * and a shifted copy. */
static void poison(array *memory)
{
    const size_t size = test_size_of(test_real_type(memory->type)), total = array_bytes(memory);
    for (size_t i = 0; i < PAYLOADS && i < total / size; i++) {
        if (size == sizeof(uint16_t))
            ((uint16_t *)memory->before)[i] = (uint16_t)(0x7c01 + i);
        else if (size == sizeof(uint32_t))
            ((uint32_t *)memory->before)[i] = (uint32_t)(0x7f800001 + i);
        else
            ((uint64_t *)memory->before)[i] = 0x7ff0000000000001 + i;
    }
    repeat(memory->before, PAYLOADS * size, total);
}

void array_create(array *memory)
{
    memory->before = test_allocate(memory->length, test_size_of(memory->type));
    memory->after = test_allocate(memory->length, test_size_of(memory->type));
    memory->states = test_allocate(memory->length, 1);
    poison(memory);
}

void array_destroy(array *memory)
{
    free(memory->before);
    free(memory->after);
    free(memory->states);
    free(memory->expected);
}

void array_fill(array *memory, int64_t index, test_number value)
{
    CHECK(index >= 0 && index < memory->length);
    test_store(memory->type, memory->before, index, value);
    memory->states[index] |= FILLED;
    memory->is_touched = true;
}

void array_fill_run(array *memory, int64_t first, int64_t count, test_number value)
{
    const size_t size = test_size_of(memory->type);
    CHECK(count > 0 && first + count <= memory->length);
    array_fill(memory, first, value);
    repeat((char *)memory->before + (size_t)first * size, size, (size_t)count * size);
    memset(memory->states + first, FILLED, (size_t)count);
}

estimate array_read(const array *memory, int64_t index)
{
    if (memory->expected != NULL && (memory->states[index] & WRITTEN))
        return memory->expected[index];
    return (estimate){test_load(memory->type, memory->before, index), 0};
}

void array_write(array *memory, int64_t index, estimate result, bool real_only)
{
    CHECK(index >= 0 && index < memory->length);
    if (memory->expected == NULL)
        memory->expected = test_allocate(memory->length, sizeof(estimate));
    memory->expected[index] = result;
    memory->states[index] |= real_only ? WRITTEN | REAL_ONLY : WRITTEN;
    memory->is_touched = true;
}

void array_forget_writes(array *memory)
{
    for (int64_t i = 0; i < memory->length; i++)
        memory->states[i] &= FILLED;
}

static bool are_same(long double a, long double b)
{
    return a == b || (isnan(a) && isnan(b));
}

static bool are_alike(long double a, long double b)
{
    return are_same(a, b) || (isfinite(a) && isfinite(b));
}

static bool element_is_right(const array *memory, int64_t index)
{
    if (!(memory->states[index] & WRITTEN)) {
        const size_t size = test_size_of(memory->type), at = (size_t)index * size;
        return memcmp((char *)memory->before + at, (char *)memory->after + at, size) == 0;
    }
    const test_number got = test_load(memory->type, memory->after, index);
    const estimate wanted = array_read(memory, index);
    if ((memory->states[index] & REAL_ONLY) && cimagl(got) != 0)
        return false;
    if (wanted.error == 0)
        return are_same(creall(got), creall(wanted.value)) &&
               are_same(cimagl(got), cimagl(wanted.value));
    /* Beside an Inf or a NaN there is no bound for the other part. */
    if (!isfinite(magnitude(wanted.value)))
        return are_alike(creall(got), creall(wanted.value)) &&
               (!test_is_complex(memory->type) || are_alike(cimagl(got), cimagl(wanted.value)));
    return isfinite(wanted.error) && magnitude(got - wanted.value) <= wanted.error;
}

static void print_fault(const array *memory, int64_t index)
{
    const test_number got = test_load(memory->type, memory->after, index);
    const estimate wanted = array_read(memory, index);
    printf("  %s[%" PRId64 "] is %.17Lg%+.17Lgi", memory->name, index, creall(got), cimagl(got));
    if (memory->states[index] & WRITTEN)
        printf(", not %.17Lg%+.17Lgi: off by %.3Lg, where %.3Lg is allowed\n", creall(wanted.value),
               cimagl(wanted.value), magnitude(got - wanted.value), wanted.error);
    else
        printf(", but this %s must not change\n", memory->states[index] ? "input" : "guard");
}

bool array_is_right(const array *memory)
{
    if (memory->expected == NULL && memcmp(memory->before, memory->after, array_bytes(memory)) == 0)
        return true;
    int64_t faults = 0;
    for (int64_t i = 0; i < memory->length; i++)
        if (!element_is_right(memory, i) && faults++ < FAULTS_SHOWN)
            print_fault(memory, i);
    if (faults > FAULTS_SHOWN)
        printf("  %s has %" PRId64 " wrong elements in all\n", memory->name, faults);
    return faults == 0;
}
