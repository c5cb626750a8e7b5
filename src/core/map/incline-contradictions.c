#include "incline-contradictions.h"

/* The end of an arrow that lies farther from the root. */
static guint find_outer_end(const InclineMap *map, const InclineEdge *arrow) {
  return incline_edge_end(arrow, incline_kind_outward(map->draft->kind));
}

/* Whether the includer's list was read, and would have shown an include of that box. */
static gboolean would_be_stated(const InclineMap *map, const InclineEdge *arrow) {
  gboolean is_identified =
      incline_map_is_linked(map, arrow->to) || incline_map_box(map, arrow->to)->probable_name;
  return map->links[arrow->from] != INCLINE_LINKS_OPEN && is_identified;
}

void incline_map_drop_contradicted(InclineMap *map, guint first_guess) {
  if (!map->links || first_guess >= map->arrows->len)
    return;
  InclineEdge *arrows = (InclineEdge *)map->arrows->data;
  g_autofree guint8 *has_stated_way = g_new0(guint8, incline_map_count(map));
  for (guint i = 0; i < first_guess; i++)
    has_stated_way[find_outer_end(map, &arrows[i])] = TRUE;
  /* A guess that the files bear out may go as well, being among the stated arrows already. */
  guint n_kept = first_guess;
  for (guint i = first_guess; i < map->arrows->len; i++)
    if (incline_edge_is_certain(&arrows[i]) || !would_be_stated(map, &arrows[i]) ||
        !has_stated_way[find_outer_end(map, &arrows[i])])
      arrows[n_kept++] = arrows[i];
  g_array_set_size(map->arrows, n_kept);
}
