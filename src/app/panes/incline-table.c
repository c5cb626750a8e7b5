#include "incline-table.h"

#include "incline-describe-cuts.h"
#include "incline-resources.h"
#include "incline-share.h"
#include "incline-widgets.h"

/* Pixels. A cell's padding is that of the style sheet, with a digit to spare. */
enum { NOTE_GAP = 12, NARROWEST_NOTE = 180, CELL_PADDING = 22 };

/* The button above a column. The table makes its own: GtkColumnView has no public way to scroll to a row,
 * focus one, or give a heading a tooltip. */
typedef struct {
  GtkWidget *button, *arrow;
  GtkLabel *title;
} Heading;

struct _InclineTable {
  GtkBox parent;
  const InclineTableShape *shape;
  gpointer owner;
  GArray *entries;   /* as they came */
  Heading *headings; /* per column */
  guint sorted_column;
  gboolean is_reversed;
  InclineList *list;
  GtkOverlay *overlay;
  GtkWidget *scroller, *heading_row, *footer;
  GtkBox *checks, *buttons;
  GtkLabel *note, *explanation, *empty_note;
};

G_DEFINE_FINAL_TYPE(InclineTable, incline_table, GTK_TYPE_BOX)

enum { NAME_COLUMN = 0 };

typedef struct {
  guint64 key;
  guint index;
} Keyed;

static int compare_keys(gconstpointer a, gconstpointer b) {
  return INCLINE_COMPARE(((const Keyed *)a)->key, ((const Keyed *)b)->key);
}

static gboolean sorts_highest_first(InclineTable *self) {
  return self->sorted_column == NAME_COLUMN ? self->is_reversed : !self->is_reversed;
}

/* GtkSortListModel would need an object for each row, which is too slow for a large project. */
static GArray *sort(InclineTable *self) {
  if (self->sorted_column == self->shape->usual_column && !self->is_reversed)
    return g_array_ref(self->entries);
  g_autoptr(GArray) keys = g_array_sized_new(FALSE, FALSE, sizeof(Keyed), self->entries->len);
  for (guint i = 0; i < self->entries->len; i++) {
    guint64 key =
        self->shape->get_key(self->owner, incline_entries_get(self->entries, i), self->sorted_column);
    Keyed keyed = {sorts_highest_first(self) ? ~key : key, i};
    g_array_append_val(keys, keyed);
  }
  g_array_sort(keys, compare_keys);
  GArray *sorted = g_array_sized_new(FALSE, FALSE, sizeof(InclineEntry), keys->len);
  for (guint i = 0; i < keys->len; i++)
    g_array_append_vals(sorted, incline_entries_get(self->entries, g_array_index(keys, Keyed, i).index), 1);
  return sorted;
}

static void show_order(InclineTable *self) {
  gboolean falls = sorts_highest_first(self);
  GtkAccessibleSort order = falls ? GTK_ACCESSIBLE_SORT_DESCENDING : GTK_ACCESSIBLE_SORT_ASCENDING;
  for (guint column = 0; column < self->shape->n_columns; column++) {
    const Heading *heading = &self->headings[column];
    gboolean is_sorted = column == self->sorted_column;
    gtk_image_set_from_icon_name(GTK_IMAGE(heading->arrow), falls ? "pan-down-symbolic" : "pan-up-symbolic");
    /* The arrow keeps its room, so that sorting changes no width. */
    gtk_widget_set_opacity(heading->arrow, is_sorted ? 1 : 0);
    gtk_accessible_update_property(GTK_ACCESSIBLE(heading->button), GTK_ACCESSIBLE_PROPERTY_SORT,
                                   is_sorted ? order : GTK_ACCESSIBLE_SORT_NONE, -1);
  }
}

static void on_heading_clicked(InclineTable *self, GtkWidget *button) {
  guint column = 0;
  while (self->headings[column].button != button)
    column++;
  self->is_reversed = column == self->sorted_column && !self->is_reversed;
  self->sorted_column = column;
  show_order(self);
  incline_list_show(self->list, sort(self), INCLINE_FROM_THE_TOP);
}

static int measure_highest_figure(InclineTable *self, guint column) {
  guint64 highest = 0;
  for (guint i = 0; i < self->entries->len; i++) {
    guint64 key = self->shape->get_key(self->owner, incline_entries_get(self->entries, i), column);
    highest = MAX(highest, key);
  }
  g_autofree char *text = incline_describe_number(highest);
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), text);
  int width = 0;
  pango_layout_get_pixel_size(layout, &width, NULL);
  return width;
}

/* A column is as wide as its heading and all its figures need, so that it keeps its width while it scrolls.
 */
static void fit_column(InclineTable *self, guint column) {
  GtkWidget *button = self->headings[column].button;
  int width = 0, least = self->shape->columns[column].least_width;
  if (gtk_widget_get_visible(button)) {
    int content = least > 0 ? least : measure_highest_figure(self, column);
    gtk_widget_set_size_request(button, content + CELL_PADDING, -1);
    gtk_widget_measure(button, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  }
  incline_list_set_column_width(self->list, column, width);
}

void incline_table_show(InclineTable *self, GArray *entries, InclineScrolling how) {
  g_return_if_fail(INCLINE_IS_TABLE(self) && entries != NULL);
  g_array_unref(self->entries);
  self->entries = entries;
  for (guint column = 0; column < self->shape->n_columns; column++)
    fit_column(self, column);
  incline_list_show(self->list, sort(self), how);
  gtk_widget_set_visible(GTK_WIDGET(self->empty_note), entries->len == 0);
}

void incline_table_set_notes(InclineTable *self, InclineTableNotes notes) {
  g_return_if_fail(INCLINE_IS_TABLE(self));
  incline_set_visible(self->heading_row, notes.note != NULL);
  incline_set_visible(self->footer, notes.note != NULL);
  gtk_label_set_text(self->note, notes.note);
  gtk_label_set_text(self->explanation, notes.explanation);
  gtk_label_set_text(self->empty_note, notes.if_empty);
}

void incline_table_set_title(InclineTable *self, guint column, const char *title) {
  g_return_if_fail(INCLINE_IS_TABLE(self) && column < self->shape->n_columns);
  const Heading *heading = &self->headings[column];
  gtk_widget_set_visible(heading->button, title != NULL);
  if (!title)
    return;
  /* In characters. A longer title would push the last column out of a small window, so it takes two lines. */
  enum { LONGEST_LINE = 12 };
  g_autofree char *lines = g_strdup(title);
  if (g_utf8_strlen(lines, -1) > LONGEST_LINE && strchr(lines, ' '))
    *strrchr(lines, ' ') = '\n';
  gtk_label_set_text(heading->title, lines);
  gtk_accessible_update_property(GTK_ACCESSIBLE(heading->button), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

void incline_table_add_option(InclineTable *self, GtkWidget *option) {
  g_return_if_fail(INCLINE_IS_TABLE(self) && GTK_IS_WIDGET(option));
  gtk_box_prepend(GTK_IS_CHECK_BUTTON(option) ? self->checks : self->buttons, option);
}

InclineList *incline_table_get_list(InclineTable *self) {
  g_return_val_if_fail(INCLINE_IS_TABLE(self), NULL);
  return self->list;
}

/* A title stands over its column's text: names at the start, and figures at the end. */
static void add_heading(InclineTable *self, guint column) {
  const InclineColumn *shape = &self->shape->columns[column];
  gboolean has_names = column == NAME_COLUMN;
  Heading *heading = &self->headings[column];
  heading->title =
      g_object_new(GTK_TYPE_LABEL, "justify", has_names ? GTK_JUSTIFY_LEFT : GTK_JUSTIFY_RIGHT, NULL);
  heading->arrow = g_object_new(GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkBox *content = g_object_new(GTK_TYPE_BOX, "halign", has_names ? GTK_ALIGN_START : GTK_ALIGN_END, NULL);
  gtk_box_append(content, GTK_WIDGET(heading->title));
  gtk_box_insert_child_after(content, heading->arrow, has_names ? GTK_WIDGET(heading->title) : NULL);
  heading->button =
      g_object_new(GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, "focus-on-click", FALSE, "hexpand",
                   has_names, "tooltip-text", shape->hint ? _(shape->hint) : NULL, NULL);
  g_signal_connect_swapped(heading->button, "clicked", G_CALLBACK(on_heading_clicked), self);
  gtk_box_append(GTK_BOX(self->heading_row), heading->button);
  incline_table_set_title(self, column, _(shape->title));
}

/* A GtkBox would ask the note how wide it must be for each of many heights, which takes most of a second. */
static GtkSizeRequestMode request_height_for_width(GtkWidget *footer) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static int measure_controls(GtkWidget *footer) {
  int width = 0;
  gtk_widget_measure(gtk_widget_get_last_child(footer), GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL,
                     NULL);
  return width;
}

/* In a narrow table the note stands above the controls instead. Returns its width beside them, or else 0. */
static int find_room_beside_controls(GtkWidget *footer, int width) {
  int room = width - measure_controls(footer) - NOTE_GAP;
  return room >= NARROWEST_NOTE ? room : 0;
}

static void measure_footer(GtkWidget *footer, GtkOrientation orientation, int for_size, int *minimum,
                           int *natural, int *minimum_baseline, int *natural_baseline) {
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = *natural = measure_controls(footer);
    return;
  }
  int controls = incline_measure_height(gtk_widget_get_last_child(footer), -1);
  int room = find_room_beside_controls(footer, for_size);
  int note = incline_measure_height(gtk_widget_get_first_child(footer), room > 0 ? room : for_size);
  gboolean is_stacked = for_size >= 0 && room == 0;
  *minimum = *natural = is_stacked ? note + controls : MAX(note, controls);
}

static void allocate_footer(GtkWidget *footer, int width, int height, int baseline) {
  GtkWidget *note = gtk_widget_get_first_child(footer);
  int controls = measure_controls(footer), room = find_room_beside_controls(footer, width);
  int top = room > 0 ? 0 : incline_measure_height(note, width);
  GtkAllocation beside = {0, 0, room, height}, above = {0, 0, width, top};
  gtk_widget_size_allocate(note, room > 0 ? &beside : &above, -1);
  gtk_widget_size_allocate(gtk_widget_get_last_child(footer),
                           &(GtkAllocation){width - controls, top, controls, height - top}, -1);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline) {
  InclineTable *self = INCLINE_TABLE(widget);
  InclineClaim claims[] = {{.widget = self->scroller, .wanted = height}, {.widget = self->footer}};
  incline_share_height(claims, G_N_ELEMENTS(claims), width, height);
}

static void incline_table_dispose(GObject *object) {
  gtk_widget_dispose_template(GTK_WIDGET(object), INCLINE_TYPE_TABLE);
  G_OBJECT_CLASS(incline_table_parent_class)->dispose(object);
}

static void incline_table_finalize(GObject *object) {
  g_array_unref(INCLINE_TABLE(object)->entries);
  g_free(INCLINE_TABLE(object)->headings);
  G_OBJECT_CLASS(incline_table_parent_class)->finalize(object);
}

static void incline_table_class_init(InclineTableClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = incline_table_dispose;
  G_OBJECT_CLASS(class)->finalize = incline_table_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, INCLINE_RESOURCE("table.ui"));
  gtk_widget_class_bind_template_child(widget_class, InclineTable, scroller);
  gtk_widget_class_bind_template_child(widget_class, InclineTable, heading_row);
  gtk_widget_class_bind_template_child(widget_class, InclineTable, overlay);
  gtk_widget_class_bind_template_child(widget_class, InclineTable, footer);
  gtk_widget_class_bind_template_child(widget_class, InclineTable, checks);
  gtk_widget_class_bind_template_child(widget_class, InclineTable, buttons);
  gtk_widget_class_bind_template_child(widget_class, InclineTable, note);
  gtk_widget_class_bind_template_child(widget_class, InclineTable, explanation);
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
  self->sorted_column = shape->usual_column;
  self->headings = g_new(Heading, shape->n_columns);
  self->list = incline_list_new_table(&shape->list, owner, shape->n_columns);
  incline_list_set_name(self->list, _(shape->name));
  gtk_overlay_set_child(self->overlay, GTK_WIDGET(self->list));
  for (guint i = 0; i < shape->n_columns; i++)
    add_heading(self, i);
  show_order(self);
  return self;
}
