/* The values of environment variables, as people type them: in any case, with blanks or a carriage
 * return around them, and in the quotes that a file of variables leaves on. Every library reads its
 * variables through here. Nothing here sets the last error, which the drop-in does not have. */
#ifndef DGB_COMMON_VARIABLES_H
#define DGB_COMMON_VARIABLES_H

#include <stdint.h>

#include "common/text.h"

/* Empty if the variable is not set, or the program runs with another user's rights. */
dgb_text dgb_variable(const char *name);

/* Without the blanks and quotes around it. */
dgb_text dgb_bare_value(dgb_text typed);

/* Each of the following returns false for a value that is none of its kind. */

/* 1, true, yes or on, and their opposites. An empty value is off. */
bool dgb_parse_switch(dgb_text value, bool *is_on);

/* A whole number from 0 up, such as 4096 or 4k. */
bool dgb_parse_count(dgb_text value, int64_t *count);

/* A size such as 8G, 1.5 GiB or 512mb; all units are powers of 1024. Without one it is a whole
 * number of mebibytes. */
bool dgb_parse_memory(dgb_text value, int64_t *bytes);

/* A path, with a leading ~ or ~user replaced as a shell would. False if it does not fit, or there
 * is no such home folder. */
bool dgb_parse_path(dgb_text value, char *path, size_t size);

#endif
