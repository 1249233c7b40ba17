#include "runtime/base/redirect.h"

#include <sys/mman.h>
#include <unistd.h>

#include "common/machine/elf.h"

typedef struct search {
    const char *library;
    dgb_redirection *redirection;
} search;

static uintptr_t page_of(uintptr_t address)
{
    return address & ~((uintptr_t)sysconf(_SC_PAGESIZE) - 1);
}

/* Calls go through the first table, or the second if the library was built without a PLT. */
static uintptr_t slot_of(const dgb_elf *library, const char *symbol)
{
    static const ElfW(Sxword) tables[][2] = {{DT_JMPREL, DT_PLTRELSZ}, {DT_RELA, DT_RELASZ}};
    if (sizeof(void *) != sizeof(Elf64_Addr) || dgb_elf_value(library, DT_PLTREL) == DT_REL)
        return 0;
    const ElfW(Sym) *symbols = dgb_elf_table(library, DT_SYMTAB);
    const char *names = dgb_elf_table(library, DT_STRTAB);
    for (size_t t = 0; t < sizeof tables / sizeof *tables; t++) {
        const Elf64_Rela *entries = dgb_elf_table(library, tables[t][0]);
        for (size_t i = 0; i < dgb_elf_value(library, tables[t][1]) / sizeof *entries; i++)
            if (strcmp(names + symbols[ELF64_R_SYM(entries[i].r_info)].st_name, symbol) == 0)
                return library->dlpi_addr + entries[i].r_offset;
    }
    return 0;
}

static int find_slot(dgb_elf *library, size_t size, void *arg)
{
    (void)size;
    const search *wanted = arg;
    const char *name = strrchr(library->dlpi_name, '/');
    if (!name || strncmp(name + 1, wanted->library, strlen(wanted->library)) != 0)
        return 0;
    const uintptr_t slot = slot_of(library, wanted->redirection->symbol);
    const ElfW(Phdr) *sealed = dgb_elf_segment(library, PT_GNU_RELRO);
    const uintptr_t start = sealed ? library->dlpi_addr + sealed->p_vaddr : 0;
    wanted->redirection->slot = dgb_pointer_to(slot);
    wanted->redirection->is_read_only =
        sealed && slot >= page_of(start) && slot < page_of(start + sealed->p_memsz);
    return 1;
}

static bool store(const dgb_redirection *redirection, dgb_function *function)
{
    void *page = dgb_pointer_to(page_of((uintptr_t)redirection->slot));
    if (mprotect(page, 1, PROT_READ | PROT_WRITE) != 0)
        return false;
    *redirection->slot = function;
    if (redirection->is_read_only)
        mprotect(page, 1, PROT_READ);
    return true;
}

static bool redirect_one(const char *library, dgb_redirection *redirection)
{
    dl_iterate_phdr(find_slot, &(search){library, redirection});
    if (!redirection->slot)
        return false;
    redirection->original = *redirection->slot;
    if (!store(redirection, redirection->replacement))
        redirection->slot = NULL;
    return redirection->slot != NULL;
}

bool dgb_redirect(const char *library, dgb_redirection *redirections, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!redirections[i].slot && !redirect_one(library, &redirections[i])) {
            dgb_redirect_back(redirections, i);
            return false;
        }
    return true;
}

void dgb_redirect_back(dgb_redirection *redirections, size_t count)
{
    for (dgb_redirection *each = redirections; each < redirections + count; each++) {
        if (each->slot)
            store(each, each->original);
        each->slot = NULL;
    }
}
