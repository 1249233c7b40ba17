#include "kernels/core/folder.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "common/variables.h"

bool dgb_find_place(const dgb_file_place *places, char *path, size_t size)
{
    for (const dgb_file_place *place = places; place->variable; place++) {
        const dgb_text start = dgb_variable(place->variable);
        if (start.size == 0)
            continue;
        if (!dgb_parse_path(start, path, size))
            return false;
        const size_t used = strlen(path);
        return (size_t)snprintf(path + used, size - used, "%s", place->below) < size - used;
    }
    return false;
}

void dgb_create_folder(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        (void)mkdir(path, S_IRWXU);
        *slash = '/';
    }
    (void)mkdir(path, S_IRWXU);
}
