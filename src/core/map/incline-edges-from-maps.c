/* Probable arrows from the other maps that a map came with. Doxygen draws every include between two boxes, so
 * what is certain in one map is drawn in each other that has both files, unless that is of another version.
 */
#include "incline-deduction.h"
#include "incline-edge-sources.h"
#include "incline-map-set.h"
#include "incline-matching.h"

typedef struct {
  InclineMap *map;
  const InclineGraph *plain; /* the same map as its set has read it */
  const InclineDeduction *deduction;
} Borrower;

/* What the includer's own file or page says comes first, and the map's order and rows have a veto. */
static gboolean may_borrow(const Borrower *self, guint from, guint to) {
  const InclineMap *map = self->map;
  return from < incline_map_count(map) && to < incline_map_count(map) &&
         (!map->links || map->links[from] == INCLINE_LINKS_OPEN) &&
         incline_deduction_allows(self->deduction, from, to);
}

static void borrow(const Borrower *self, const InclineGraph *lender, GHashTable *borrowed) {
  InclineMatching matching = incline_matching_new(lender, self->plain);
  const guint *box_of = matching.twins[INCLINE_OLD];
  for (guint e = 0; e < lender->n_edges; e++) {
    const InclineEdge *edge = &lender->edges[e];
    InclineEdge arrow = {.from = box_of[edge->from], .to = box_of[edge->to], .evidence = INCLINE_PROBABLE};
    if (!incline_edge_is_certain(edge) || !may_borrow(self, arrow.from, arrow.to))
      continue;
    gint64 pair = (gint64)arrow.from * incline_map_count(self->map) + arrow.to;
    if (g_hash_table_contains(borrowed, &pair))
      continue;
    g_hash_table_add(borrowed, g_memdup2(&pair, sizeof pair));
    incline_map_add_arrow(self->map, arrow);
  }
  incline_matching_clear(&matching);
}

static gboolean may_lend(const InclineGraph *lender, const InclineGraph *borrower) {
  /* Another map of the same root is a copy or of another version, whose differences must stay visible. */
  gboolean is_same_graph = lender == borrower || (lender->kind == borrower->kind && lender->root_name &&
                                                  g_strcmp0(lender->root_name, borrower->root_name) == 0);
  /* A map whose direction is only assumed may have all its arrows the wrong way round. */
  return !is_same_graph && incline_kind_is_include_map(lender->kind) &&
         lender->direction != INCLINE_DIRECTION_ASSUMED;
}

gboolean incline_edges_from_other_maps(InclineMap *map, const InclineSurroundings *around) {
  const InclineMapSet *set = around->options->shortcuts.map_set;
  guint own = set ? incline_map_set_find(set, map->draft->file) : INCLINE_NONE;
  if (own == INCLINE_NONE || !incline_map_is_about_files(map) || map->has_all_candidates)
    return FALSE;
  g_autoptr(InclineDeduction) deduction = incline_deduction_new(map);
  Borrower self = {map, incline_map_set_get(set, own), deduction};
  g_autoptr(GHashTable) borrowed = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  for (guint i = 0; deduction && i < set->maps->len; i++) {
    const InclineGraph *lender = incline_map_set_get(set, i);
    if (may_lend(lender, self.plain))
      borrow(&self, lender, borrowed);
  }
  return g_hash_table_size(borrowed) > 0;
}
