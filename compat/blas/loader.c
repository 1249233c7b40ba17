#include "compat/blas/loader.h"

#include <link.h>
#include <stdint.h>
#include <unwind.h>

typedef struct search {
    uintptr_t start, end; /* of the loader in memory */
    bool is_found;
} search;

static _Unwind_Reason_Code look_at_frame(struct _Unwind_Context *frame, void *arg)
{
    search *s = arg;
    const uintptr_t address = _Unwind_GetIP(frame);
    s->is_found = address >= s->start && address < s->end;
    return s->is_found ? _URC_NORMAL_STOP : _URC_NO_REASON;
}

bool dgb_is_called_by_loader(void)
{
    search s = {.start = _r_debug.r_ldbase};
    const ElfW(Ehdr) *header = (const void *)s.start; /* NOLINT(performance-no-int-to-ptr) */
    const ElfW(Phdr) *segments = (const void *)((const char *)header + header->e_phoff);
    for (int i = 0; i < header->e_phnum; i++)
        if (segments[i].p_type == PT_LOAD) /* they are in the order of their addresses */
            s.end = s.start + segments[i].p_vaddr + segments[i].p_memsz;
    _Unwind_Backtrace(look_at_frame, &s);
    return s.is_found;
}
