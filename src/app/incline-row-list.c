#include "incline-row-list.h"

#include "incline-slots.h"

struct _InclineRowList {
  GtkWidget parent;
  GtkWidget *scroller, *view;
  InclineSlots *slots;
  GHashTable *bound; /* the GtkListItems that show a row */
  guint count;
  gboolean unplaced; /* the rows have changed since the last frame */
  InclineRowDescriber *describe;
  gpointer data;
};

G_DEFINE_FINAL_TYPE(InclineRowList, incline_row_list, GTK_TYPE_WIDGET)

static guint activated_signal, hovered_signal;

static void fill(InclineRowList *self, GtkListItem *item) {
  guint position = incline_slot_get_position(gtk_list_item_get_item(item));
  if (position >= self->count)
    return;
  InclineRowContent content = self->describe(self->data, position);
  gtk_list_item_set_activatable(item, content.style <= INCLINE_ROW_UNSURE_ITEM);
  incline_row_set_content(INCLINE_ROW(gtk_list_item_get_child(item)), content);
}

static void on_setup(InclineRowList *self, GtkListItem *item) {
  gtk_list_item_set_child(item, g_object_new(INCLINE_TYPE_ROW, NULL));
  gtk_list_item_set_selectable(item, FALSE);
}

static void on_bind(InclineRowList *self, GtkListItem *item) {
  g_hash_table_add(self->bound, item);
  fill(self, item);
}

static void on_unbind(InclineRowList *self, GtkListItem *item) {
  g_hash_table_remove(self->bound, item);
}

static void on_scrolled(InclineRowList *self) {
  GHashTableIter iter;
  gpointer item;
  for (g_hash_table_iter_init(&iter, self->bound); g_hash_table_iter_next(&iter, &item, NULL);)
    incline_row_reconsider(INCLINE_ROW(gtk_list_item_get_child(item)));
}

static void on_activate(InclineRowList *self, guint position) {
  if (position < self->count)
    g_signal_emit(self, activated_signal, 0, position);
}

static void on_motion(InclineRowList *self, double x, double y) {
  GtkWidget *picked = gtk_widget_pick(self->view, x, y, GTK_PICK_DEFAULT);
  guint position = G_MAXUINT;
  GHashTableIter iter;
  gpointer item;
  for (g_hash_table_iter_init(&iter, self->bound); picked && g_hash_table_iter_next(&iter, &item, NULL);)
    if (gtk_list_item_get_child(item) == picked ||
        gtk_widget_get_parent(gtk_list_item_get_child(item)) == picked)
      position = gtk_list_item_get_position(item);
  g_signal_emit(self, hovered_signal, 0, position < self->count ? position : G_MAXUINT);
}

static void on_leave(InclineRowList *self) {
  g_signal_emit(self, hovered_signal, 0, G_MAXUINT);
}

/* GtkListView cannot scroll among rows that it has not yet given a size. */
static gboolean on_scroll(InclineRowList *self) {
  return self->unplaced;
}

static void incline_row_list_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  INCLINE_ROW_LIST(widget)->unplaced = FALSE;
  GTK_WIDGET_CLASS(incline_row_list_parent_class)->snapshot(widget, snapshot);
}

static gboolean incline_row_list_grab_focus(GtkWidget *widget) {
  return gtk_widget_child_focus(INCLINE_ROW_LIST(widget)->view, GTK_DIR_TAB_FORWARD);
}

/* In GTK 4.8, Tab visits every row of a list; here it leaves the list, and the arrow keys visit the rows. */
static gboolean incline_row_list_focus(GtkWidget *widget, GtkDirectionType direction) {
  if (gtk_widget_get_focus_child(widget) &&
      (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD))
    return FALSE;
  return GTK_WIDGET_CLASS(incline_row_list_parent_class)->focus(widget, direction);
}

static void incline_row_list_dispose(GObject *object) {
  InclineRowList *self = INCLINE_ROW_LIST(object);
  self->count = 0;
  g_clear_pointer(&self->scroller, gtk_widget_unparent);
  G_OBJECT_CLASS(incline_row_list_parent_class)->dispose(object);
}

static void incline_row_list_finalize(GObject *object) {
  g_hash_table_unref(INCLINE_ROW_LIST(object)->bound);
  G_OBJECT_CLASS(incline_row_list_parent_class)->finalize(object);
}

static void incline_row_list_class_init(InclineRowListClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  GType type = G_TYPE_FROM_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = incline_row_list_dispose;
  G_OBJECT_CLASS(class)->finalize = incline_row_list_finalize;
  widget_class->grab_focus = incline_row_list_grab_focus;
  widget_class->snapshot = incline_row_list_snapshot;
  widget_class->focus = incline_row_list_focus;
  gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name(widget_class, "rowlist");
  activated_signal =
      g_signal_new("activated", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  hovered_signal =
      g_signal_new("hovered", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void incline_row_list_init(InclineRowList *self) {
  self->bound = g_hash_table_new(NULL, NULL);
  self->slots = incline_slots_new();
  GtkListItemFactory *factory = g_object_connect(
      gtk_signal_list_item_factory_new(), "swapped-object-signal::setup", on_setup, self,
      "swapped-object-signal::bind", on_bind, self, "swapped-object-signal::unbind", on_unbind, self, NULL);
  self->view =
      gtk_list_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(self->slots))), factory);
  gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(self->view), TRUE);
  g_signal_connect_swapped(self->view, "activate", G_CALLBACK(on_activate), self);
  gtk_widget_add_controller(self->view,
                            g_object_connect(gtk_event_controller_motion_new(), "swapped-signal::motion",
                                             on_motion, self, "swapped-signal::leave", on_leave, self, NULL));
  self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
                                self->view, NULL);
  g_object_connect(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)),
                   "swapped-object-signal::value-changed", on_scrolled, self,
                   "swapped-object-signal::changed", on_scrolled, self, NULL);
  gpointer wheel =
      g_object_new(GTK_TYPE_EVENT_CONTROLLER_SCROLL, "flags", GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES,
                   "propagation-phase", GTK_PHASE_CAPTURE, NULL);
  gtk_widget_add_controller(GTK_WIDGET(self),
                            g_object_connect(wheel, "swapped-signal::scroll", on_scroll, self, NULL));
  gtk_widget_set_parent(self->scroller, GTK_WIDGET(self));
}

void incline_row_list_show(InclineRowList *self, const char *accessible_name, guint count,
                           InclineRowDescriber *describe, gpointer data) {
  self->count = count;
  self->describe = describe;
  self->data = data;
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->view), GTK_ACCESSIBLE_PROPERTY_LABEL, accessible_name,
                                 -1);
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)), 0);
  GHashTableIter iter;
  gpointer item;
  for (g_hash_table_iter_init(&iter, self->bound); g_hash_table_iter_next(&iter, &item, NULL);)
    fill(self, item);
  incline_slots_set_count(self->slots, count);
  self->unplaced = TRUE;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
