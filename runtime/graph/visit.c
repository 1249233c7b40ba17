#include "runtime/graph/visit.h"

#include <stdlib.h>

void dgb_cancel_visit(dgb_access *access)
{
    if (access->visit)
        free(access->visit->patch.moves);
    free(access->visit);
    access->visit = NULL;
}
