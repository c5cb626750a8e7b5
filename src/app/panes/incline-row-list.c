/* Not a GtkListView: that builds its rows anew when the items change, which takes longer than a frame, and in
 * GTK 4.8 fails if it is scrolled before it has done so. Here a pool of rows is placed on a sheet as tall as
 * the whole list. */
#include "incline-row-list.h"

#include "incline-base.h"

#include "incline-widgets.h"

/* More than fill any screen; a screen reader can also browse this many without moving the focus. */
enum { POOL_SIZE = 200 };

/* Pixels. */
enum { ROW_PADDING = 8, SHEET_MARGIN = 4 };

struct _InclineRowList {
  GtkWidget parent;
  GtkWidget *scroller, *sheet;
  GtkAdjustment *adjustment; /* the scroller's */
  GPtrArray *pool;           /* the sheet's children, which show the rows from `first` on */
  guint first, count, marked;
  gboolean reveals_mark; /* as soon as the list has its height */
  guint reveal_source;
  int row_height;
  InclineRowDescriber *describe;
  gpointer data;
};

G_DEFINE_FINAL_TYPE(InclineRowList, incline_row_list, GTK_TYPE_WIDGET)

static guint activated_signal, hovered_signal;

static InclineRowList *list_of(GtkWidget *sheet) {
  return INCLINE_ROW_LIST(gtk_widget_get_ancestor(sheet, INCLINE_TYPE_ROW_LIST));
}

static void measure_sheet(GtkWidget *sheet, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline) {
  InclineRowList *self = list_of(sheet);
  PangoFontMetrics *metrics = pango_context_get_metrics(gtk_widget_get_pango_context(sheet), NULL, NULL);
  self->row_height =
      PANGO_PIXELS_CEIL(pango_font_metrics_get_ascent(metrics) + pango_font_metrics_get_descent(metrics)) +
      ROW_PADDING;
  pango_font_metrics_unref(metrics);
  *minimum = *natural =
      orientation == GTK_ORIENTATION_VERTICAL ? (int)self->count * self->row_height + 2 * SHEET_MARGIN : 0;
}

static guint count_bound(const InclineRowList *self) {
  return MIN(self->count - self->first, POOL_SIZE);
}

static int top_of(const InclineRowList *self, guint position) {
  return SHEET_MARGIN + (int)position * self->row_height;
}

/* May be past the last row. */
static guint position_at(const InclineRowList *self, double y) {
  return (guint)(MAX(y - SHEET_MARGIN, 0) / self->row_height);
}

static void allocate_sheet(GtkWidget *sheet, int width, int height, int baseline) {
  InclineRowList *self = list_of(sheet);
  for (guint i = 0; i < count_bound(self); i++) {
    int least = 0;
    gtk_widget_measure(self->pool->pdata[i], GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    gtk_widget_size_allocate(
        self->pool->pdata[i],
        &(GtkAllocation){0, top_of(self, self->first + i), MAX(width, least), self->row_height}, -1);
  }
}

static guint get_focus_position(InclineRowList *self) {
  guint index = 0;
  return g_ptr_array_find(self->pool, gtk_widget_get_focus_child(self->sheet), &index) ? self->first + index
                                                                                       : INCLINE_NONE;
}

static void show_mark(InclineRowList *self) {
  for (guint i = 0; i < count_bound(self); i++)
    (self->first + i == self->marked ? gtk_widget_add_css_class
                                     : gtk_widget_remove_css_class)(self->pool->pdata[i], "current");
}

static void reveal_mark(InclineRowList *self) {
  double page = gtk_adjustment_get_page_size(self->adjustment),
         top = gtk_adjustment_get_value(self->adjustment);
  if (!self->reveals_mark || page == 0 ||
      gtk_adjustment_get_upper(self->adjustment) < top_of(self, self->count))
    return;
  self->reveals_mark = FALSE;
  if (top_of(self, self->marked) < top || top_of(self, self->marked + 1) > top + page)
    gtk_adjustment_set_value(self->adjustment, top_of(self, self->marked) - page / 2);
}

static void on_sized(gpointer data) {
  InclineRowList *self = data;
  self->reveal_source = 0;
  reveal_mark(self);
}

static void bind_rows(InclineRowList *self, guint first, guint focus) {
  self->first = first;
  while (self->pool->len < count_bound(self)) {
    g_ptr_array_add(self->pool, g_object_new(INCLINE_TYPE_ROW, NULL));
    gtk_box_append(GTK_BOX(self->sheet), self->pool->pdata[self->pool->len - 1]);
  }
  for (guint i = 0; i < count_bound(self); i++) {
    incline_row_set_content(self->pool->pdata[i], self->describe(self->data, first + i));
    gtk_widget_set_visible(self->pool->pdata[i], TRUE);
  }
  show_mark(self);
  if (focus - first < count_bound(self))
    gtk_widget_grab_focus(self->pool->pdata[focus - first]);
  for (guint i = count_bound(self); i < self->pool->len; i++)
    gtk_widget_set_visible(self->pool->pdata[i], FALSE);
  gtk_widget_queue_allocate(self->sheet);
}

static void on_scrolled(InclineRowList *self) {
  /* The viewport misses a change of the value that is made while it is being given its size. */
  if (self->reveals_mark && !self->reveal_source)
    self->reveal_source = g_idle_add_once(on_sized, self);
  double top = gtk_adjustment_get_value(self->adjustment);
  guint first_seen = MIN(position_at(self, top), self->count);
  guint end_seen =
      MIN(position_at(self, top + gtk_adjustment_get_page_size(self->adjustment)) + 1, self->count);
  if (first_seen < self->first || end_seen > self->first + POOL_SIZE) {
    guint middle = (first_seen + end_seen) / 2;
    bind_rows(self, middle - MIN(middle, POOL_SIZE / 2), get_focus_position(self));
  }
  for (guint i = 0; i < count_bound(self); i++)
    incline_row_set_in_view(self->pool->pdata[i],
                            self->first + i >= first_seen && self->first + i < end_seen);
}

static gboolean focus_row(InclineRowList *self, gint64 wanted) {
  if (self->count == 0)
    return FALSE;
  guint position = (guint)CLAMP(wanted, 0, self->count - 1);
  gtk_adjustment_clamp_page(self->adjustment, top_of(self, position) - SHEET_MARGIN,
                            top_of(self, position + 1) + SHEET_MARGIN);
  return position - self->first < count_bound(self) &&
         gtk_widget_grab_focus(self->pool->pdata[position - self->first]);
}

static void activate(InclineRowList *self, guint position) {
  if (position - self->first < count_bound(self) &&
      incline_row_is_item(self->pool->pdata[position - self->first]))
    g_signal_emit(self, activated_signal, 0, position);
}

static gboolean on_key_pressed(InclineRowList *self, guint key, guint code, GdkModifierType modifiers) {
  gint64 position = get_focus_position(self),
         page = position_at(self, gtk_adjustment_get_page_size(self->adjustment));
  const struct {
    guint key;
    gint64 target;
  } moves[] = {{GDK_KEY_Up, position - 1},
               {GDK_KEY_Down, position + 1},
               {GDK_KEY_Page_Up, position - page},
               {GDK_KEY_Page_Down, position + page},
               {GDK_KEY_Home, 0},
               {GDK_KEY_End, self->count}};
  if (position == INCLINE_NONE || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS(moves); i++)
    if (key == moves[i].key)
      return focus_row(self, moves[i].target);
  gboolean activates = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space;
  if (activates)
    activate(self, (guint)position);
  return activates;
}

/* The second click of a double click would land on whatever the first has put there. */
static void on_released(InclineRowList *self, int n_presses, double x, double y) {
  if (n_presses == 1)
    activate(self, position_at(self, y));
}

static void on_motion(InclineRowList *self, double x, double y) {
  g_signal_emit(self, hovered_signal, 0,
                position_at(self, y) < self->count ? position_at(self, y) : INCLINE_NONE);
}

static void on_leave(InclineRowList *self) {
  g_signal_emit(self, hovered_signal, 0, INCLINE_NONE);
}

static gboolean incline_row_list_grab_focus(GtkWidget *widget) {
  InclineRowList *self = INCLINE_ROW_LIST(widget);
  return focus_row(self, position_at(self, gtk_adjustment_get_value(self->adjustment)));
}

/* The list is one stop for Tab. */
static gboolean incline_row_list_focus(GtkWidget *widget, GtkDirectionType direction) {
  return !gtk_widget_get_focus_child(widget) && incline_row_list_grab_focus(widget);
}

static void incline_row_list_dispose(GObject *object) {
  InclineRowList *self = INCLINE_ROW_LIST(object);
  self->count = self->first = 0;
  self->reveals_mark = FALSE;
  g_clear_handle_id(&self->reveal_source, g_source_remove);
  g_clear_pointer(&self->scroller, gtk_widget_unparent);
  G_OBJECT_CLASS(incline_row_list_parent_class)->dispose(object);
}

static void incline_row_list_finalize(GObject *object) {
  g_ptr_array_unref(INCLINE_ROW_LIST(object)->pool);
  G_OBJECT_CLASS(incline_row_list_parent_class)->finalize(object);
}

static void incline_row_list_class_init(InclineRowListClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  GType type = G_TYPE_FROM_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = incline_row_list_dispose;
  G_OBJECT_CLASS(class)->finalize = incline_row_list_finalize;
  widget_class->grab_focus = incline_row_list_grab_focus;
  widget_class->focus = incline_row_list_focus;
  gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name(widget_class, "rowlist");
  activated_signal =
      g_signal_new("activated", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  hovered_signal =
      g_signal_new("hovered", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void incline_row_list_init(InclineRowList *self) {
  self->pool = g_ptr_array_new();
  self->row_height = ROW_PADDING;
  self->sheet = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_LIST, NULL);
  gtk_widget_set_layout_manager(
      self->sheet, gtk_custom_layout_new(incline_request_constant_size, measure_sheet, allocate_sheet));
  gtk_widget_add_controller(self->sheet,
                            g_object_connect(gtk_event_controller_motion_new(), "swapped-signal::motion",
                                             on_motion, self, "swapped-signal::leave", on_leave, self, NULL));
  gtk_widget_add_controller(self->sheet, g_object_connect(gtk_gesture_click_new(), "swapped-signal::released",
                                                          on_released, self, NULL));
  gtk_widget_add_controller(self->sheet,
                            g_object_connect(gtk_event_controller_key_new(), "swapped-signal::key-pressed",
                                             on_key_pressed, self, NULL));
  GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", FALSE, "child", self->sheet, NULL);
  self->scroller =
      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child", viewport, NULL);
  self->adjustment = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller));
  g_object_connect(self->adjustment, "swapped-object-signal::value-changed", on_scrolled, self,
                   "swapped-object-signal::changed", on_scrolled, self, NULL);
  gtk_widget_set_parent(self->scroller, GTK_WIDGET(self));
}

void incline_row_list_show(InclineRowList *self, const char *accessible_name, guint count,
                           InclineRowDescriber *describe, gpointer data) {
  guint focus = get_focus_position(self) != INCLINE_NONE ? 0 : INCLINE_NONE;
  self->count = count;
  self->marked = INCLINE_NONE;
  self->reveals_mark = FALSE;
  self->describe = describe;
  self->data = data;
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->sheet), GTK_ACCESSIBLE_PROPERTY_LABEL, accessible_name,
                                 -1);
  bind_rows(self, 0, focus);
  gtk_adjustment_set_value(self->adjustment, 0);
  on_scrolled(self);
  gtk_widget_queue_resize(self->sheet);
}

void incline_row_list_mark(InclineRowList *self, guint position) {
  self->marked = position;
  self->reveals_mark = position != INCLINE_NONE;
  show_mark(self);
  reveal_mark(self);
}
