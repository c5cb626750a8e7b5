#include "incline-map-list.h"

#include "incline-describe-numbers.h"
#include "incline-describe.h"
#include "incline-list.h"
#include "incline-map-set.h"
#include "incline-path.h"
#include "incline-text.h"

/* Pixels, as for the project's sidebar. */
enum { LEAST_WIDTH = 170 };

struct _InclineMapList {
  GtkBox parent;
  const InclineShown *shown;
  InclineMapSet *set; /* that the rows stand for, or NULL */
  guint current;      /* the index of the map on show */
  GtkLabel *heading;
  InclineList *list;
};

G_DEFINE_FINAL_TYPE(InclineMapList, incline_map_list, GTK_TYPE_BOX)

static gboolean has_same_root(const InclineMapSet *set, guint index, guint other) {
  if (other >= set->maps->len)
    return FALSE;
  const InclineGraph *a = incline_map_set_get(set, index), *b = incline_map_set_get(set, other);
  return a->kind == b->kind && a->root_name && b->root_name &&
         g_str_equal(incline_path_base(a->root_name), incline_path_base(b->root_name));
}

/* Only the names of their files tell two versions of one map apart. */
static char *describe_second_line(const InclineMapSet *set, guint index) {
  const InclineGraph *map = incline_map_set_get(set, index);
  if (has_same_root(set, index, index - 1) || has_same_root(set, index, index + 1)) {
    g_autofree char *name = g_filename_display_basename(map->file);
    return incline_text_printable(name);
  }
  g_autofree char *size = incline_describe_count(ngettext("%s box", "%s boxes", map->n_nodes), map->n_nodes);
  return g_strdup_printf("%s · %s", incline_describe_kind(map->kind), size);
}

static InclineRowContent describe(gpointer owner, const InclineEntry *entry, guint column) {
  const InclineMapList *self = owner;
  /* A row of a longer list may be asked for while it is being replaced. */
  if (entry->number >= self->set->maps->len)
    return (InclineRowContent){0};
  const InclineGraph *map = incline_map_set_get(self->set, entry->number);
  gboolean can_be_compared = entry->number != self->current && incline_kind_is_about_files(map->kind);
  return (InclineRowContent){.text = incline_graph_describe_title(map),
                             .second_line = describe_second_line(self->set, entry->number),
                             .button = can_be_compared ? _("Compare with the map on show") : NULL};
}

static void use(gpointer owner, const InclineEntry *entry, InclineUse how) {
  if (how == INCLINE_USE_BUTTON)
    gtk_widget_activate_action(owner, "win.compare-with-map", "u", entry->number);
  else if (how == INCLINE_USE_CHOOSE || how == INCLINE_USE_ENTER)
    gtk_widget_activate_action(owner, "win.show-map", "u", entry->number);
}

static InclineWhereabouts seek(gconstpointer index, const InclineEntry *entry) {
  return entry->number == *(const guint *)index ? INCLINE_HERE : INCLINE_ELSEWHERE;
}

static void on_state_changed(InclineMapList *self, InclineChange changes) {
  const InclineMapSet *set = incline_shown_get_map_set(self->shown);
  if (!set || !(changes & INCLINE_CHANGE_DOCUMENT))
    return;
  g_clear_pointer(&self->set, incline_map_set_unref);
  self->set = incline_map_set_ref((InclineMapSet *)set);
  self->current = incline_map_set_find(set, self->shown->presentation->map->graph->file);
  GArray *entries = incline_entries_new();
  for (guint i = 0; i < set->maps->len; i++)
    incline_entries_add_text(entries, INCLINE_ENTRY_MAP, g_strdup(incline_map_set_get(set, i)->file))
        ->number = i;
  incline_list_show(self->list, entries, INCLINE_IN_PLACE);
  incline_list_mark(self->list, seek, &self->current);
  g_autofree char *heading = incline_describe_count(
      ngettext("%s map", "%s maps. The arrow compares one with the map on show.", set->maps->len),
      set->maps->len);
  gtk_label_set_text(self->heading, heading);
}

static void incline_map_list_finalize(GObject *object) {
  g_clear_pointer(&INCLINE_MAP_LIST(object)->set, incline_map_set_unref);
  G_OBJECT_CLASS(incline_map_list_parent_class)->finalize(object);
}

static void incline_map_list_class_init(InclineMapListClass *class) {
  G_OBJECT_CLASS(class)->finalize = incline_map_list_finalize;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "sidebar");
}

static void incline_map_list_init(InclineMapList *self) {
  static const InclineListOwner functions = {.describe = describe, .use = use};
  self->heading = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "max-width-chars", 1,
                               "css-classes", (const char *[]){"aside", NULL}, NULL);
  self->list = incline_list_new(&functions, self);
  incline_list_set_name(self->list, _("Maps"));
  gtk_widget_set_vexpand(GTK_WIDGET(self->list), TRUE);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->heading));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->list));
}

InclineMapList *incline_map_list_new(InclineViewState *state) {
  g_return_val_if_fail(INCLINE_IS_VIEW_STATE(state), NULL);
  InclineMapList *self = g_object_new(INCLINE_TYPE_MAP_LIST, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "width-request", LEAST_WIDTH, NULL);
  self->shown = incline_view_state_observe(state, G_CALLBACK(on_state_changed), self);
  on_state_changed(self, INCLINE_CHANGE_DOCUMENT);
  return self;
}
