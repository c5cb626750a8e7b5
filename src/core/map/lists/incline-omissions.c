#include "incline-omissions.h"

struct InclineOmissions {
  GPtrArray *includers; /* per box: a GPtrArray of paths */
  guint8 *in_doubt;
};

InclineOmissions *incline_omissions_new(const InclineMap *map) {
  InclineOmissions *self = g_new(InclineOmissions, 1);
  self->includers = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  self->in_doubt = g_new0(guint8, incline_map_count(map));
  for (guint box = 0; box < incline_map_count(map); box++)
    g_ptr_array_add(self->includers, g_ptr_array_new());
  return self;
}

void incline_omissions_free(InclineOmissions *self) {
  g_ptr_array_unref(self->includers);
  g_free(self->in_doubt);
  g_free(self);
}

void incline_omissions_add(InclineOmissions *self, guint box, const char *includer) {
  GPtrArray *includers = self->includers->pdata[box];
  if (!includer)
    self->in_doubt[box] = TRUE;
  else if (includers->len == 0 || !g_str_equal(includers->pdata[includers->len - 1], includer))
    g_ptr_array_add(includers, (gpointer)includer);
}

void incline_omissions_take(const InclineOmissions *self, gboolean saw_all, InclineMap *map) {
  for (guint box = 0; box < self->includers->len; box++) {
    const GPtrArray *includers = self->includers->pdata[box];
    gboolean has_none =
        box == map->draft->root || (saw_all && !self->in_doubt[box] && incline_map_is_linked(map, box));
    InclineAnswer truncated = has_none ? INCLINE_NO : INCLINE_UNKNOWN;
    incline_map_learn_omissions(
        map, box, includers->len > 0 && !incline_map_is_damaged(map) ? INCLINE_YES : truncated, includers);
  }
}
