#include "compat/blas/scope.h"

#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/machine/host_blas.h"

enum { NONE = -1, SMALLEST_PAGE = 4096 };

typedef struct library {
    dgb_elf elf;
    const char *soname, *file_name;
    int needed_by; /* the first that needs it, if that was loaded before it */
    int next;      /* in the queue of a search */
    bool is_queued;
} library;

typedef struct search {
    uintptr_t caller, global; /* the latter is the next definition in the global scope */
    const char *symbol;
    bool may_guess;
    library *libraries; /* in the order in which they were loaded */
    int count;
    dgb_binding binding;
    char path[PATH_MAX]; /* of the library that has the function */
} search;

/* ---- One library's symbols ---- */

static bool is_definition(const dgb_elf *elf, size_t index, const char *symbol)
{
    const ElfW(Sym) *entry = (const ElfW(Sym) *)dgb_elf_table(elf, DT_SYMTAB) + index;
    return entry->st_shndx != SHN_UNDEF &&
           strcmp((const char *)dgb_elf_table(elf, DT_STRTAB) + entry->st_name, symbol) == 0;
}

static bool is_in_gnu_table(const dgb_elf *elf, const uint32_t *table, const char *symbol)
{
    uint32_t hash = 5381;
    for (const char *letter = symbol; *letter; letter++)
        hash = hash * 33 + (unsigned char)*letter;
    const uint32_t bucket_count = table[0], first_hashed = table[1], filter_words = table[2];
    const uint32_t *buckets = table + 4 + filter_words * (sizeof(ElfW(Addr)) / sizeof *table);
    const uint32_t *hashes = buckets + bucket_count; /* an odd one ends its bucket */
    for (uint32_t i = bucket_count ? buckets[hash % bucket_count] : 0; i != 0;
         i = hashes[i - first_hashed] & 1 ? 0 : i + 1)
        if (is_definition(elf, i, symbol))
            return true;
    return false;
}

/* dlsym would answer for all that the library needs as well, and could not skip the drop-in. */
static bool offers(const library *candidate, const char *symbol)
{
    const dgb_elf *elf = &candidate->elf;
    if (dgb_is_drop_in_name(candidate->soname))
        return false;
    const uint32_t *gnu_table = dgb_elf_table(elf, DT_GNU_HASH);
    if (gnu_table)
        return is_in_gnu_table(elf, gnu_table, symbol);
    const Elf_Symndx *old_table = dgb_elf_table(elf, DT_HASH);
    for (size_t i = 0; old_table && i < old_table[1]; i++)
        if (is_definition(elf, i, symbol))
            return true;
    return false;
}

/* ---- Which library needs which ---- */

static const char *name_in(const library *user, const ElfW(Dyn) * need)
{
    return (const char *)dgb_elf_table(&user->elf, DT_STRTAB) + need->d_un.d_val;
}

static const ElfW(Dyn) * next_need(const library *user, const ElfW(Dyn) * previous)
{
    return dgb_elf_next(&user->elf, DT_NEEDED, previous);
}

static const char *last_part(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static int library_named(const search *s, const char *name)
{
    name = last_part(name);
    for (int i = 0; i < s->count; i++)
        if (!strcmp(s->libraries[i].soname, name) || !strcmp(s->libraries[i].file_name, name))
            return i;
    return NONE;
}

static int library_at(const search *s, uintptr_t address)
{
    for (int i = 0; i < s->count; i++)
        if (dgb_elf_holds(&s->libraries[i].elf, address))
            return i;
    return NONE;
}

static void note_who_needs_whom(search *s)
{
    for (int i = 0; i < s->count; i++)
        for (const ElfW(Dyn) *need = NULL; (need = next_need(&s->libraries[i], need));) {
            const int needed = library_named(s, name_in(&s->libraries[i], need));
            if (needed > i && s->libraries[needed].needed_by == NONE)
                s->libraries[needed].needed_by = i;
        }
}

static bool links_drop_in(const library *user)
{
    for (const ElfW(Dyn) *need = NULL; (need = next_need(user, need));)
        if (dgb_is_drop_in_name(last_part(name_in(user, need))))
            return true;
    return dgb_elf_holds(&user->elf, (uintptr_t)dgb_bind);
}

/* ---- The search ---- */

/* Leaves every library of the scope queued, unless it finds the symbol. */
static int find_in_scope_of(search *s, int caller)
{
    library *all = s->libraries;
    int root = caller;
    while (all[root].needed_by != NONE)
        root = all[root].needed_by;
    all[root].is_queued = true;
    for (int at = root, last = root; at != NONE; at = all[at].next) {
        if (offers(&all[at], s->symbol))
            return at;
        for (const ElfW(Dyn) *need = NULL; (need = next_need(&all[at], need));) {
            const int needed = library_named(s, name_in(&all[at], need));
            if (needed != NONE && !all[needed].is_queued) {
                all[needed].is_queued = true;
                last = all[last].next = needed;
            }
        }
    }
    return NONE;
}

/* No guess is made for a caller whose BLAS is the drop-in, under whatever name. */
static int guess(const search *s)
{
    const int us = library_at(s, (uintptr_t)dgb_bind);
    for (int i = 0; i < s->count && !s->libraries[us].is_queued; i++)
        if (s->libraries[i].needed_by != NONE && offers(&s->libraries[i], s->symbol))
            return i;
    return NONE;
}

static int choose(search *s)
{
    note_who_needs_whom(s);
    const int caller = library_at(s, s->caller), global = library_at(s, s->global);
    int local = NONE;
    if (caller != NONE) {
        s->binding.callers = dgb_elf_span_of(&s->libraries[caller].elf);
        s->binding.links_drop_in = links_drop_in(&s->libraries[caller]);
        local = find_in_scope_of(s, caller);
    }
    /* A library that joined the global scope later did not change what was bound by then. */
    const bool was_bound = local != NONE && local < global && caller < global;
    if (global != NONE && !was_bound && !dgb_is_drop_in_name(s->libraries[global].soname))
        return global;
    return local == NONE && s->may_guess ? guess(s) : local;
}

static int list_library(dgb_elf *elf, size_t size, void *arg)
{
    (void)size;
    search *s = arg;
    if (s->libraries)
        s->libraries[s->count] =
            (library){*elf, dgb_elf_soname(elf), last_part(elf->dlpi_name), NONE, NONE, false};
    s->count++;
    return 0;
}

/* It runs as a callback, so that no library comes or goes meanwhile. */
static int search_all(dgb_elf *first, size_t size, void *arg)
{
    (void)first, (void)size;
    search *s = arg;
    dl_iterate_phdr(list_library, s);
    s->libraries = calloc((size_t)s->count, sizeof *s->libraries);
    if (!s->libraries)
        return 1;
    s->count = 0;
    dl_iterate_phdr(list_library, s);
    const int chosen = choose(s);
    if (chosen != NONE)
        snprintf(s->path, sizeof s->path, "%s", s->libraries[chosen].elf.dlpi_name);
    free(s->libraries);
    return 1;
}

/* ---- Forks. A child that inherited the lock of dl_iterate_phdr would hang on it. ---- */

static pthread_mutex_t searching = PTHREAD_MUTEX_INITIALIZER;

static void lock(void)
{
    pthread_mutex_lock(&searching);
}

static void unlock(void)
{
    pthread_mutex_unlock(&searching);
}

static void watch_for_forks(void)
{
    pthread_atfork(lock, unlock, unlock);
}

static dgb_binding bind(const void *caller, const char *symbol, bool may_guess)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, watch_for_forks);
    search s = {.caller = (uintptr_t)caller,
                .global = (uintptr_t)dlsym(RTLD_NEXT, symbol),
                .symbol = symbol,
                .may_guess = may_guess};
    s.binding.callers = (dgb_elf_span){s.caller / SMALLEST_PAGE * SMALLEST_PAGE, SMALLEST_PAGE};
    lock();
    dl_iterate_phdr(search_all, &s);
    unlock();
    if (s.path[0])
        s.binding.library = dlopen(s.path, RTLD_LAZY | RTLD_NOLOAD);
    if (s.binding.library)
        s.binding.function = dgb_function_of(s.binding.library, symbol);
    dlerror(); /* the program has not failed at anything */
    return s.binding;
}

dgb_binding dgb_bind(const void *caller, const char *symbol)
{
    return bind(caller, symbol, false);
}

dgb_binding dgb_bind_or_guess(const void *caller, const char *symbol)
{
    return bind(caller, symbol, true);
}
