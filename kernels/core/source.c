#include "kernels/core/source.h"

#include "common/message.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_INCLUDED_FILES = 32 };

typedef struct assembly {
    FILE *out;
    const dgb_embedded_file *included[MAX_INCLUDED_FILES];
    int count;
} assembly;

static const dgb_embedded_file *find_file(const char *name, size_t length)
{
    for (const dgb_embedded_file *file = dgb_embedded_files; file->name; file++) {
        if (strlen(file->name) == length && memcmp(file->name, name, length) == 0)
            return file;
    }
    return NULL;
}

static bool is_included(const assembly *whole, const dgb_embedded_file *file)
{
    for (int i = 0; i < whole->count; i++) {
        if (whole->included[i] == file)
            return true;
    }
    return false;
}

/* The #line directives make a compiler's log name our files. */
static dagblas_status append_file(assembly *whole, const char *name, size_t name_length)
{
    static const char directive[] = "#include \"";
    const dgb_embedded_file *file = find_file(name, name_length);
    if (!file || whole->count == MAX_INCLUDED_FILES)
        return DGB_FAIL(DAGBLAS_BUILD_FAILED, "the OpenCL source %.*s cannot be included",
                        (int)name_length, name);
    if (is_included(whole, file))
        return DAGBLAS_SUCCESS;
    whole->included[whole->count++] = file;

    (void)fprintf(whole->out, "#line 1 \"%s\"\n", file->name);
    const char *line = file->text;
    for (int number = 1; *line; number++) {
        const size_t length = strcspn(line, "\n");
        if (strncmp(line, directive, strlen(directive)) == 0) {
            const char *included = line + strlen(directive);
            DGB_TRY(append_file(whole, included, strcspn(included, "\"\n")));
            (void)fprintf(whole->out, "#line %d \"%s\"\n", number + 1, file->name);
        } else {
            (void)fprintf(whole->out, "%.*s\n", (int)length, line);
        }
        line += length + (line[length] == '\n');
    }
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_source_assemble(const char *file, char **text)
{
    static const char prelude[] = "core/prelude.cl";
    size_t size = 0;
    *text = NULL;
    assembly whole = {.out = open_memstream(text, &size)};
    if (!whole.out)
        return DGB_FAIL_NO_MEMORY();

    dagblas_status status = append_file(&whole, prelude, strlen(prelude));
    if (status == DAGBLAS_SUCCESS)
        status = append_file(&whole, file, strlen(file));
    const bool is_whole = !ferror(whole.out);
    if (fclose(whole.out) != 0 || !is_whole || !*text)
        status = DGB_FAIL_NO_MEMORY();
    if (status != DAGBLAS_SUCCESS) {
        free(*text);
        *text = NULL;
    }
    return status;
}
