/* The temporary folder of one run. It holds the tally, and links to our libraries under the names
 * by which programs open others. So no such name is ever installed. */
#ifndef DGB_TOOLS_RUN_FOLDER_H
#define DGB_TOOLS_RUN_FOLDER_H

#include <limits.h>
#include <stdbool.h>

#include "common/machine/tally.h"

typedef struct run_folder {
    char path[PATH_MAX];
    int descriptor;
    const dgb_tally *tally;
} run_folder;

/* Also sets the variables that lead a command to the drop-in and to the folder. Complains if it
 * fails. */
bool run_folder_open(run_folder *folder, bool replaces_libraries);

/* The tally stays readable. */
void run_folder_remove(const run_folder *folder);

#endif
