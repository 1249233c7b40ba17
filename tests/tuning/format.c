/* The text of the tuning file and the kernels' rules, without a device. */
#include "kernels/tuning/format.h"
#include "kernels/tuning/file.h"
#include "tests/support/check.h"

#include <stdlib.h>

#define HEAD "dagblas-tuning 1\n"
#define SHAPE "BM=64 BN=48 BK=32 WM=64 WN=48 STAGES=1"
#define ENTRY "dgemm kernel=portable-packed gflops=12.50 units=4 " SHAPE

static const dgb_gemm_config packed = {
    .type = DAGBLAS_DOUBLE, .variant = &dgb_gemm_packed, .parameter = {64, 48, 32, 64, 48, 1}};

static dgb_tuning_table parse(const char *text)
{
    dgb_tuning_table table;
    dgb_tuning_parse(dgb_text_of(text), &table);
    return table;
}

static bool has_entry(const dgb_tuning_table *table, const char *device, double rate)
{
    const dgb_tuning_entry *entry = dgb_tuning_find(table, device, DAGBLAS_DOUBLE);
    return entry && entry->is_valid && dgb_same_config(&entry->config, &packed) &&
           entry->rate == rate;
}

static void the_sample_stays_readable(void)
{
    setenv("DAGBLAS_TUNING_FILE", SAMPLE, 1);
    dgb_tuning_file file;
    dgb_tuning_file_read(&file);
    CHECK_OK(dgb_tuning_file_check(&file));
    CHECK_EQUAL(file.table.count, 3);
    CHECK(has_entry(&file.table, "Example CPU", 0));
    CHECK(dgb_tuning_find(&file.table, "Example CPU", DAGBLAS_FLOAT) == NULL);
    const dgb_tuning_entry *entry = dgb_tuning_find(&file.table, "Example GPU", DAGBLAS_FLOAT);
    CHECK(entry && entry->rate == 9000.25e9 && entry->compute_units == 60);
    dgb_tuning_file_free(&file);
}

static void spellings_mean_the_same(void)
{
    const char *const texts[] = {
        HEAD "[My GPU]\n" ENTRY,
        "\xEF\xBB\xBF"
        "dagblas-tuning 1\r\n\r\n[My GPU]\r\n" ENTRY "\r\n",
        "dagblas-tuning 1\r[My GPU]\r" ENTRY "\r",
        "# a\n\n  dagblas-tuning\t1 # b\n \t\n[ my \t gpu ] # [c]\n\t" ENTRY " # d\n#",
        HEAD "[My GPU]\nDGEMM\t" SHAPE "\tGFLOPS = 012.5\tKernel =Portable-Packed\n",
        HEAD "[My GPU]\ndgemm kernel=portable-packed " SHAPE "\n" HEAD "[My GPU]\n" ENTRY,
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const dgb_tuning_table table = parse(texts[i]);
        CHECK_THAT(!table.status && has_entry(&table, "My GPU ", 12.5e9), "text %zu: %s", i,
                   table.fault);
        free(table.entries);
    }
}

static void damage_condemns_the_file(void)
{
    const struct {
        const char *text, *fault;
    } cases[] = {
        {"[A]\n" ENTRY, "line 1: expected \"dagblas-tuning 1\", but found \"[A]\""},
        {"\n\ndagblas-tuning 2\n", "line 3: the file has format 2"},
        {"dagblas-tuning\n", "line 1: expected"},
        {HEAD ENTRY, "line 2: an entry must follow"},
        {HEAD "[A]\n" ENTRY "\n[B\n", "line 4: a line that starts with ["},
        {HEAD "[A]\r\n" ENTRY "\r\ndgemm BM 64",
         "line 4: expected NAME=VALUE, but found \"BM 64\""},
        {HEAD "[A]\ndgemm BM=0\n\033[2J\n", "line 4: expected [DEVICE] or an entry, but found \"?"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const dgb_tuning_table table = parse(cases[i].text);
        CHECK_THAT(table.status == DAGBLAS_BAD_TUNING_FILE && table.count == 0 &&
                       strstr(table.fault, cases[i].fault),
                   "text %zu: %s", i, table.fault);
        free(table.entries);
    }
}

#define BEFORE_A_GOOD_ENTRY(line) HEAD "[A]\n" line "\n[B]\n" ENTRY

static void a_strange_entry_is_skipped(void)
{
    const struct {
        const char *text, *fault;
    } cases[] = {
        {BEFORE_A_GOOD_ENTRY("dgemv ROWS=4"), "\"dgemv\" is not a routine"},
        {BEFORE_A_GOOD_ENTRY("dgemm kernel=future " SHAPE), "\"future\" is not a kernel"},
        {BEFORE_A_GOOD_ENTRY("dgemm kernel=mma-half " SHAPE), "mma-half has no dgemm"},
        {BEFORE_A_GOOD_ENTRY("sgemm kernel=mma-split-float " SHAPE), "is not a kernel"},
        {BEFORE_A_GOOD_ENTRY("dgemm kernel=portable-tiled " SHAPE), "powers of two"},
        {BEFORE_A_GOOD_ENTRY("dgemm " SHAPE), "kernel is missing"},
        {BEFORE_A_GOOD_ENTRY("dgemm kernel=portable-packed BM=64"), "BN is missing"},
        {BEFORE_A_GOOD_ENTRY(ENTRY " VW=4"), "\"VW\" is not a parameter"},
        {BEFORE_A_GOOD_ENTRY(ENTRY " BK=16"), "BK is given twice"},
        {BEFORE_A_GOOD_ENTRY("dgemm gflops=12,5"), "gflops is \"12,5\""},
        {BEFORE_A_GOOD_ENTRY("dgemm gflops=nan"), "gflops is \"nan\""},
        {BEFORE_A_GOOD_ENTRY("dgemm BM=-64"), "BM is \"-64\""},
        {BEFORE_A_GOOD_ENTRY("dgemm BM=4294967360"), "BM is \"4294967360\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const dgb_tuning_table table = parse(cases[i].text);
        CHECK_THAT(table.status == DAGBLAS_INVALID_PARAMETERS && strstr(table.fault, "line 3: ") &&
                       strstr(table.fault, cases[i].fault),
                   "text %zu: %s", i, table.fault);
        const dgb_tuning_entry *entry = dgb_tuning_find(&table, "A", DAGBLAS_DOUBLE);
        CHECK((!entry || !entry->is_valid) && has_entry(&table, "B", 12.5e9));
        free(table.entries);
    }
}

static void a_file_cut_short_gives_no_entry(void)
{
    const char whole[] = HEAD "[A]\n" ENTRY;
    for (size_t size = 0; size < strlen(whole); size++) {
        dgb_tuning_table table;
        dgb_tuning_parse((dgb_text){whole, size}, &table);
        CHECK(table.count == 0 || !table.entries[0].is_valid);
        free(table.entries);
    }
}

static void rewriting_keeps_the_other_lines(void)
{
    const dgb_device device = {.name = "A [#2]", .compute_units = 4};
    const struct {
        const char *before, *after;
    } cases[] = {
        {"", HEAD "\n[A [#2]]\n" ENTRY "\n"},
        {"# note", "# note\n" HEAD "\n[A [#2]]\n" ENTRY "\n"},
        {HEAD "[B]\ndgemm X=1", HEAD "[B]\ndgemm X=1\n\n[A [#2]]\n" ENTRY "\n"},
        {HEAD "[A [#2]]\nsgemm X=1\n[B]\n", HEAD "[A [#2]]\nsgemm X=1\n" ENTRY "\n[B]\n"},
        {"dagblas-tuning 1\r\n[a [#2]]\r\ndgemm X=1\r\n# note\r\n",
         "dagblas-tuning 1\r\n[a [#2]]\r\n" ENTRY "\r\n# note\r\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const dgb_tuning_table table = parse(cases[i].before);
        char *text =
            dgb_tuning_rewrite(dgb_text_of(cases[i].before), &table, &device, &packed, 12.5e9);
        CHECK(text);
        CHECK_THAT(strcmp(text, cases[i].after) == 0, "text %zu became:\n%s", i, text);
        free(text);
        free(table.entries);
    }
}

static void each_rule_refuses(void)
{
    const struct {
        const dgb_gemm_variant *variant;
        int64_t parameter[DGB_TUNABLE_PARAMETERS];
        const char *rule;
    } cases[] = {
        {&dgb_gemm_packed, {64, 48, 513, 64, 48, 1}, "from 1 to 512"},
        {&dgb_gemm_packed, {64, 48, 32, 32, 48, 1}, "WM must equal BM"},
        {&dgb_gemm_packed, {64, 64, 32, 64, 64, 1}, "BN of 6"},
        {&dgb_gemm_packed, {64, 48, 32, 64, 48, 2}, "STAGES must be 1"},
        {&dgb_gemm_tiled, {30, 32, 16, 4, 4, 2}, "WM must divide BM"},
        {&dgb_gemm_tiled, {512, 512, 16, 32, 16, 2}, "256 sums"},
        {&dgb_gemm_tiled, {32, 32, 4, 4, 4, 2}, "whole passes"},
        {&dgb_gemm_tiled, {32, 32, 16, 2, 4, 2}, "16 bytes"},
        {&dgb_gemm_tiled, {32, 32, 64, 4, 4, 2}, "must be even"},
        {&dgb_gemm_tiled, {32, 32, 16, 4, 4, 3}, "STAGES must be 2"},
        {&dgb_gemm_mma_half, {32, 32, 64, 8, 16, 3}, "multiples of 16"},
        {&dgb_gemm_mma_half, {64, 64, 16, 32, 32, 3}, "even multiple"},
        {&dgb_gemm_mma_half, {64, 64, 32, 32, 32, 1}, "at least 2"},
        {&dgb_gemm_wgmma_half, {128, 32, 64, 16, 32, 4}, "64, 128, 192 or 256"},
        {&dgb_gemm_wgmma_half, {32, 256, 64, 16, 256, 4}, "multiple of 64"},
        {&dgb_gemm_wgmma_half, {128, 256, 64, 16, 256, 2}, "at least 3"},
        {&dgb_gemm_tma_half, {320, 64, 64, 16, 64, 4}, "at most 256"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        dgb_gemm_config config = {.type = DAGBLAS_HALF, .variant = cases[i].variant};
        memcpy(config.parameter, cases[i].parameter, sizeof cases[i].parameter);
        CHECK_STATUS(dgb_check_rules(&config), DAGBLAS_INVALID_PARAMETERS);
        CHECK_THAT(strstr(dagblas_last_error(), cases[i].rule), "case %zu: %s", i,
                   dagblas_last_error());
    }
}

int main(int argc, char **argv)
{
    const test_case cases[] = {TEST_CASE(the_sample_stays_readable),
                               TEST_CASE(spellings_mean_the_same),
                               TEST_CASE(damage_condemns_the_file),
                               TEST_CASE(a_strange_entry_is_skipped),
                               TEST_CASE(a_file_cut_short_gives_no_entry),
                               TEST_CASE(rewriting_keeps_the_other_lines),
                               TEST_CASE(each_rule_refuses)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
