#include "incline-spacing.h"

/* Neighbours that touch, and so move as one. */
typedef struct {
  double sum, weight; /* of where each wants the whole line to start */
  guint count;
} Pool;

/* Pools adjacent violators. */
void incline_space_out(InclineSlot *slots, guint n_slots, double gap, double low, double high) {
  g_autofree Pool *pools = g_new(Pool, n_slots + 1);
  guint n_pools = 0;
  double offset = 0;
  for (guint i = 0; i < n_slots; i++) {
    double weight = slots[i].stiffness > 0 ? slots[i].stiffness : 1;
    Pool pool = {weight * (slots[i].centre - slots[i].width / 2 - offset), weight, 1};
    while (n_pools > 0 && pools[n_pools - 1].sum / pools[n_pools - 1].weight > pool.sum / pool.weight) {
      n_pools--;
      pool = (Pool){pool.sum + pools[n_pools].sum, pool.weight + pools[n_pools].weight,
                    pool.count + pools[n_pools].count};
    }
    pools[n_pools++] = pool;
    offset += slots[i].width + gap;
  }
  double last_start = high - (offset - gap);
  offset = 0;
  for (guint p = 0, i = 0; p < n_pools; p++)
    for (guint k = 0; k < pools[p].count; k++, i++) {
      slots[i].centre =
          MAX(MIN(pools[p].sum / pools[p].weight, last_start), low) + offset + slots[i].width / 2;
      offset += slots[i].width + gap;
    }
}
