/* What the loaded program and libraries say about themselves, as dl_iterate_phdr shows them. */
#ifndef DGB_COMMON_MACHINE_ELF_H
#define DGB_COMMON_MACHINE_ELF_H

#include <link.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct dl_phdr_info dgb_elf;

static inline void *dgb_pointer_to(uintptr_t address)
{
    return (void *)address; /* NOLINT(performance-no-int-to-ptr): ELF has addresses as numbers */
}

/* ---- Its place in memory ---- */

static inline const ElfW(Phdr) * dgb_elf_segment(const dgb_elf *library, ElfW(Word) type)
{
    for (int i = 0; i < library->dlpi_phnum; i++)
        if (library->dlpi_phdr[i].p_type == type)
            return &library->dlpi_phdr[i];
    return NULL;
}

typedef struct dgb_elf_span {
    uintptr_t start, size;
} dgb_elf_span;

/* The loaded segments are in the order of their addresses. */
static inline dgb_elf_span dgb_elf_span_of(const dgb_elf *library)
{
    const ElfW(Phdr) *first = dgb_elf_segment(library, PT_LOAD);
    dgb_elf_span span = {library->dlpi_addr + (first ? first->p_vaddr : 0), 0};
    for (const ElfW(Phdr) *each = first; each && each < library->dlpi_phdr + library->dlpi_phnum;
         each++)
        if (each->p_type == PT_LOAD)
            span.size = each->p_vaddr + each->p_memsz - first->p_vaddr;
    return span;
}

static inline bool dgb_elf_holds(const dgb_elf *library, uintptr_t address)
{
    const dgb_elf_span span = dgb_elf_span_of(library);
    return address - span.start < span.size;
}

/* The address that is sought comes in the place of the answer's. */
static inline int dgb_elf_take_if_it_holds(dgb_elf *library, size_t size, void *answer)
{
    (void)size;
    if (!dgb_elf_holds(library, ((dgb_elf *)answer)->dlpi_addr))
        return 0;
    *(dgb_elf *)answer = *library;
    return 1;
}

/* False if no library holds the address. The answer is good for as long as that stays loaded. */
static inline bool dgb_elf_at(uintptr_t address, dgb_elf *library)
{
    *library = (dgb_elf){.dlpi_addr = address};
    return dl_iterate_phdr(dgb_elf_take_if_it_holds, library) != 0;
}

/* ---- Its dynamic section ---- */

/* The first entry with the tag after `previous`, which is NULL at first; or NULL. */
static inline const ElfW(Dyn) *
    dgb_elf_next(const dgb_elf *library, ElfW(Sxword) tag, const ElfW(Dyn) * previous)
{
    const ElfW(Phdr) *dynamic = previous ? NULL : dgb_elf_segment(library, PT_DYNAMIC);
    if (!previous && !dynamic)
        return NULL;
    const ElfW(Dyn) *entry =
        previous ? previous + 1 : dgb_pointer_to(library->dlpi_addr + dynamic->p_vaddr);
    while (entry->d_tag != tag && entry->d_tag != DT_NULL)
        entry++;
    return entry->d_tag == tag ? entry : NULL;
}

/* 0 if it has none. */
static inline uintptr_t dgb_elf_value(const dgb_elf *library, ElfW(Sxword) tag)
{
    const ElfW(Dyn) *entry = dgb_elf_next(library, tag, NULL);
    return entry ? entry->d_un.d_val : 0;
}

/* NULL if it has none. On most processors, the dynamic linker has added the base already. */
static inline const void *dgb_elf_table(const dgb_elf *library, ElfW(Sxword) tag)
{
    const uintptr_t address = dgb_elf_value(library, tag);
    const bool is_offset = address != 0 && address < library->dlpi_addr;
    return dgb_pointer_to(is_offset ? library->dlpi_addr + address : address);
}

/* The name that the library has given itself, or an empty one. */
static inline const char *dgb_elf_soname(const dgb_elf *library)
{
    const uintptr_t name = dgb_elf_value(library, DT_SONAME);
    return name ? (const char *)dgb_elf_table(library, DT_STRTAB) + name : "";
}

#endif
