#include "incline-outline.h"

#include "incline-describe.h"
#include "incline-entry-row.h"
#include "incline-reach.h"

/* The `number` of an entry. */
typedef enum { FIRST, REPEATED, WITHIN_ITSELF } Appearance;

struct _InclineOutline {
  GtkBox parent;
  InclineViewState *state; /* observed */
  const InclineShown *shown;
  gboolean is_turned; /* against the way in which the picture runs */
  gboolean is_stale;  /* it has missed a change while out of view */
  gboolean is_selecting;
  guint root; /* of the picture when the tree was planted, like `outward` */
  InclineDirection outward;
  guint marked;   /* the subject that it has last followed */
  guint top;      /* the one node at the top, or INCLINE_NONE if the graph's own are there */
  guint *parents; /* per node: beneath which it appears first; itself at the top; or INCLINE_NONE */
  GtkToggleButton *buttons[2]; /* by InclineDirection */
  InclineList *list;
};

G_DEFINE_FINAL_TYPE(InclineOutline, incline_outline, GTK_TYPE_BOX)

static InclineDirection get_outward(const InclineShown *shown) {
  return shown->showing.kind == INCLINE_SHOWING_FILE_GRAPH
             ? shown->showing.outward
             : incline_kind_outward(shown->document->graph->kind);
}

static InclineDirection get_direction(InclineOutline *self) {
  return self->is_turned ? incline_direction_reverse(get_outward(self->shown)) : get_outward(self->shown);
}

static guint get_root(const InclineShown *shown) {
  return shown->showing.centre != INCLINE_NONE && shown->document->graph->root == INCLINE_NONE
             ? shown->showing.centre
             : shown->document->graph->root;
}

static guint get_subject(InclineOutline *self) {
  const InclineShown *shown = self->shown;
  return shown->selection.edge == INCLINE_NONE
             ? shown->selection.node
             : incline_edge_end(&shown->document->graph->edges[shown->selection.edge], get_direction(self));
}

static gboolean has_edges(InclineOutline *self, guint node, InclineDirection direction) {
  return incline_graph_edges_of(self->shown->document->graph, node, direction).length > 0;
}

/* A file appears first at the end of the shortest certain chain to it, or failing that of any. */
static void find_parents(InclineOutline *self, const GArray *tops) {
  const InclineDocument *document = self->shown->document;
  guint n_nodes = document->graph->n_nodes;
  g_autofree guint *unsure = incline_indices_new(n_nodes);
  g_free(self->parents);
  self->parents = incline_indices_new(n_nodes);
  static const InclineFollow rounds[] = {INCLINE_FOLLOW_TRUSTED, INCLINE_FOLLOW_ALL};
  for (guint round = 0; round < G_N_ELEMENTS(rounds); round++)
    for (guint i = 0; i < tops->len; i++) {
      InclineFollow follow = rounds[round];
      const InclineEntry *top = incline_entries_get(tops, i);
      guint *parents = follow == INCLINE_FOLLOW_ALL ? unsure : self->parents;
      if (top->kind != INCLINE_ENTRY_FILE)
        continue;
      g_array_unref(incline_reach_spread(document->graph, document->analysis->mask, top->node,
                                         (InclineSpread){get_direction(self), follow}, parents));
      parents[top->node] = top->node;
    }
  for (guint node = 0; node < n_nodes; node++)
    self->parents[node] = self->parents[node] != INCLINE_NONE ? self->parents[node] : unsure[node];
}

static void add_top(InclineOutline *self, GArray *entries, guint node) {
  incline_entries_add_file(entries, self->shown->document, node)->opens =
      has_edges(self, node, get_direction(self));
}

/* The root, and beside it the boxes to which no known arrow leads; without a root, all of that kind. */
static GArray *list_tops(InclineOutline *self) {
  const InclineDocument *document = self->shown->document;
  GArray *entries = incline_entries_new();
  guint root = self->top != INCLINE_NONE ? self->top : self->is_turned ? INCLINE_NONE : get_root(self->shown);
  if (root != INCLINE_NONE)
    add_top(self, entries, root);
  if (self->top != INCLINE_NONE || (root != INCLINE_NONE && root != document->graph->root))
    return entries;
  g_autoptr(GArray) nodes = incline_search_find(document->search, "");
  for (guint i = 0; i < nodes->len; i++) {
    guint node = g_array_index(nodes, guint, i);
    if (node == root || has_edges(self, node, incline_direction_reverse(get_direction(self))))
      continue;
    if (root != INCLINE_NONE && entries->len == 1)
      incline_entries_add_text(entries, INCLINE_ENTRY_NOTE, g_strdup(_("No known arrow leads here")));
    add_top(self, entries, node);
  }
  return entries;
}

static Appearance find_appearance(InclineOutline *self, const GPtrArray *trail, guint node) {
  const InclineEntry *above = trail->pdata[trail->len - 1];
  for (guint i = 0; i < trail->len; i++)
    if (((const InclineEntry *)trail->pdata[i])->node == node)
      return WITHIN_ITSELF;
  return above->number == FIRST && self->parents[node] == above->node ? FIRST : REPEATED;
}

/* The certain steps come first. */
static GArray *unfold(gpointer owner, const GPtrArray *trail) {
  InclineOutline *self = owner;
  const InclineDocument *document = self->shown->document;
  const InclineGraph *graph = document->graph;
  InclineDirection direction = get_direction(self);
  guint above = ((const InclineEntry *)trail->pdata[trail->len - 1])->node;
  InclineEdgeList list = incline_graph_edges_of(graph, above, direction);
  GArray *entries = incline_entries_new();
  for (int certain = TRUE; certain >= FALSE; certain--) {
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < list.length; i++) {
      guint node = incline_edge_end(&graph->edges[list.edges[i]], direction);
      if (incline_edge_is_certain(&graph->edges[list.edges[i]]) == certain)
        g_array_append_val(nodes, node);
    }
    incline_search_sort(document->search, nodes);
    for (guint i = 0; i < nodes->len; i++) {
      InclineEntry *entry = incline_entries_add_file(entries, document, g_array_index(nodes, guint, i));
      entry->edge = direction == INCLINE_OUT ? incline_graph_find_edge(graph, above, entry->node)
                                             : incline_graph_find_edge(graph, entry->node, above);
      entry->number = find_appearance(self, trail, entry->node);
      entry->opens = entry->number != WITHIN_ITSELF && has_edges(self, entry->node, direction) &&
                     !incline_mask_removes(document->analysis->mask, entry->edge);
    }
  }
  return entries;
}

static InclineRowContent describe(gpointer owner, const InclineEntry *entry, guint column) {
  InclineRowContent content = incline_entry_describe(entry, INCLINE_OUTLINE(owner)->shown);
  if (entry->edge == INCLINE_NONE)
    return content;
  const InclineEdge *edge = &entry->document->graph->edges[entry->edge];
  const char *remark = entry->number == WITHIN_ITSELF ? _("in a cycle")
                       /* Translators: said of a file that a tree shows in another place too. */
                       : entry->number == REPEATED ? _("repeated")
                                                   : NULL;
  if (!content.is_struck && edge->mark == INCLINE_MARK_NONE) {
    g_free(content.remark);
    content.remark = content.is_unsure
                         ? g_strjoin(", ", incline_describe_evidence(INCLINE_PROBABLE), remark, NULL)
                         : g_strdup(remark);
  }
  content.is_dim = entry->number != FIRST;
  return content;
}

static void use(gpointer owner, const InclineEntry *entry, InclineUse how) {
  InclineOutline *self = owner;
  self->is_selecting = how != INCLINE_USE_DELETE;
  if (self->is_selecting)
    incline_list_mark_used(self->list);
  if (how == INCLINE_USE_STEP)
    incline_view_state_select(self->state, entry->node, INCLINE_SELECT_REVEAL | INCLINE_SELECT_QUIETLY);
  else if (how == INCLINE_USE_DOUBLE_CLICK)
    incline_list_toggle_used(self->list);
  else
    incline_entry_use(entry, how, self->state, owner);
  self->is_selecting = FALSE;
}

static void hover(gpointer owner, const InclineEntry *entry) {
  incline_entry_hover(entry, INCLINE_OUTLINE(owner)->state);
}

/* `way` has the nodes (guint) from the one that is sought up to the top. */
static InclineWhereabouts seek(gconstpointer data, const InclineEntry *entry, guint depth) {
  const GArray *way = data;
  if (entry->node != g_array_index(way, guint, way->len - 1 - depth))
    return INCLINE_ELSEWHERE;
  return depth + 1 == way->len ? INCLINE_HERE : INCLINE_BENEATH;
}

/* Returns whether the subject is in the tree. One that lies deeper than a tree can show is not. */
static gboolean mark_subject(InclineOutline *self) {
  enum { DEEPEST = 100 };
  g_autoptr(GArray) way = g_array_new(FALSE, FALSE, sizeof(guint));
  guint node = get_subject(self);
  for (; node != INCLINE_NONE && way->len < DEEPEST; node = self->parents[node]) {
    g_array_append_val(way, node);
    if (self->parents[node] == node)
      return incline_list_mark(self->list, seek, way) != INCLINE_NONE;
  }
  incline_list_mark(self->list, NULL, NULL);
  return FALSE;
}

static void plant(InclineOutline *self, guint top, InclineScrolling how) {
  self->top = top;
  GArray *tops = list_tops(self);
  gboolean has_root =
      tops->len == 1 || (tops->len > 1 && incline_entries_get(tops, 1)->kind == INCLINE_ENTRY_NOTE);
  find_parents(self, tops);
  incline_list_show(self->list, tops, how);
  if (has_root)
    incline_list_open(self->list, 0);
}

/* The tree grows from the root if there is one that leads to the selection, and else from the selection. */
static void replant(InclineOutline *self) {
  guint subject = get_subject(self);
  gboolean has_root = !self->is_turned && get_root(self->shown) != INCLINE_NONE;
  plant(self, has_root ? INCLINE_NONE : subject, INCLINE_FROM_THE_TOP);
  if (!mark_subject(self) && subject != INCLINE_NONE) {
    plant(self, subject, INCLINE_FROM_THE_TOP);
    mark_subject(self);
  }
}

static void refresh(InclineOutline *self) {
  self->is_stale = !self->shown->document || !gtk_widget_get_mapped(GTK_WIDGET(self));
  if (self->is_stale) {
    incline_list_show(self->list, incline_entries_new(), INCLINE_FROM_THE_TOP);
    return;
  }
  for (InclineDirection direction = INCLINE_OUT; direction <= INCLINE_IN; direction++)
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->buttons[direction]))),
                       incline_describe_relation(self->shown->document->graph->kind, direction));
  gtk_toggle_button_set_active(self->buttons[get_direction(self)], TRUE);
  self->root = get_root(self->shown);
  self->outward = get_outward(self->shown);
  replant(self);
}

static void on_state_changed(InclineOutline *self, InclineChange changes) {
  if (!self->shown->document)
    return;
  if (changes & INCLINE_CHANGE_DOCUMENT || self->root != get_root(self->shown) ||
      self->outward != get_outward(self->shown) || self->is_stale ||
      !gtk_widget_get_mapped(GTK_WIDGET(self))) {
    refresh(self);
  } else if (changes & INCLINE_CHANGE_WHAT_IF) {
    plant(self, self->top, INCLINE_IN_PLACE);
  } else if (!(changes & INCLINE_CHANGE_HIGHLIGHT)) {
    incline_list_redescribe(self->list);
  } else if (!self->is_selecting && get_subject(self) != self->marked) {
    gboolean from_root =
        self->top == INCLINE_NONE && !self->is_turned && get_root(self->shown) != INCLINE_NONE;
    if (!from_root || (!mark_subject(self) && get_subject(self) != INCLINE_NONE))
      replant(self);
  }
  self->marked = self->is_stale ? INCLINE_NONE : get_subject(self);
}

static void on_direction_clicked(InclineOutline *self, GtkToggleButton *button) {
  self->is_turned = button != self->buttons[get_outward(self->shown)];
  refresh(self);
}

static void incline_outline_map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(incline_outline_parent_class)->map(widget);
  if (INCLINE_OUTLINE(widget)->is_stale)
    refresh(INCLINE_OUTLINE(widget));
}

static void incline_outline_finalize(GObject *object) {
  g_free(INCLINE_OUTLINE(object)->parents);
  G_OBJECT_CLASS(incline_outline_parent_class)->finalize(object);
}

static void incline_outline_class_init(InclineOutlineClass *class) {
  G_OBJECT_CLASS(class)->finalize = incline_outline_finalize;
  GTK_WIDGET_CLASS(class)->map = incline_outline_map;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "outline");
}

static void incline_outline_init(InclineOutline *self) {
  static const InclineListOwner functions = {
      .describe = describe, .use = use, .hover = hover, .unfold = unfold};
  self->is_stale = TRUE;
  self->marked = INCLINE_NONE;
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
  GtkWidget *directions = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class(directions, "linked");
  for (InclineDirection direction = INCLINE_OUT; direction <= INCLINE_IN; direction++) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
    self->buttons[direction] = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", label, "hexpand", TRUE, "group",
                                            self->buttons[INCLINE_OUT], NULL);
    gtk_accessible_update_relation(GTK_ACCESSIBLE(self->buttons[direction]),
                                   GTK_ACCESSIBLE_RELATION_LABELLED_BY, label, NULL, -1);
    g_signal_connect_swapped(self->buttons[direction], "clicked", G_CALLBACK(on_direction_clicked), self);
    gtk_box_append(GTK_BOX(directions), GTK_WIDGET(self->buttons[direction]));
  }
  gtk_box_append(GTK_BOX(self), directions);
  self->list = incline_list_new(&functions, self);
  incline_list_set_name(self->list, _("Outline"));
  gtk_widget_set_vexpand(GTK_WIDGET(self->list), TRUE);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->list));
}

InclineOutline *incline_outline_new(InclineViewState *state) {
  g_return_val_if_fail(INCLINE_IS_VIEW_STATE(state), NULL);
  InclineOutline *self = g_object_new(INCLINE_TYPE_OUTLINE, NULL);
  self->state = state;
  self->shown = incline_view_state_observe(state, G_CALLBACK(on_state_changed), self);
  return self;
}
