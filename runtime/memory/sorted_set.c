#include "runtime/memory/sorted_set.h"

#include <stdbool.h>

enum { LEFT, RIGHT };

static dgb_membership *membership_of(const dgb_sorted_set *set, void *thing)
{
    return (dgb_membership *)((char *)thing + set->offset);
}

static void *thing_of(const dgb_sorted_set *set, dgb_membership *member)
{
    return (char *)member - set->offset;
}

/* SplitMix64's finaliser of the address, which looks random. */
static uint64_t weight_of(const dgb_membership *member)
{
    uint64_t bits = (uintptr_t)member;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

static bool outweighs(const dgb_membership *a, const dgb_membership *b)
{
    return weight_of(a) > weight_of(b);
}

/* The side of the member on which the key lies; its own counts as left. */
static int side_of(const dgb_sorted_set *set, dgb_membership *member, const dgb_key *key)
{
    const dgb_key own = set->key_of(thing_of(set, member));
    for (int i = 0; i < DGB_KEY_PARTS; i++)
        if (key->part[i] != own.part[i])
            return key->part[i] < own.part[i] ? LEFT : RIGHT;
    return LEFT;
}

void dgb_sorted_insert(dgb_sorted_set *set, void *thing)
{
    const dgb_key key = set->key_of(thing);
    dgb_membership *member = membership_of(set, thing), **link = &set->root;
    while (*link && outweighs(*link, member))
        link = &(*link)->child[side_of(set, *link, &key)];

    /* It takes the place of a subtree, which is dealt out to its two sides. */
    dgb_membership **ends[2] = {&member->child[LEFT], &member->child[RIGHT]};
    for (dgb_membership *rest = *link; rest;) {
        const int side = side_of(set, rest, &key);
        *ends[!side] = rest;
        ends[!side] = &rest->child[side];
        rest = rest->child[side];
    }
    *ends[LEFT] = *ends[RIGHT] = NULL;
    *link = member;
}

void dgb_sorted_remove(dgb_sorted_set *set, void *thing)
{
    const dgb_key key = set->key_of(thing);
    dgb_membership *member = membership_of(set, thing), **link = &set->root;
    while (*link != member)
        link = &(*link)->child[side_of(set, *link, &key)];

    dgb_membership **halves = member->child;
    while (halves[LEFT] && halves[RIGHT]) {
        const int side = outweighs(halves[RIGHT], halves[LEFT]);
        *link = halves[side];
        link = &halves[side]->child[!side];
        halves[side] = *link;
    }
    *link = halves[LEFT] ? halves[LEFT] : halves[RIGHT];
}

void *dgb_sorted_first_from(const dgb_sorted_set *set, dgb_key key)
{
    void *first = NULL;
    for (dgb_membership *member = set->root; member;) {
        const int side = side_of(set, member, &key);
        if (side == LEFT)
            first = thing_of(set, member);
        member = member->child[side];
    }
    return first;
}
