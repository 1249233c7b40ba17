/* A gateway is a table of functions through which one of our libraries uses another. Internal
 * structures cross it, so both must come from one build. The table's first member is always its
 * version: a hash of the headers that cross, which the build makes (cmake/GatewayVersion.cmake).
 *
 * The tables of dagblas 0.1 have no version. They stay, under their own symbols and with their
 * layouts frozen, to refuse a library of that release and to carry the message of any refusal. */
#ifndef DGB_COMMON_GATEWAY_H
#define DGB_COMMON_GATEWAY_H

#include "dagblas/status.h"

/* Whether the table that `get_table` returns has this version. The function is NULL if the library
 * lacks it. Sets the message if not. */
dagblas_status dgb_check_gateway(const char *user, const char *version, const char *provider,
                                 const void *(*get_table)(void));

/* Sets the message. A version is NULL for a library that has none. */
dagblas_status dgb_refuse_builds(const char *user, const char *user_version, const char *provider,
                                 const char *provider_version);

#endif
