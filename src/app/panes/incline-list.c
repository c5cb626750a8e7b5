#include "incline-list.h"

#include "incline-slots.h"
#include "incline-widgets.h"

/* GTK builds widgets for about two hundred rows, seen or not, which would delay the first frame. So the view
 * is told of one batch of rows at first, and of another in each frame once the user comes near. Beyond
 * MOST_BUILT rows GTK builds no more, so then it is told of all. */
enum { BATCH = 32, MOST_BUILT = 210 };

/* The height, in pixels, that a long list asks for: more than a screen has. */
enum { TALLEST_WISH = 4000 };

struct _InclineList {
  GtkWidget parent;
  const InclineListOwner *functions;
  gpointer owner;
  InclineEntryTree *tree;
  InclineSlots *slots;
  GtkWidget *scroller, *view;
  GtkAdjustment *adjustment; /* the scroller's */
  GHashTable *bound;         /* from the box of cells of each row that shows something to its GtkListItem */
  guint n_columns;
  int *column_widths;     /* in pixels; NULL unless it is a table */
  guint marked;           /* a position */
  gboolean reveals_focus; /* the next layout scrolls to the focus, which a key has moved to a new row */
  gboolean reveals_mark;  /* the next layout scrolls to the marked row */
  double page_at_top;     /* its height at the last layout, or 0 if it was scrolled */
  guint growth_tick, step_source, refocus_source;
  gulong layout_handler;
};

G_DEFINE_FINAL_TYPE(InclineList, incline_list, GTK_TYPE_WIDGET)

static guint count_slots(InclineList *self) {
  return g_list_model_get_n_items(G_LIST_MODEL(self->slots));
}

static InclineRow *get_first_cell(GtkWidget *cells) {
  return INCLINE_ROW(gtk_widget_get_first_child(cells));
}

static InclineRow *get_next_cell(InclineRow *cell) {
  return (InclineRow *)gtk_widget_get_next_sibling(GTK_WIDGET(cell));
}

/* GTK wraps each row's cells in a widget that takes the focus, and that screen readers know as the row. */
static GtkWidget *get_wrapper(GtkWidget *cells) {
  return gtk_widget_get_parent(cells);
}

static guint get_focus_position(InclineList *self) {
  GHashTableIter iter;
  gpointer cells = NULL, item = NULL;
  for (g_hash_table_iter_init(&iter, self->bound); g_hash_table_iter_next(&iter, &cells, &item);)
    if (get_wrapper(cells) && gtk_widget_is_focus(get_wrapper(cells)))
      return gtk_list_item_get_position(item);
  return INCLINE_NONE;
}

static InclineRowContent describe_cell(InclineList *self, InclineTreePlace place, guint column) {
  InclineRowContent content = self->functions->describe(self->owner, place.entry, column);
  content.depth = place.depth;
  if (place.entry->opens)
    content.branch = place.is_open ? INCLINE_BRANCH_OPEN : INCLINE_BRANCH_CLOSED;
  else if (incline_entry_tree_has_branches(self->tree) && content.style == INCLINE_ROW_ITEM)
    content.branch = INCLINE_BRANCH_LEAF;
  return content;
}

static void fill(InclineList *self, GtkWidget *cells, GtkListItem *item) {
  guint position = gtk_list_item_get_position(item);
  InclineTreePlace place = incline_entry_tree_get_place(self->tree, position);
  if (!place.entry)
    return;
  g_autoptr(GString) row_words = g_string_new(NULL);
  InclineRow *cell = get_first_cell(cells);
  for (guint column = 0; column < self->n_columns; column++, cell = get_next_cell(cell)) {
    if (self->column_widths) {
      gtk_widget_set_visible(GTK_WIDGET(cell), self->column_widths[column] > 0);
      gtk_widget_set_size_request(GTK_WIDGET(cell), self->column_widths[column], -1);
    }
    if (!gtk_widget_get_visible(GTK_WIDGET(cell)))
      continue;
    InclineRowContent content = describe_cell(self, place, column);
    content.is_current |= position == self->marked;
    incline_row_set_content(cell, content);
    g_autofree char *words = incline_row_speak(cell);
    g_string_append_printf(row_words, "%s%s", column > 0 ? ", " : "", words);
    if (self->column_widths)
      gtk_accessible_update_property(GTK_ACCESSIBLE(cell), GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
  }
  GtkAccessible *accessible = GTK_ACCESSIBLE(get_wrapper(cells));
  gtk_accessible_update_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, row_words->str,
                                 GTK_ACCESSIBLE_PROPERTY_LEVEL, (int)place.depth + 1, -1);
  gtk_accessible_update_state(accessible, GTK_ACCESSIBLE_STATE_EXPANDED,
                              place.entry->opens ? place.is_open : GTK_ACCESSIBLE_VALUE_UNDEFINED, -1);
}

void incline_list_redescribe(InclineList *self) {
  g_return_if_fail(INCLINE_IS_LIST(self));
  GHashTableIter iter;
  gpointer cells = NULL, item = NULL;
  for (g_hash_table_iter_init(&iter, self->bound); g_hash_table_iter_next(&iter, &cells, &item);)
    fill(self, cells, item);
}

static void on_setup(InclineList *self, GtkListItem *item) {
  /* Screen readers find nothing within a widget that is only presentation, which suits a plain list. */
  gboolean is_table = self->column_widths != NULL;
  GtkWidget *cells =
      g_object_new(GTK_TYPE_BOX, "accessible-role",
                   is_table ? GTK_ACCESSIBLE_ROLE_ROW : GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkAccessibleRole role = is_table ? GTK_ACCESSIBLE_ROLE_CELL : GTK_ACCESSIBLE_ROLE_PRESENTATION;
  for (guint column = 0; column < self->n_columns; column++)
    gtk_box_append(GTK_BOX(cells), GTK_WIDGET(incline_row_new(GTK_WIDGET(self), role)));
  gtk_widget_set_hexpand(GTK_WIDGET(get_first_cell(cells)), TRUE);
  /* Or the wish to expand would spread to the list's ancestors. */
  gtk_widget_set_hexpand(cells, FALSE);
  gtk_list_item_set_activatable(item, FALSE);
  gtk_list_item_set_child(item, cells);
}

static void on_bind(InclineList *self, GtkListItem *item) {
  g_hash_table_insert(self->bound, gtk_list_item_get_child(item), item);
  fill(self, gtk_list_item_get_child(item), item);
}

static void on_unbind(InclineList *self, GtkListItem *item) {
  g_hash_table_remove(self->bound, gtk_list_item_get_child(item));
}

/* GTK 4.8 warns if a list is scrolled while none of its rows has a height, as between losing some and the
 * next frame. So the range shrinks to the page until the view is allocated and sets it again. */
static void hold_still(InclineList *self) {
  double top = gtk_adjustment_get_value(self->adjustment),
         page = gtk_adjustment_get_page_size(self->adjustment);
  gtk_adjustment_configure(self->adjustment, top, top, top + page, 0, 0, page);
  gtk_widget_queue_resize(self->view);
}

static void scroll_to(InclineList *self, guint position) {
  gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", position);
}

/* Whether the first row from `position` on that has a widget lies beyond some that have none. */
static gboolean has_gap_at(InclineList *self, guint position) {
  guint next = INCLINE_NONE;
  GHashTableIter iter;
  gpointer item = NULL;
  for (g_hash_table_iter_init(&iter, self->bound); g_hash_table_iter_next(&iter, NULL, &item);)
    if (gtk_list_item_get_position(item) >= position)
      next = MIN(next, gtk_list_item_get_position(item));
  return next != INCLINE_NONE && next != position;
}

static guint find_top_position(InclineList *self) {
  double range = MAX(gtk_adjustment_get_upper(self->adjustment), 1);
  return (guint)(gtk_adjustment_get_value(self->adjustment) / range * count_slots(self));
}

/* Where a removal starts in such a gap, GTK 4.8 keeps the wrong widgets; so then all of them go. */
static void drop_rows(InclineList *self, guint count) {
  guint top = find_top_position(self);
  gboolean starts_over = has_gap_at(self, count);
  hold_still(self);
  if (starts_over)
    incline_slots_set_count(self->slots, 0);
  incline_slots_set_count(self->slots, count);
  if (starts_over && top > 0 && count > 0)
    scroll_to(self, MIN(top, count - 1));
}

static void offer_rows(InclineList *self, guint most) {
  guint length = incline_entry_tree_get_length(self->tree),
        count = most < MOST_BUILT ? MIN(length, most) : length;
  if (count < count_slots(self))
    drop_rows(self, count);
  else
    incline_slots_set_count(self->slots, count);
}

static gboolean on_growth_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  InclineList *self = INCLINE_LIST(widget);
  offer_rows(self, count_slots(self) + BATCH);
  if (count_slots(self) < incline_entry_tree_get_length(self->tree))
    return G_SOURCE_CONTINUE;
  self->growth_tick = 0;
  return G_SOURCE_REMOVE;
}

static void grow(InclineList *self) {
  if (!self->growth_tick && count_slots(self) < incline_entry_tree_get_length(self->tree))
    self->growth_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_growth_tick, NULL, NULL);
}

static void follow_tree(InclineList *self) {
  incline_list_redescribe(self);
  offer_rows(self, MAX(count_slots(self), BATCH));
}

/* GTK scrolls no further than it must, so it is sent to a row half a page beyond. */
static void reveal_mark(InclineList *self) {
  self->reveals_mark = FALSE;
  if (self->marked >= count_slots(self))
    return;
  double height = gtk_adjustment_get_upper(self->adjustment) / count_slots(self),
         page = gtk_adjustment_get_page_size(self->adjustment),
         offset = self->marked * height - gtk_adjustment_get_value(self->adjustment);
  guint context = (guint)(page / height / 2);
  if (offset < 0)
    scroll_to(self, self->marked - MIN(self->marked, context));
  else if (offset + height > page)
    scroll_to(self, MIN(self->marked + context, count_slots(self) - 1));
}

/* When the list gets lower, GTK moves the focused row up in proportion, which would clip the first. */
static void keep_top_in_view(InclineList *self) {
  double top = gtk_adjustment_get_value(self->adjustment),
         page = gtk_adjustment_get_page_size(self->adjustment);
  if (page < self->page_at_top && top > 0 && top < 2 * incline_row_measure_height(GTK_WIDGET(self)))
    scroll_to(self, 0);
  self->page_at_top = top > 0 ? 0 : page;
}

static void on_laid_out(InclineList *self) {
  double page = gtk_adjustment_get_page_size(self->adjustment);
  keep_top_in_view(self);
  if (self->reveals_focus && get_focus_position(self) != INCLINE_NONE)
    scroll_to(self, get_focus_position(self));
  self->reveals_focus = FALSE;
  if (self->reveals_mark && page > 0)
    reveal_mark(self);
  gboolean is_scrolled = gtk_adjustment_get_value(self->adjustment) > 0;
  gboolean has_room_for_more = gtk_adjustment_get_upper(self->adjustment) <= page;
  if (page > 0 && (is_scrolled || has_room_for_more))
    grow(self);
  GHashTableIter iter;
  gpointer cells = NULL;
  for (g_hash_table_iter_init(&iter, self->bound); g_hash_table_iter_next(&iter, &cells, NULL);)
    for (InclineRow *cell = get_first_cell(cells); cell; cell = get_next_cell(cell))
      incline_row_catch_up(cell);
}

static void incline_list_map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(incline_list_parent_class)->map(widget);
  INCLINE_LIST(widget)->layout_handler =
      g_signal_connect_data(gtk_widget_get_frame_clock(widget), "layout", G_CALLBACK(on_laid_out), widget,
                            NULL, G_CONNECT_AFTER | G_CONNECT_SWAPPED);
}

static void incline_list_unmap(GtkWidget *widget) {
  g_clear_signal_handler(&INCLINE_LIST(widget)->layout_handler, gtk_widget_get_frame_clock(widget));
  GTK_WIDGET_CLASS(incline_list_parent_class)->unmap(widget);
}

/* What is under the pointer. */
typedef struct {
  InclineRow *cell; /* or NULL */
  InclineRowPart part;
  guint position; /* or INCLINE_NONE */
} Pick;

static Pick pick(InclineList *self, double x, double y) {
  GtkWidget *cell = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
  GtkListItem *item =
      INCLINE_IS_ROW(cell) ? g_hash_table_lookup(self->bound, gtk_widget_get_parent(cell)) : NULL;
  graphene_point_t at;
  if (!item ||
      !gtk_widget_compute_point(GTK_WIDGET(self), cell, &GRAPHENE_POINT_INIT((float)x, (float)y), &at))
    return (Pick){.position = INCLINE_NONE};
  return (Pick){INCLINE_ROW(cell), incline_row_find_part(INCLINE_ROW(cell), at.x),
                gtk_list_item_get_position(item)};
}

static void set_open(InclineList *self, guint position, gboolean open) {
  guint before = incline_entry_tree_get_length(self->tree);
  incline_entry_tree_set_open(self->tree, position, open);
  guint after = incline_entry_tree_get_length(self->tree);
  if (self->marked != INCLINE_NONE && self->marked > position) {
    gboolean is_folded_away = self->marked + after <= position + before;
    self->marked = is_folded_away ? INCLINE_NONE : self->marked + after - before;
  }
  follow_tree(self);
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void toggle(InclineList *self, guint position) {
  set_open(self, position, !incline_entry_tree_get_place(self->tree, position).is_open);
}

static void use(InclineList *self, guint position, InclineUse how) {
  InclineTreePlace place = incline_entry_tree_get_place(self->tree, position);
  if (!place.entry || place.entry->kind == INCLINE_ENTRY_HEADING || place.entry->kind == INCLINE_ENTRY_NOTE)
    return;
  gboolean only_holds_others = place.entry->within && place.entry->kind != INCLINE_ENTRY_FILE;
  if (only_holds_others && (how == INCLINE_USE_CHOOSE || how == INCLINE_USE_ENTER))
    toggle(self, position);
  self->functions->use(self->owner, place.entry, how);
}

static void on_released(InclineList *self, int n_presses, double x, double y) {
  Pick picked = pick(self, x, y);
  if (picked.part == INCLINE_PART_EXPANDER)
    toggle(self, picked.position);
  else if (n_presses == 1)
    use(self, picked.position, picked.part == INCLINE_PART_BUTTON ? INCLINE_USE_BUTTON : INCLINE_USE_CHOOSE);
  else if (n_presses == 2)
    use(self, picked.position, INCLINE_USE_DOUBLE_CLICK);
}

static void on_motion(InclineList *self, double x, double y) {
  grow(self);
  if (self->functions->hover)
    self->functions->hover(self->owner, incline_list_get_entry(self, pick(self, x, y).position));
}

static void on_leave(InclineList *self) {
  if (self->functions->hover)
    self->functions->hover(self->owner, NULL);
}

static gboolean incline_list_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                           GtkTooltip *tooltip) {
  Pick picked = pick(INCLINE_LIST(widget), x, y);
  if (by_keyboard || !picked.cell)
    return FALSE;
  g_autofree char *text = incline_row_get_tooltip(picked.cell, picked.part);
  gtk_tooltip_set_text(tooltip, text);
  return text != NULL;
}

static gboolean focus_row(InclineList *self, guint position) {
  GHashTableIter iter;
  gpointer cells = NULL, item = NULL;
  for (g_hash_table_iter_init(&iter, self->bound); g_hash_table_iter_next(&iter, &cells, &item);)
    if (position != INCLINE_NONE && gtk_list_item_get_position(item) == position)
      return gtk_widget_grab_focus(get_wrapper(cells));
  return FALSE;
}

static gboolean on_stepped(gpointer data) {
  InclineList *self = data;
  self->step_source = 0;
  use(self, get_focus_position(self), INCLINE_USE_STEP);
  return G_SOURCE_REMOVE;
}

static guint find_current_position(InclineList *self) {
  GHashTableIter iter;
  gpointer cells = NULL, item = NULL;
  for (g_hash_table_iter_init(&iter, self->bound); g_hash_table_iter_next(&iter, &cells, &item);)
    if (incline_row_get_content(get_first_cell(cells))->is_current)
      return gtk_list_item_get_position(item);
  return INCLINE_NONE;
}

static gboolean focus_current_row(gpointer data) {
  InclineList *self = data;
  self->refocus_source = 0;
  guint focus = get_focus_position(self), current = find_current_position(self);
  if (focus == INCLINE_NONE || focus == current)
    return G_SOURCE_REMOVE;
  gboolean has_moved = focus_row(self, current);
  if (!has_moved)
    use(self, focus, INCLINE_USE_STEP);
  return G_SOURCE_REMOVE;
}

/* Where keys act on the current row, the focus must be on it before the next key arrives. If that row is
 * gone, the focused one becomes the current one. */
static void queue_focus_on_current_row(InclineList *self) {
  if (self->functions->steps_select && !self->refocus_source)
    self->refocus_source = g_idle_add_full(G_PRIORITY_HIGH, focus_current_row, self, NULL);
}

static void step_sideways(InclineList *self, guint position, gboolean inwards) {
  InclineTreePlace place = incline_entry_tree_get_place(self->tree, position);
  if (place.entry->opens && place.is_open != inwards) {
    set_open(self, position, inwards);
  } else if (inwards && !place.entry->opens) {
    use(self, position, INCLINE_USE_BUTTON);
  } else {
    gboolean has_moved = focus_row(self, inwards ? position + 1 : place.parent);
    if (has_moved)
      use(self, get_focus_position(self), INCLINE_USE_STEP);
  }
}

static gboolean moves_focus(guint key) {
  return key == GDK_KEY_Up || key == GDK_KEY_Down || key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down ||
         key == GDK_KEY_Home || key == GDK_KEY_End;
}

static gboolean on_key_pressed(InclineList *self, guint key, guint code, GdkModifierType modifiers) {
  guint position = get_focus_position(self);
  if (!incline_list_get_entry(self, position) || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (moves_focus(key)) {
    guint before = count_slots(self);
    offer_rows(self, key == GDK_KEY_End ? MOST_BUILT : before + BATCH);
    self->reveals_focus = count_slots(self) > before;
    if (!self->step_source)
      self->step_source = g_idle_add_full(G_PRIORITY_HIGH, on_stepped, self, NULL);
    return FALSE;
  }
  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    step_sideways(self, position, key == GDK_KEY_Right);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    use(self, position, INCLINE_USE_ENTER);
  else if (key == GDK_KEY_space)
    use(self, position, INCLINE_USE_CHOOSE);
  else if (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete)
    use(self, position, INCLINE_USE_DELETE);
  else
    return FALSE;
  return TRUE;
}

/* The focus goes to the marked row, or else to the first one in view. */
static gboolean incline_list_grab_focus(GtkWidget *widget) {
  InclineList *self = INCLINE_LIST(widget);
  queue_focus_on_current_row(self);
  return focus_row(self, self->marked) || focus_row(self, find_top_position(self));
}

/* The list is one stop for Tab; in GTK 4.8 each row would be one. */
static gboolean incline_list_focus(GtkWidget *widget, GtkDirectionType direction) {
  if (!gtk_widget_get_focus_child(widget))
    return incline_list_grab_focus(widget);
  if (direction != GTK_DIR_UP && direction != GTK_DIR_DOWN)
    return FALSE;
  InclineList *self = INCLINE_LIST(widget);
  return focus_row(self, get_focus_position(self) + (direction == GTK_DIR_DOWN ? 1 : -1));
}

/* Its natural height is that of all its rows. */
static void incline_list_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                 int *natural, int *minimum_baseline, int *natural_baseline) {
  InclineList *self = INCLINE_LIST(widget);
  gtk_widget_measure(self->scroller, orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;
  gtk_widget_measure(self->view, orientation, -1, NULL, natural, NULL, NULL);
  *natural = count_slots(self) < incline_entry_tree_get_length(self->tree)
                 ? TALLEST_WISH
                 : CLAMP(*natural, *minimum, TALLEST_WISH);
}

static void incline_list_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  gtk_widget_allocate(INCLINE_LIST(widget)->scroller, width, height, -1, NULL);
}

static void incline_list_dispose(GObject *object) {
  InclineList *self = INCLINE_LIST(object);
  g_clear_handle_id(&self->step_source, g_source_remove);
  g_clear_handle_id(&self->refocus_source, g_source_remove);
  g_clear_pointer(&self->scroller, gtk_widget_unparent);
  G_OBJECT_CLASS(incline_list_parent_class)->dispose(object);
}

static void incline_list_finalize(GObject *object) {
  InclineList *self = INCLINE_LIST(object);
  incline_entry_tree_free(self->tree);
  g_object_unref(self->slots);
  g_hash_table_unref(self->bound);
  g_free(self->column_widths);
  G_OBJECT_CLASS(incline_list_parent_class)->finalize(object);
}

static void incline_list_class_init(InclineListClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = incline_list_dispose;
  G_OBJECT_CLASS(class)->finalize = incline_list_finalize;
  widget_class->map = incline_list_map;
  widget_class->unmap = incline_list_unmap;
  widget_class->get_request_mode = incline_request_constant_size;
  widget_class->measure = incline_list_measure;
  widget_class->size_allocate = incline_list_size_allocate;
  widget_class->grab_focus = incline_list_grab_focus;
  widget_class->focus = incline_list_focus;
  widget_class->query_tooltip = incline_list_query_tooltip;
  gtk_widget_class_set_css_name(widget_class, "entrylist");
}

static void add_controller(InclineList *self, gpointer controller) {
  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(GTK_WIDGET(self), controller);
}

static void incline_list_init(InclineList *self) {
  self->marked = INCLINE_NONE;
  self->slots = g_object_new(INCLINE_TYPE_SLOTS, NULL);
  self->bound = g_hash_table_new(NULL, NULL);
  self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
  self->adjustment = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller));
  gtk_widget_set_parent(self->scroller, GTK_WIDGET(self));
  gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
  add_controller(self, g_object_connect(gtk_event_controller_motion_new(), "swapped-signal::motion",
                                        on_motion, self, "swapped-signal::leave", on_leave, self, NULL));
  add_controller(
      self, g_object_connect(gtk_gesture_click_new(), "swapped-signal::released", on_released, self, NULL));
  add_controller(self, g_object_connect(gtk_event_controller_key_new(), "swapped-signal::key-pressed",
                                        on_key_pressed, self, NULL));
}

InclineList *incline_list_new(const InclineListOwner *functions, gpointer owner) {
  g_return_val_if_fail(functions != NULL, NULL);
  InclineList *self = g_object_new(INCLINE_TYPE_LIST, NULL);
  self->functions = functions;
  self->owner = owner;
  self->n_columns = 1;
  self->tree = incline_entry_tree_new(functions->unfold);
  GtkListItemFactory *factory = g_object_connect(gtk_signal_list_item_factory_new(), "swapped-signal::setup",
                                                 on_setup, self, "swapped-signal::bind", on_bind, self,
                                                 "swapped-signal::unbind", on_unbind, self, NULL);
  GtkNoSelection *model = gtk_no_selection_new(G_LIST_MODEL(g_object_ref(self->slots)));
  self->view = gtk_list_view_new(GTK_SELECTION_MODEL(model), factory);
  gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(self->scroller), self->view);
  return self;
}

InclineList *incline_list_new_table(const InclineListOwner *functions, gpointer owner, guint n_columns) {
  InclineList *self = incline_list_new(functions, owner);
  self->n_columns = n_columns;
  self->column_widths = g_new0(int, n_columns);
  return self;
}

void incline_list_set_column_width(InclineList *self, guint column, int width) {
  g_return_if_fail(INCLINE_IS_LIST(self) && self->column_widths && column < self->n_columns);
  self->column_widths[column] = width;
}

void incline_list_set_name(InclineList *self, const char *name) {
  g_return_if_fail(INCLINE_IS_LIST(self));
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->view), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void incline_list_show(InclineList *self, GArray *entries, InclineScrolling how) {
  g_return_if_fail(INCLINE_IS_LIST(self) && entries != NULL);
  guint focus = get_focus_position(self);
  incline_entry_tree_set_entries(self->tree, entries, how == INCLINE_IN_PLACE);
  self->marked = INCLINE_NONE;
  self->reveals_mark = FALSE;
  follow_tree(self);
  if (how == INCLINE_FROM_THE_TOP && gtk_adjustment_get_value(self->adjustment) > 0)
    scroll_to(self, 0);
  if (focus != INCLINE_NONE && (how == INCLINE_FROM_THE_TOP || focus >= count_slots(self)))
    focus_row(self, 0);
  queue_focus_on_current_row(self);
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

guint incline_list_mark(InclineList *self, InclineSeeker *seek, gconstpointer data) {
  g_return_val_if_fail(INCLINE_IS_LIST(self), INCLINE_NONE);
  self->marked = seek ? incline_entry_tree_open_to(self->tree, seek, data) : INCLINE_NONE;
  self->reveals_mark = self->marked != INCLINE_NONE;
  follow_tree(self);
  if (self->reveals_mark) {
    offer_rows(self, MAX(count_slots(self), self->marked + BATCH));
    gtk_widget_queue_resize(self->view);
  }
  return self->marked;
}

const InclineEntry *incline_list_get_entry(InclineList *self, guint position) {
  g_return_val_if_fail(INCLINE_IS_LIST(self), NULL);
  return incline_entry_tree_get_place(self->tree, position).entry;
}

void incline_list_open(InclineList *self, guint position) {
  g_return_if_fail(INCLINE_IS_LIST(self));
  set_open(self, position, TRUE);
}
