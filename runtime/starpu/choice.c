#include "runtime/starpu/choice.h"

#include "runtime/base/log.h"
#include "runtime/base/topology.h"
#include "runtime/starpu/seats.h"

static uint64_t ceded, reclaimed;

uint64_t dgb_ceded_gpus(void)
{
    return ceded;
}

void dgb_reclaim_gpus(uint64_t numbers)
{
    reclaimed |= numbers;
}

static uint64_t bit_of(int number)
{
    return (uint64_t)1 << number;
}

static bool is_listed(const dgb_inventory *inventory, int number)
{
    const dgb_found_device *device = &inventory->devices[number];
    return !device->is_left_out &&
           dgb_list_has_device(&dgb_settings.workers, number, device->is_gpu);
}

static bool is_named(int number)
{
    return ((dgb_settings.workers.numbers | reclaimed) & bit_of(number)) != 0;
}

/* ---- One card with two drivers ---- */

/* Two devices of one driver are two, even at one address: they are parts of a partitioned card. A
 * driver that is installed twice does serve twice under an explicit list, which is how one GPU can
 * stand in for two. */
static bool are_twins(const dgb_found_device *a, const dgb_found_device *b)
{
    if (a->id == b->id)
        return !dgb_settings.names_workers;
    return a->platform != b->platform && dgb_is_same_card(&a->card, &b->card);
}

static int merit_of(const dgb_inventory *inventory, int number)
{
    const dgb_found_device *device = &inventory->devices[number];
    return 4 * is_named(number) + 2 * device->has_doubles + device->has_vendors_driver;
}

static void leave_out_twins(dgb_inventory *inventory)
{
    for (int worse = inventory->count - 1; worse >= 0; worse--)
        for (int better = 0; better < inventory->count && !is_named(worse); better++) {
            const int lead = merit_of(inventory, better) - merit_of(inventory, worse);
            if ((lead > 0 || (lead == 0 && better < worse)) && is_listed(inventory, worse) &&
                is_listed(inventory, better) &&
                are_twins(&inventory->devices[better], &inventory->devices[worse]) &&
                dgb_device_opens(inventory, better)) {
                dgb_leave_out(inventory, worse, "it is the same card as opencl:%d", better);
                ceded |= bit_of(worse);
            }
        }
}

/* ---- Ranks ---- */

typedef struct gpu_list {
    int count, numbers[DGB_MOST_DEVICE_NUMBERS];
} gpu_list;

/* A rank with the integrated GPU would hold up those with a card. */
static gpu_list gpus_to_share(const dgb_inventory *inventory)
{
    gpu_list cards = {0}, integrated = {0};
    for (int i = 0; i < inventory->count; i++) {
        gpu_list *list = inventory->devices[i].card.shares_host_memory ? &integrated : &cards;
        if (is_listed(inventory, i))
            list->numbers[list->count++] = i;
    }
    return cards.count > 0 ? cards : integrated;
}

/* The nearest first, and among equals in turn from that one on. */
static gpu_list by_nearness(const dgb_inventory *inventory, const gpu_list *gpus, int first)
{
    gpu_list sorted = {0};
    int nearness[DGB_MOST_DEVICE_NUMBERS];
    for (; sorted.count < gpus->count; sorted.count++) {
        const int number = gpus->numbers[(first + sorted.count) % gpus->count];
        const int mine = dgb_nearness_of(&inventory->devices[number].card);
        int place = sorted.count;
        for (; place > 0 && nearness[place - 1] < mine; place--) {
            nearness[place] = nearness[place - 1];
            sorted.numbers[place] = sorted.numbers[place - 1];
        }
        nearness[place] = mine;
        sorted.numbers[place] = number;
    }
    return sorted;
}

static bool are_all_beside_the_same_cores(const dgb_inventory *inventory, const gpu_list *gpus)
{
    const cpu_set_t first = dgb_cores_beside(&inventory->devices[gpus->numbers[0]].card);
    for (int i = 1; i < gpus->count; i++) {
        const cpu_set_t cores = dgb_cores_beside(&inventory->devices[gpus->numbers[i]].card);
        if (!CPU_EQUAL(&cores, &first))
            return false;
    }
    return true;
}

/* Where nearness is the same for all, the ranks' numbers alone keep them apart. Otherwise a rank
 * cannot know what the others prefer, so a GPU has seats: first its even share, and then one more
 * at a time. */
static uint64_t take_gpus(dgb_inventory *inventory, const gpu_list *preferred, int wanted,
                          int even_share)
{
    const bool needs_seats = !are_all_beside_the_same_cores(inventory, preferred);
    uint64_t taken = 0;
    for (int seats = even_share; seats <= DGB_MOST_SEATS + 1; seats++)
        for (int i = 0; i < preferred->count && wanted > 0; i++) {
            const int number = preferred->numbers[i];
            const dgb_card *card = &inventory->devices[number].card;
            if ((taken & bit_of(number)) || inventory->devices[number].is_left_out ||
                (needs_seats && !dgb_take_seat(&card->address, seats)) ||
                !dgb_device_opens(inventory, number))
                continue;
            taken |= bit_of(number);
            wanted--;
        }
    return taken;
}

static dgb_choice share_with_other_ranks(dgb_inventory *inventory, const gpu_list *gpus)
{
    const dgb_launch *launch = &dgb_settings.launch;
    const int64_t rank = launch->local_rank;
    const int64_t ranks =
        launch->local_ranks > 0 ? launch->local_ranks : dgb_max(rank + 1, gpus->count);
    /* A launcher may show each rank only some of the node's GPUs. */
    const int64_t all = dgb_max(gpus->count, launch->local_gpus);
    const int64_t first = ranks < all ? rank * all / ranks : rank;
    const int64_t wanted = ranks < all ? (rank + 1) * all / ranks - first : 1;

    const gpu_list preferred = by_nearness(inventory, gpus, (int)(first % gpus->count));
    const int even_share = (int)dgb_min(dgb_max(ranks / all, 1), DGB_MOST_SEATS);
    const dgb_choice choice = {take_gpus(inventory, &preferred, (int)wanted, even_share),
                               (int)dgb_ceil_div(ranks, all)};
    for (int i = 0; i < inventory->count; i++)
        if (choice.devices & bit_of(i))
            dgb_log("rank %d of %d on this node takes opencl:%d, and 1/%d of its memory", (int)rank,
                    (int)ranks, i, choice.ranks_per_gpu);
    return choice;
}

dgb_choice dgb_choose_devices(dgb_inventory *inventory)
{
    ceded = 0;
    leave_out_twins(inventory);
    const gpu_list gpus = gpus_to_share(inventory);
    const bool shares =
        !dgb_settings.names_workers && dgb_settings.launch.local_ranks != 1 && gpus.count > 0;
    dgb_choice choice =
        shares ? share_with_other_ranks(inventory, &gpus) : (dgb_choice){.ranks_per_gpu = 1};
    for (int i = 0; i < inventory->count; i++) {
        if (!is_listed(inventory, i) || (choice.devices & bit_of(i)))
            continue;
        if (shares && !is_named(i))
            ceded |= bit_of(i);
        else if (dgb_device_opens(inventory, i))
            choice.devices |= bit_of(i);
    }
    return choice;
}
