#include "runtime/placement/partition.h"

#include "runtime/algorithms/cuts.h"

/* Marks a tile that has its team, but not yet its worker. */
enum { TEAM = 128 };

/* The workers with a share, in teams: the columns of the grid of workers. */
typedef struct teams {
    int workers[DGB_MOST_WORKERS];
    int worker_count, count;
} teams;

static int first_member(const teams *all, int team)
{
    return team * all->worker_count / all->count;
}

/* Each team needs every row of inputs, and each of its members the team's columns. */
static int cheapest_team_count(const dgb_partition *partition, int workers)
{
    int best = 1;
    double least = 0;
    for (int count = 1; count <= workers; count++) {
        const double panels =
            (double)(count * partition->rows) + (double)(workers * partition->cols) / count;
        const double cost = panels * (workers % count ? 1.1 : 1); /* ragged teams split panels */
        if (count == 1 || cost < least) {
            best = count;
            least = cost;
        }
    }
    return best;
}

/* The nth of the indices below count, in the order 0, p, 2p, ..., 1, p + 1, ... */
static int64_t cyclic(int64_t nth, int64_t count, int64_t period)
{
    const int64_t shorter = count / period, in_longer = count % period * (shorter + 1);
    if (nth < in_longer)
        return nth / (shorter + 1) + nth % (shorter + 1) * period;
    return count % period + (nth - in_longer) / shorter + (nth - in_longer) % shorter * period;
}

static void give_columns_to_teams(const dgb_partition *partition, const teams *all,
                                  int64_t grid_rows, uint8_t *owners)
{
    int team = -1;
    int64_t left = 0;
    for (int64_t c = 0; c < partition->cols; c++)
        for (int64_t r = 0; r < partition->rows; r++) {
            const int64_t i = cyclic(r, partition->rows, grid_rows);
            const int64_t j = cyclic(c, partition->cols, all->count);
            owners[i + j * partition->rows] = DGB_CPU;
            if (!dgb_part_has_tile(partition->part, i, j))
                continue;
            if (left == 0)
                for (int w = first_member(all, ++team); w < first_member(all, team + 1); w++)
                    left += partition->quotas[all->workers[w]];
            owners[i + j * partition->rows] = (uint8_t)(TEAM + team);
            left--;
        }
}

static void give_rows_to_members(const dgb_partition *partition, const teams *all, int team,
                                 int64_t grid_rows, uint8_t *owners)
{
    int member = first_member(all, team) - 1;
    int64_t left = 0;
    for (int64_t r = 0; r < partition->rows; r++)
        for (int64_t j = 0; j < partition->cols; j++) {
            uint8_t *owner = &owners[cyclic(r, partition->rows, grid_rows) + j * partition->rows];
            if (*owner != TEAM + team)
                continue;
            if (left == 0)
                left = partition->quotas[all->workers[++member]];
            *owner = (uint8_t)all->workers[member];
            left--;
        }
}

void dgb_partition_tiles(const dgb_partition *partition, uint8_t *owners, int64_t *grid_rows,
                         int64_t *grid_cols)
{
    teams all = {0};
    for (int i = 0; i < DGB_MOST_WORKERS; i++)
        if (partition->quotas[i] > 0)
            all.workers[all.worker_count++] = i;
    all.count = cheapest_team_count(partition, all.worker_count);
    *grid_cols = all.count;
    *grid_rows = dgb_max(dgb_ceil_div(all.worker_count, all.count), 1);
    give_columns_to_teams(partition, &all, *grid_rows, owners);
    for (int team = 0; team < all.count; team++)
        give_rows_to_members(partition, &all, team, *grid_rows, owners);
}
