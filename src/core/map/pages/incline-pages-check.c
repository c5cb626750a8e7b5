/* Tells pages that belong to a map from stale or foreign ones. */
#include "incline-pages-private.h"

typedef struct {
  guint inner, outer; /* in the direction of Doxygen's walk */
  guint outer_number;
  gboolean doubt;
} Step;

typedef struct {
  const InclinePages *pages;
  guint n_nodes;
  GArray *steps; /* grouped by `inner`, each group in the order of the walk */
  guint *first_step;
} Check;

static const Step *get_step(const Check *self, guint index) {
  return &g_array_index(self->steps, Step, index);
}

static int compare_steps(gconstpointer left, gconstpointer right) {
  const Step *a = left, *b = right;
  return a->inner != b->inner ? INCLINE_COMPARE(a->inner, b->inner)
                              : INCLINE_COMPARE(a->outer_number, b->outer_number);
}

static void list_steps(Check *self, InclineDirection outward) {
  const GArray *stated = self->pages->stated;
  for (guint i = 0; i < stated->len; i++) {
    const InclineStatedEdge *edge = &g_array_index(stated, InclineStatedEdge, i);
    Step step = {edge->from, edge->to, 0, edge->doubtful};
    /* No page gives the order of a file's includers; any that reproduces the map will do. */
    if (outward == INCLINE_IN)
      step = (Step){edge->to, edge->from, incline_draft_node(self->pages->draft, edge->from)->walk_number,
                    step.doubt};
    g_array_append_val(self->steps, step);
    self->first_step[step.inner + 1]++;
  }
  g_array_sort(self->steps, compare_steps);
  for (guint node = 0; node < self->n_nodes; node++)
    self->first_step[node + 1] += self->first_step[node];
}

static gboolean reaches_all_linked(const Check *self) {
  g_autofree guint8 *seen = g_new0(guint8, self->n_nodes);
  g_autofree guint *queue = g_new(guint, self->n_nodes);
  guint count = 1;
  queue[0] = self->pages->draft->root;
  seen[queue[0]] = TRUE;
  for (guint head = 0; head < count; head++)
    for (guint i = self->first_step[queue[head]]; i < self->first_step[queue[head] + 1]; i++)
      if (!seen[get_step(self, i)->outer]) {
        queue[count] = get_step(self, i)->outer;
        seen[queue[count++]] = TRUE;
      }
  for (guint node = 0; node < self->n_nodes; node++)
    if (!seen[node] && incline_pages_is_linked(self->pages, node))
      return FALSE;
  return TRUE;
}

static gboolean may_have_cycle(const Check *self) {
  g_autofree guint *waiting = g_new0(guint, self->n_nodes);
  g_autofree guint *queue = g_new(guint, self->n_nodes);
  guint count = 0;
  for (guint i = 0; i < self->steps->len; i++)
    waiting[get_step(self, i)->outer] += get_step(self, i)->outer != get_step(self, i)->inner;
  for (guint node = 0; node < self->n_nodes; node++)
    if (waiting[node] == 0)
      queue[count++] = node;
  for (guint head = 0; head < count; head++)
    for (guint i = self->first_step[queue[head]]; i < self->first_step[queue[head] + 1]; i++)
      if (get_step(self, i)->outer != queue[head] && --waiting[get_step(self, i)->outer] == 0)
        queue[count++] = get_step(self, i)->outer;
  return count < self->n_nodes;
}

/* Every edge leads to another row, and to a lower one unless there are cycles. */
static gboolean fits_rows(const Check *self) {
  const InclineDraft *draft = self->pages->draft;
  gboolean must_descend = self->pages->all_closed && !may_have_cycle(self);
  for (guint i = 0; i < self->steps->len; i++) {
    const Step *step = get_step(self, i);
    const InclineNode *inner = incline_draft_node(draft, step->inner),
                      *outer = incline_draft_node(draft, step->outer);
    if (step->doubt || inner == outer || inner->placed || outer->placed)
      continue;
    if (outer->box.y0 < inner->box.y1 && (must_descend || outer->box.y1 > inner->box.y0))
      return FALSE;
  }
  return TRUE;
}

static int compare_numbers(gconstpointer a, gconstpointer b, gpointer draft) {
  return INCLINE_COMPARE(incline_draft_node(draft, *(const guint *)a)->walk_number,
                         incline_draft_node(draft, *(const guint *)b)->walk_number);
}

/* Unlinked boxes lead nowhere, so a walk over the linked ones alone must give their order in the map. */
static gboolean fits_order(const Check *self) {
  InclineDraft *draft = self->pages->draft;
  g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autofree guint *box_of_node = incline_indices_new(self->n_nodes);
  for (guint i = 0; i <= self->n_nodes; i++) {
    guint node = i == 0 ? draft->root : i - 1;
    if (box_of_node[node] != INCLINE_NONE || !incline_pages_is_linked(self->pages, node))
      continue;
    if (incline_draft_node(draft, node)->walk_number == 0)
      return TRUE;
    box_of_node[node] = nodes->len;
    g_array_append_val(nodes, node);
  }
  g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(InclineWalkFile));
  g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(InclineWalkEntry));
  g_autoptr(GArray) boxes = g_array_new(FALSE, TRUE, sizeof(InclineWalkBox));
  InclineWalk walk = {files, entries, g_array_set_size(boxes, nodes->len), 0};
  for (guint box = 0; box < nodes->len; box++) {
    guint node = g_array_index(nodes, guint, box);
    InclineWalkFile file = {entries->len, self->first_step[node + 1] - self->first_step[node], TRUE, box};
    g_array_append_val(files, file);
    for (guint i = self->first_step[node]; i < self->first_step[node + 1]; i++) {
      const Step *step = get_step(self, i);
      InclineWalkEntry entry = {box_of_node[step->outer], step->doubt ? walk.n_choices++ : INCLINE_NONE};
      g_array_append_val(entries, entry);
    }
  }
  g_array_sort_with_data(nodes, compare_numbers, draft);
  for (guint i = 0; i < nodes->len; i++)
    g_array_index(boxes, InclineWalkBox, box_of_node[g_array_index(nodes, guint, i)]) =
        (InclineWalkBox){i + 1, TRUE, 0};
  g_autoptr(InclineReplay) replay = incline_replay_run(&walk, 0);
  return replay->n_solutions > 0 || replay->gave_up;
}

/* Where polygons have recorded the edges, the lists must state the same. */
static gboolean fits_recorded_edges(const InclinePages *pages) {
  const InclineDraft *draft = pages->draft;
  enum { RECORDED = 1, STATED };
  g_autoptr(GHashTable) marks = g_hash_table_new(NULL, NULL);
  gsize n = draft->nodes->len;
  for (guint i = 0; i < draft->edges->len; i++) {
    const InclineEdge *edge = &g_array_index(draft->edges, InclineEdge, i);
    g_hash_table_insert(marks, GSIZE_TO_POINTER(edge->from * n + edge->to), GUINT_TO_POINTER(RECORDED));
  }
  for (guint i = 0; i < pages->stated->len; i++) {
    const InclineStatedEdge *edge = &g_array_index(pages->stated, InclineStatedEdge, i);
    if (g_hash_table_insert(marks, GSIZE_TO_POINTER(edge->from * n + edge->to), GUINT_TO_POINTER(STATED)) &&
        !edge->doubtful)
      return FALSE;
  }
  for (guint i = 0; i < draft->edges->len; i++) {
    const InclineEdge *edge = &g_array_index(draft->edges, InclineEdge, i);
    if (incline_pages_statements(pages, edge->from)->closed && pages->files[edge->to] &&
        g_hash_table_lookup(marks, GSIZE_TO_POINTER(edge->from * n + edge->to)) != GUINT_TO_POINTER(STATED))
      return FALSE;
  }
  return TRUE;
}

/* Doxygen draws all of the root's includes, or no graph. */
static gboolean has_all_root_includes(const InclinePages *pages) {
  const GArray *statements = incline_pages_statements(pages, pages->draft->root)->statements;
  for (guint i = 0; i < statements->len; i++) {
    const InclineStatement *statement = &g_array_index(statements, InclineStatement, i);
    if (statement->key && !statement->doubt && incline_pages_find_node(pages, statement) == INCLINE_NONE)
      return FALSE;
  }
  return TRUE;
}

/* In an included-by map, every box but the root includes another. */
static gboolean has_no_loose_includer(const InclinePages *pages) {
  g_autofree guint8 *includes_a_box = g_new0(guint8, pages->draft->nodes->len);
  for (guint i = 0; i < pages->stated->len; i++)
    includes_a_box[g_array_index(pages->stated, InclineStatedEdge, i).from] = TRUE;
  for (guint node = 0; node < pages->draft->nodes->len && !pages->any_unlinked; node++)
    if (node != pages->draft->root && !includes_a_box[node] && incline_pages_statements(pages, node)->closed)
      return FALSE;
  return TRUE;
}

gboolean incline_pages_agree(const InclinePages *pages, InclineDirection outward) {
  const InclineDraft *draft = pages->draft;
  g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(Step));
  g_autofree guint *first_step = g_new0(guint, draft->nodes->len + 1);
  Check self = {pages, draft->nodes->len, steps, first_step};
  list_steps(&self, outward);
  if (!draft->runs_rightward && !fits_rows(&self))
    return FALSE;
  if (draft->is_damaged)
    return TRUE;
  gboolean fits_root = outward == INCLINE_OUT ? has_all_root_includes(pages) : has_no_loose_includer(pages);
  if (!fits_root || (draft->has_all_arrows && !fits_recorded_edges(pages)))
    return FALSE;
  if (!pages->all_closed)
    return TRUE;
  /* With HIDE_UNDOC_RELATIONS=NO, the way to a box may lead through a file that has no page. */
  gboolean ways_may_be_hidden =
      pages->any_unlinked && (outward == INCLINE_IN || draft->has_all_arrows || pages->copy_matches);
  if (!reaches_all_linked(&self))
    return ways_may_be_hidden;
  return fits_order(&self) || (pages->any_unlinked && draft->has_all_arrows);
}
