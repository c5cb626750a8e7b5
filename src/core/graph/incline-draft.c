#include "incline-draft.h"

#include "incline-edge-merge.h"
#include "incline-presence.h"

enum { STRING_BLOCK = 4096 };

typedef struct {
  gpointer object;
  GDestroyNotify release;
} Held;

static void held_clear(gpointer data) {
  const Held *held = data;
  held->release(held->object);
}

InclineDraft *incline_draft_new(const char *file) {
  InclineDraft *draft = g_new0(InclineDraft, 1);
  /* With room for one, the arrays of an empty graph are not NULL and can be walked by pointer. */
  draft->nodes = g_array_sized_new(FALSE, TRUE, sizeof(InclineNode), 1);
  draft->edges = g_array_sized_new(FALSE, FALSE, sizeof(InclineEdge), 1);
  draft->points = g_array_sized_new(FALSE, FALSE, sizeof(InclinePoint), 1);
  draft->notices = g_ptr_array_new_with_free_func(g_free);
  draft->inputs = g_ptr_array_new_with_free_func(g_free);
  draft->lists = g_ptr_array_new_with_free_func(g_free);
  draft->held = g_array_new(FALSE, FALSE, sizeof(Held));
  g_array_set_clear_func(draft->held, held_clear);
  draft->strings = g_string_chunk_new(STRING_BLOCK);
  draft->root = INCLINE_NONE;
  draft->file = g_string_chunk_insert(draft->strings, file);
  return draft;
}

void incline_draft_free(InclineDraft *draft) {
  g_array_unref(draft->nodes);
  g_array_unref(draft->edges);
  g_array_unref(draft->points);
  g_ptr_array_unref(draft->notices);
  g_ptr_array_unref(draft->inputs);
  g_ptr_array_unref(draft->lists);
  g_clear_pointer(&draft->compilations, g_array_unref);
  g_array_unref(draft->held);
  g_string_chunk_free(draft->strings);
  g_free(draft);
}

gpointer incline_draft_hold(InclineDraft *draft, gpointer object, GDestroyNotify release) {
  Held held = {object, release};
  g_array_append_val(draft->held, held);
  return object;
}

const char *incline_draft_keep(InclineDraft *draft, const char *text) {
  if (!text || !text[0])
    return NULL;
  g_autofree char *repaired = g_utf8_validate(text, -1, NULL) ? NULL : g_utf8_make_valid(text, -1);
  return g_string_chunk_insert(draft->strings, repaired ? repaired : text);
}

const char *const *incline_draft_keep_list(InclineDraft *draft, const GPtrArray *texts) {
  if (texts->len == 0)
    return NULL;
  const char **list = g_new0(const char *, texts->len + 1);
  for (guint i = 0; i < texts->len; i++)
    list[i] = incline_draft_keep(draft, texts->pdata[i]);
  g_ptr_array_add(draft->lists, list);
  return list;
}

InclineEdgeDirectives *incline_draft_keep_directives(InclineDraft *draft, guint length) {
  InclineEdgeDirectives *directives = g_malloc0(sizeof *directives + length * sizeof *directives->items);
  directives->length = length;
  g_ptr_array_add(draft->lists, directives);
  return directives;
}

guint incline_draft_add_node(InclineDraft *draft, InclineRect box) {
  InclineNode node = {.box = box, .lines = INCLINE_NONE, .ancestor = INCLINE_NONE};
  g_array_append_val(draft->nodes, node);
  return draft->nodes->len - 1;
}

InclineEdge *incline_draft_add_edge(InclineDraft *draft, guint from, guint to, InclineEvidence evidence) {
  InclineEdge edge = {.from = from, .to = to, .evidence = evidence};
  g_array_append_val(draft->edges, edge);
  return &g_array_index(draft->edges, InclineEdge, draft->edges->len - 1);
}

void incline_draft_add_notice(InclineDraft *draft, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_ptr_array_add(draft->notices, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

void incline_draft_add_input(InclineDraft *draft, const char *folder, const char *name) {
  g_ptr_array_add(draft->inputs, g_build_filename(folder, name, NULL));
}

/* By hand, since printf would take longer than all the rest of finishing a project. */
static void spell_id(GString *id, const char *prefix, guint number) {
  char digits[sizeof "4294967295"], *end = digits + sizeof digits, *start = end;
  for (; number > 0; number /= 10)
    *--start = (char)('0' + number % 10);
  g_string_append_len(g_string_assign(id, prefix), start, end - start);
}

/* Keeps each id that occurs once, and invents the others. */
static void make_ids_unique(InclineDraft *draft) {
  g_autoptr(GHashTable) uses = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) repeated = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < draft->nodes->len; i++) {
    const char *id = incline_draft_node(draft, i)->id;
    if (id && !g_hash_table_add(uses, (gpointer)id))
      g_hash_table_add(repeated, (gpointer)id);
  }
  const char *prefix = draft->kind == INCLINE_KIND_PROJECT ? "file" : "box";
  g_autoptr(GString) id = g_string_new(NULL);
  for (guint i = 0; i < draft->nodes->len; i++) {
    InclineNode *node = incline_draft_node(draft, i);
    if (node->id && !g_hash_table_contains(repeated, node->id))
      continue;
    spell_id(id, prefix, i + 1);
    while (g_hash_table_size(uses) > 0 && g_hash_table_contains(uses, id->str))
      g_string_append_c(id, '_');
    node->id = g_string_chunk_insert_len(draft->strings, id->str, (gssize)id->len);
  }
}

static void index_edges(InclineGraph *graph, InclineDirection direction) {
  InclineDirection back = incline_direction_reverse(direction);
  guint *first = graph->first_edge[direction] = g_new0(guint, graph->n_nodes + 2);
  guint *list = graph->edge_list[direction] = g_new(guint, graph->n_edges + 1);
  /* A counting sort, shifted by one so that filling the list leaves each start in its place. */
  for (guint e = 0; e < graph->n_edges; e++)
    first[incline_edge_end(&graph->edges[e], back) + 2]++;
  for (guint v = 2; v < graph->n_nodes + 2; v++)
    first[v] += first[v - 1];
  for (guint e = 0; e < graph->n_edges; e++)
    list[first[incline_edge_end(&graph->edges[e], back) + 1]++] = e;
}

InclineGraph *incline_draft_finish(InclineDraft *draft) {
  make_ids_unique(draft);
  incline_edge_merge_all(draft);
  g_ptr_array_add(draft->notices, NULL);
  g_ptr_array_add(draft->inputs, NULL);

  InclineGraph *graph = g_atomic_rc_box_new0(InclineGraph);
  *graph = (InclineGraph){
      .kind = draft->kind,
      .nodes = (InclineNode *)draft->nodes->data,
      .n_nodes = draft->nodes->len,
      .edges = (InclineEdge *)draft->edges->data,
      .n_edges = draft->edges->len,
      .points = (InclinePoint *)draft->points->data,
      .root = draft->root,
      .root_name = draft->root_name,
      .origins = draft->origins,
      .gaps = draft->gaps,
      .direction = draft->nodes->len > 0 ? draft->direction : MAX(draft->direction, INCLINE_DIRECTION_LIKELY),
      .compilations = draft->compilations ? (InclineCompilation *)draft->compilations->data : NULL,
      .n_compilations = draft->compilations ? draft->compilations->len : 0,
      .has_project = draft->has_project,
      .lacks_most_edges = draft->lacks_most_edges,
      .is_provisional = draft->is_provisional,
      .project_file = draft->project_file,
      .sources = draft->sources,
      .site = draft->site,
      .map_set = draft->map_set,
      .sources_summary = draft->sources_summary,
      .sources_folder = draft->sources_folder,
      .excludes = draft->excludes,
      .file = draft->file,
      .docs_folder = draft->docs_folder,
      .notices = (const char *const *)draft->notices->pdata,
      .inputs = (const char *const *)draft->inputs->pdata,
      .storage = draft,
      .free_storage = (GDestroyNotify)incline_draft_free,
  };
  for (guint v = 0; v < graph->n_nodes; v++) {
    graph->any_truncated |= graph->nodes[v].truncated == INCLINE_YES;
    graph->n_compiled += incline_node_is_compiled(&graph->nodes[v]);
  }
  for (guint e = 0; e < graph->n_edges; e++)
    graph->n_probable += !incline_edge_is_certain(&graph->edges[e]);
  index_edges(graph, INCLINE_OUT);
  index_edges(graph, INCLINE_IN);
  if (incline_graph_is_measured(graph))
    graph->presence = incline_presence_new(graph);
  return graph;
}
