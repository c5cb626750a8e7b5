#include "incline-table.h"

#include "incline-resources.h"
#include "incline-share.h"
#include "incline-widgets.h"

/* Pixels. */
enum { NOTE_GAP = 12 };

/* One for each column. */
typedef struct {
  InclineTable *table;
  guint column;
} Asker;

struct _InclineTable {
  GtkBox parent;
  const InclineTableShape *shape;
  gpointer owner;
  GArray *entries; /* as they came */
  Asker *askers;
  guint asked; /* the column whose sorter has last been asked */
  GtkColumnView *view;
  InclineList *list;
  GtkOverlay *overlay;
  GtkWidget *footer;
  GtkLabel *note, *empty_note;
};

G_DEFINE_FINAL_TYPE(InclineTable, incline_table, GTK_TYPE_BOX)

typedef struct {
  guint column;
  gboolean is_reversed;
} Order;

static int note_column(gconstpointer a, gconstpointer b, gpointer data) {
  const Asker *asker = data;
  asker->table->asked = asker->column;
  return GTK_ORDERING_SMALLER;
}

/* The view's sorter tells its column only from GTK 4.10 on, so it is given two objects to compare. The rows
 * are sorted by key here: GtkSortListModel needs an object for each, which is too slow for a large project.
 */
static Order find_order(InclineTable *self) {
  self->asked = self->shape->usual_column;
  GtkOrdering ordering = gtk_sorter_compare(gtk_column_view_get_sorter(self->view), self, self->view);
  return (Order){self->asked, ordering == GTK_ORDERING_LARGER};
}

typedef struct {
  guint64 key;
  guint index;
} Keyed;

static int compare_keys(gconstpointer a, gconstpointer b) {
  return INCLINE_COMPARE(((const Keyed *)a)->key, ((const Keyed *)b)->key);
}

static GArray *sort(InclineTable *self) {
  Order order = find_order(self);
  if (order.column == self->shape->usual_column && !order.is_reversed)
    return g_array_ref(self->entries);
  gboolean falls = self->shape->columns[order.column].is_text == order.is_reversed;
  g_autoptr(GArray) keys = g_array_sized_new(FALSE, FALSE, sizeof(Keyed), self->entries->len);
  for (guint i = 0; i < self->entries->len; i++) {
    guint64 key = self->shape->get_key(self->owner, incline_entries_get(self->entries, i), order.column);
    Keyed keyed = {falls ? ~key : key, i};
    g_array_append_val(keys, keyed);
  }
  g_array_sort(keys, compare_keys);
  GArray *sorted = g_array_sized_new(FALSE, FALSE, sizeof(InclineEntry), keys->len);
  for (guint i = 0; i < keys->len; i++)
    g_array_append_vals(sorted, incline_entries_get(self->entries, g_array_index(keys, Keyed, i).index), 1);
  return sorted;
}

static void on_sorter_changed(InclineTable *self) {
  incline_list_show(self->list, sort(self), INCLINE_FROM_THE_TOP);
}

void incline_table_show(InclineTable *self, GArray *entries, InclineScrolling how) {
  g_return_if_fail(INCLINE_IS_TABLE(self) && entries != NULL);
  g_array_unref(self->entries);
  self->entries = entries;
  incline_list_show(self->list, sort(self), how);
  gtk_widget_set_visible(GTK_WIDGET(self->empty_note), entries->len == 0);
}

void incline_table_set_notes(InclineTable *self, const char *note, const char *empty_note) {
  g_return_if_fail(INCLINE_IS_TABLE(self));
  gtk_label_set_text(self->note, note);
  gtk_label_set_text(self->empty_note, empty_note);
}

/* A heading cannot wrap by itself, and long ones would push the last column out of a small window. */
static void set_title(GtkColumnViewColumn *column, const char *title) {
  enum { LONGEST_LINE = 12 };
  g_autofree char *lines = g_strdup(title);
  if (g_utf8_strlen(lines, -1) > LONGEST_LINE && strchr(lines, ' '))
    *strrchr(lines, ' ') = '\n';
  gtk_column_view_column_set_title(column, lines);
}

void incline_table_set_title(InclineTable *self, guint column, const char *title) {
  g_return_if_fail(INCLINE_IS_TABLE(self) && column < self->shape->n_columns);
  g_autoptr(GtkColumnViewColumn) it = g_list_model_get_item(gtk_column_view_get_columns(self->view), column);
  gtk_column_view_column_set_visible(it, title != NULL);
  if (title)
    set_title(it, title);
}

void incline_table_add_option(InclineTable *self, GtkWidget *option) {
  g_return_if_fail(INCLINE_IS_TABLE(self) && GTK_IS_WIDGET(option));
  gtk_box_prepend(GTK_BOX(gtk_widget_get_last_child(self->footer)), option);
}

InclineList *incline_table_get_list(InclineTable *self) {
  g_return_val_if_fail(INCLINE_IS_TABLE(self), NULL);
  return self->list;
}

/* GtkColumnView has no settings for its headings, which are the children of its first child. */
static void dress_heading(InclineTable *self, const InclineColumn *column) {
  GtkWidget *heading = gtk_widget_get_last_child(gtk_widget_get_first_child(GTK_WIDGET(self->view)));
  gtk_widget_set_tooltip_text(heading, column->hint ? _(column->hint) : NULL);
  if (column->is_text)
    return;
  gtk_widget_add_css_class(heading, "figures");
  gtk_widget_set_direction(gtk_widget_get_first_child(heading), GTK_TEXT_DIR_RTL);
}

static void add_column(InclineTable *self, guint index) {
  const InclineColumn *column = &self->shape->columns[index];
  self->askers[index] = (Asker){self, index};
  g_autoptr(GtkColumnViewColumn) it =
      gtk_column_view_column_new(NULL, incline_list_make_factory(self->list, index));
  g_autoptr(GtkCustomSorter) sorter = gtk_custom_sorter_new(note_column, &self->askers[index], NULL);
  gtk_column_view_column_set_sorter(it, GTK_SORTER(sorter));
  set_title(it, _(column->title));
  gtk_column_view_column_set_expand(it, column->is_text);
  gtk_column_view_append_column(self->view, it);
  dress_heading(self, column);
  if (index == self->shape->usual_column)
    gtk_column_view_sort_by_column(self->view, it, GTK_SORT_ASCENDING);
}

/* A GtkBox would ask the note how wide it must be for each of many heights, which takes most of a second. */
static GtkSizeRequestMode request_height_for_width(GtkWidget *footer) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static int measure_button(GtkWidget *footer) {
  int width = 0;
  gtk_widget_measure(gtk_widget_get_last_child(footer), GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL,
                     NULL);
  return width;
}

static void measure_footer(GtkWidget *footer, GtkOrientation orientation, int for_size, int *minimum,
                           int *natural, int *minimum_baseline, int *natural_baseline) {
  enum { NARROWEST_NOTE = 100 };
  int beside = measure_button(footer) + NOTE_GAP;
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = *natural = beside + NARROWEST_NOTE;
    return;
  }
  int note = incline_measure_height(gtk_widget_get_first_child(footer),
                                    for_size < 0 ? -1 : MAX(for_size - beside, NARROWEST_NOTE));
  int button = incline_measure_height(gtk_widget_get_last_child(footer), -1);
  *minimum = *natural = MAX(note, button);
}

static void allocate_footer(GtkWidget *footer, int width, int height, int baseline) {
  int button = measure_button(footer);
  gtk_widget_size_allocate(gtk_widget_get_first_child(footer),
                           &(GtkAllocation){0, 0, width - button - NOTE_GAP, height}, -1);
  gtk_widget_size_allocate(gtk_widget_get_last_child(footer),
                           &(GtkAllocation){width - button, 0, button, height}, -1);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline) {
  InclineTable *self = INCLINE_TABLE(widget);
  InclineClaim claims[] = {{.widget = GTK_WIDGET(self->overlay), .wanted = height}, {.widget = self->footer}};
  incline_share_height(claims, G_N_ELEMENTS(claims), width, height);
}

static void incline_table_dispose(GObject *object) {
  gtk_widget_dispose_template(GTK_WIDGET(object), INCLINE_TYPE_TABLE);
  G_OBJECT_CLASS(incline_table_parent_class)->dispose(object);
}

static void incline_table_finalize(GObject *object) {
  g_array_unref(INCLINE_TABLE(object)->entries);
  g_free(INCLINE_TABLE(object)->askers);
  G_OBJECT_CLASS(incline_table_parent_class)->finalize(object);
}

static void incline_table_class_init(InclineTableClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = incline_table_dispose;
  G_OBJECT_CLASS(class)->finalize = incline_table_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, INCLINE_RESOURCE("table.ui"));
  gtk_widget_class_bind_template_child(widget_class, InclineTable, overlay);
  gtk_widget_class_bind_template_child(widget_class, InclineTable, footer);
  gtk_widget_class_bind_template_child(widget_class, InclineTable, note);
  gtk_widget_class_bind_template_child(widget_class, InclineTable, empty_note);
  gtk_widget_class_set_css_name(widget_class, "entrytable");
}

static void incline_table_init(InclineTable *self) {
  self->entries = incline_entries_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_layout_manager(GTK_WIDGET(self), gtk_custom_layout_new(incline_request_constant_size,
                                                                        incline_measure_column, allocate));
  gtk_widget_set_layout_manager(
      self->footer, gtk_custom_layout_new(request_height_for_width, measure_footer, allocate_footer));
}

InclineTable *incline_table_new(const InclineTableShape *shape, gpointer owner) {
  g_return_val_if_fail(shape != NULL, NULL);
  InclineTable *self = g_object_new(INCLINE_TYPE_TABLE, NULL);
  self->shape = shape;
  self->owner = owner;
  self->askers = g_new(Asker, shape->n_columns);
  self->list = incline_list_new_table(&shape->list, owner, &self->view);
  incline_list_set_name(self->list, _(shape->name));
  gtk_overlay_set_child(self->overlay, GTK_WIDGET(self->list));
  for (guint i = 0; i < shape->n_columns; i++)
    add_column(self, i);
  g_signal_connect_object(gtk_column_view_get_sorter(self->view), "changed", G_CALLBACK(on_sorter_changed),
                          self, G_CONNECT_SWAPPED);
  return self;
}
