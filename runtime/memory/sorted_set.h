/* Things in the order of their keys: a treap whose links lie in the things, so nothing can fail. */
#ifndef DGB_RUNTIME_MEMORY_SORTED_SET_H
#define DGB_RUNTIME_MEMORY_SORTED_SET_H

#include <stddef.h>
#include <stdint.h>

/* Compared part by part. Those that an initialiser leaves out are 0, and none is negative. */
enum { DGB_KEY_PARTS = 6 };
typedef struct dgb_key {
    int64_t part[DGB_KEY_PARTS];
} dgb_key;

typedef struct dgb_membership {
    struct dgb_membership *child[2];
} dgb_membership;

/* Keys differ, and keep their order while their things are in the set. */
typedef struct dgb_sorted_set {
    dgb_key (*key_of)(const void *thing);
    size_t offset; /* of the membership in a thing */
    dgb_membership *root;
} dgb_sorted_set;

void dgb_sorted_insert(dgb_sorted_set *set, void *thing);
void dgb_sorted_remove(dgb_sorted_set *set, void *thing);

/* The first thing whose key is not less than that one, or NULL. */
void *dgb_sorted_first_from(const dgb_sorted_set *set, dgb_key key);

#endif
