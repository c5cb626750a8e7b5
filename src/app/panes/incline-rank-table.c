#include "incline-rank-table.h"

#include "incline-describe.h"
#include "incline-resources.h"
#include "incline-row-list.h"
#include "incline-widgets.h"

typedef enum {
  COLUMN_NAME,
  COLUMN_INCLUDED_BY,
  COLUMN_REBUILDS,
  COLUMN_PULLS_IN,
  COLUMN_WEIGHT,
  N_COLUMNS
} Column;

struct _InclineRankTable {
  GtkBox parent;
  const InclineShown *shown;
  GArray *rows; /* InclineRank */
  Column sorted_by;
  gboolean reversed; /* from the usual order: names upwards, and numbers downwards */
  GtkWidget *header;
  GtkInscription *caveat;
  InclineRowList *list;
};

G_DEFINE_FINAL_TYPE(InclineRankTable, incline_rank_table, GTK_TYPE_BOX)

static const char *const titles[] = {
    N_("File"), N_("Included by"),
    /* Translators: a column that counts the source files to compile again if this one changes. */
    N_("Rebuilds"),
    /* Translators: a column that counts the files which this one includes, directly or not. */
    N_("Pulls in"), N_("Weight")};

static guint64 get_count(const InclineRank *rank, Column column) {
  const guint64 counts[] = {0, rank->included_by, rank->rebuilds, rank->pulls_in, rank->weight};
  return counts[column];
}

static InclineRowContent describe(gpointer data, guint position) {
  InclineRankTable *self = data;
  const InclineRank *rank = &g_array_index(self->rows, InclineRank, position);
  InclineRowContent content = {INCLINE_ROW_ITEM,
                               incline_describe_name(self->shown->project->graph, rank->node, FALSE),
                               incline_describe_folder(self->shown->project->graph, rank->node),
                               .figure_names = titles + 1, .n_figures = N_COLUMNS - 1};
  for (Column column = COLUMN_INCLUDED_BY; column < N_COLUMNS; column++)
    content.figures[column - 1] = get_count(rank, column);
  return content;
}

static int compare_counts(gconstpointer a, gconstpointer b, gpointer data) {
  InclineRankTable *self = data;
  return INCLINE_COMPARE(get_count(b, self->sorted_by), get_count(a, self->sorted_by));
}

static void sort_by_name(InclineRankTable *self) {
  const GArray *ranks = self->shown->project->ranks;
  g_autoptr(GArray) nodes = incline_search_find(self->shown->project->search, "");
  g_autofree guint *position = incline_indices_new(nodes->len);
  for (guint i = 0; i < nodes->len; i++)
    position[g_array_index(nodes, guint, i)] = i;
  for (guint i = 0; i < ranks->len; i++)
    g_array_index(self->rows, InclineRank, position[g_array_index(ranks, InclineRank, i).node]) =
        g_array_index(ranks, InclineRank, i);
}

static void keep_matches(InclineRankTable *self) {
  if (!self->shown->file_filter)
    return;
  g_autoptr(GArray) matches = incline_search_find(self->shown->project->search, self->shown->file_filter);
  g_autofree guint8 *matched = g_new0(guint8, self->shown->project->graph->n_nodes);
  for (guint i = 0; i < matches->len; i++)
    matched[g_array_index(matches, guint, i)] = TRUE;
  guint kept = 0;
  for (guint i = 0; i < self->rows->len; i++)
    if (matched[g_array_index(self->rows, InclineRank, i).node])
      g_array_index(self->rows, InclineRank, kept++) = g_array_index(self->rows, InclineRank, i);
  g_array_set_size(self->rows, kept);
}

static void label_header(InclineRankTable *self) {
  Column column = COLUMN_NAME;
  for (GtkWidget *button = gtk_widget_get_first_child(self->header); button;
       button = gtk_widget_get_next_sibling(button), column++) {
    gboolean rising = (column == COLUMN_NAME) != self->reversed;
    g_autofree char *text = g_strconcat(column != self->sorted_by ? ""
                                        : rising                  ? "▴ "
                                                                  : "▾ ",
                                        _(titles[column]), NULL);
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), text);
  }
}

static void refresh(InclineRankTable *self) {
  g_array_set_size(self->rows, 0);
  if (self->shown->project) {
    g_array_append_vals(self->rows, self->shown->project->ranks->data, self->shown->project->ranks->len);
    if (self->sorted_by == COLUMN_NAME)
      sort_by_name(self);
    else
      g_array_sort_with_data(self->rows, compare_counts, self);
    keep_matches(self);
    g_autofree char *caveat = incline_describe_ranks(self->shown->project->graph);
    gtk_inscription_set_text(self->caveat, caveat);
  }
  InclineRank *rows = (InclineRank *)self->rows->data;
  for (guint i = 0, last = self->rows->len - 1; self->reversed && i < self->rows->len / 2; i++) {
    InclineRank swapped = rows[i];
    rows[i] = rows[last - i];
    rows[last - i] = swapped;
  }
  label_header(self);
  incline_row_list_show(self->list, _("Headers"), self->rows->len, describe, self);
}

static void on_sort(GtkWidget *widget, const char *name, GVariant *parameter) {
  InclineRankTable *self = INCLINE_RANK_TABLE(widget);
  Column column = MIN(g_variant_get_uint32(parameter), COLUMN_WEIGHT);
  self->reversed = column == self->sorted_by && !self->reversed;
  self->sorted_by = column;
  refresh(self);
}

static void on_row_activated(InclineRankTable *self, guint position) {
  gtk_widget_activate_action(GTK_WIDGET(self), "win.show-project-file", "u",
                             g_array_index(self->rows, InclineRank, position).node);
}

static void on_state_changed(InclineRankTable *self, InclineChange changes) {
  if (changes & (INCLINE_CHANGE_PROJECT | INCLINE_CHANGE_FILTER))
    refresh(self);
}

GArray *incline_rank_table_get_rows(InclineRankTable *self) {
  return self->rows;
}

static void incline_rank_table_dispose(GObject *object) {
  InclineRankTable *self = INCLINE_RANK_TABLE(object);
  gtk_widget_dispose_template(GTK_WIDGET(self), INCLINE_TYPE_RANK_TABLE);
  G_OBJECT_CLASS(incline_rank_table_parent_class)->dispose(object);
  g_clear_pointer(&self->rows, g_array_unref);
}

static void incline_rank_table_class_init(InclineRankTableClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = incline_rank_table_dispose;
  g_type_ensure(INCLINE_TYPE_ROW_LIST);
  gtk_widget_class_set_template_from_resource(widget_class, INCLINE_RESOURCE("rank-table.ui"));
  gtk_widget_class_bind_template_child(widget_class, InclineRankTable, header);
  gtk_widget_class_bind_template_child(widget_class, InclineRankTable, caveat);
  gtk_widget_class_bind_template_child(widget_class, InclineRankTable, list);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
  gtk_widget_class_install_action(widget_class, "table.sort", "u", on_sort);
  gtk_widget_class_set_css_name(widget_class, "ranktable");
}

static void measure_header(GtkWidget *header, GtkOrientation orientation, int for_size, int *minimum,
                           int *natural, int *minimum_baseline, int *natural_baseline) {
  gtk_widget_measure(gtk_widget_get_first_child(header), orientation, -1, minimum, NULL, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum += (N_COLUMNS - 1) * incline_row_get_figure_width(0, N_COLUMNS - 1);
  *natural = *minimum;
}

static void allocate_header(GtkWidget *header, int width, int height, int baseline) {
  int figure_width = incline_row_get_figure_width(width, N_COLUMNS - 1);
  GtkAllocation place = {0, 0, width - (N_COLUMNS - 1) * figure_width, height};
  for (GtkWidget *button = gtk_widget_get_first_child(header); button;
       button = gtk_widget_get_next_sibling(button)) {
    gtk_widget_measure(button, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate(button, &place, -1);
    place = (GtkAllocation){place.x + place.width, 0, figure_width, height};
  }
}

static void add_header_button(InclineRankTable *self, Column column) {
  static const char *const hints[] = {
      NULL, N_("Files that include it directly"),
      N_("Source files that reach it, and so are compiled again when it changes"),
      N_("Files that it includes, directly or not"), N_("Rebuilds × (Pulls in + 1)")};
  gboolean is_name = column == COLUMN_NAME;
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", is_name ? 0.0 : 1.0, "ellipsize",
                                  PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE, "tooltip-text",
                                   is_name ? NULL : _(hints[column]), "action-target",
                                   g_variant_new_uint32(column), "action-name", "table.sort", NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, _(titles[column]),
                                 -1);
  gtk_box_append(GTK_BOX(self->header), button);
}

static void incline_rank_table_init(InclineRankTable *self) {
  self->rows = g_array_new(FALSE, FALSE, sizeof(InclineRank));
  self->sorted_by = COLUMN_WEIGHT;
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_layout_manager(
      self->header, gtk_custom_layout_new(incline_request_constant_size, measure_header, allocate_header));
  for (Column column = COLUMN_NAME; column < N_COLUMNS; column++)
    add_header_button(self, column);
}

InclineRankTable *incline_rank_table_new(InclineViewState *state) {
  InclineRankTable *self = g_object_new(INCLINE_TYPE_RANK_TABLE, NULL);
  self->shown = incline_view_state_observe(state, G_CALLBACK(on_state_changed), self);
  refresh(self);
  return self;
}
