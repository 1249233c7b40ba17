/* Finding and making the places where the library keeps files. */
#ifndef DGB_KERNELS_CORE_FOLDER_H
#define DGB_KERNELS_CORE_FOLDER_H

#include <stdbool.h>
#include <stddef.h>

/* An environment variable, and what follows its value. */
typedef struct dgb_file_place {
    const char *variable, *below;
} dgb_file_place;

/* The first place whose variable is set. False if there is none, or it does not fit. The list ends
 * with a NULL variable. */
bool dgb_find_place(const dgb_file_place *places, char *path, size_t size);

/* With its parents, for this user alone. A failure shows when the folder is opened. */
void dgb_create_folder(char *path);

#endif
