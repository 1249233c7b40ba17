#include "kernels/core/folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool dgb_find_place(const dgb_file_place *places, char *path, size_t size)
{
    for (const dgb_file_place *place = places; place->variable; place++) {
        const char *start = secure_getenv(place->variable);
        if (start && *start)
            return (size_t)snprintf(path, size, "%s%s", start, place->below) < size;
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
