#include "incline-project-builder.h"

#include "incline-exclusion.h"
#include "incline-files.h"
#include "incline-path.h"

/* What a file is known by, the best first. */
typedef enum { BY_PATH, BY_KEY, BY_FILE, BY_NAME, N_WAYS } Way;

struct InclineProjectBuilder {
  InclineDraft *draft;
  const char *const *excludes;
  guint8 *has_matched; /* per glob */
  GArray *excluded;    /* guint nodes */
  gboolean has_excluded;
  GHashTable *nodes[N_WAYS]; /* text → node */
  GHashTable *texts;         /* spellings and conditions, which repeat a lot */
};

InclineProjectBuilder *incline_project_builder_new(const char *input, const char *const *excludes) {
  g_return_val_if_fail(input, NULL);
  InclineProjectBuilder *self = g_new0(InclineProjectBuilder, 1);
  self->draft = incline_draft_new(input);
  self->draft->kind = INCLINE_KIND_PROJECT;
  self->draft->direction = INCLINE_DIRECTION_KNOWN;
  self->excludes = excludes;
  self->excluded = g_array_new(FALSE, FALSE, sizeof(guint));
  self->has_matched = g_new0(guint8, excludes ? g_strv_length((GStrv)excludes) : 0);
  for (Way way = 0; way < N_WAYS; way++)
    self->nodes[way] = g_hash_table_new(g_str_hash, g_str_equal);
  self->texts = g_hash_table_new(g_str_hash, g_str_equal);
  return self;
}

void incline_project_builder_free(InclineProjectBuilder *self) {
  g_clear_pointer(&self->draft, incline_draft_free);
  for (Way way = 0; way < N_WAYS; way++)
    g_hash_table_unref(self->nodes[way]);
  g_hash_table_unref(self->texts);
  g_free(self->has_matched);
  g_array_unref(self->excluded);
  g_free(self);
}

InclineDraft *incline_project_builder_get_draft(InclineProjectBuilder *self) {
  g_return_val_if_fail(self, NULL);
  return self->draft;
}

gboolean incline_project_builder_leaves_out(InclineProjectBuilder *self, const char *path) {
  g_return_val_if_fail(self && path, FALSE);
  gboolean any = FALSE;
  for (guint i = 0; self->excludes && self->excludes[i]; i++)
    if (incline_path_is_excluded(path, (const char *[]){self->excludes[i], NULL}))
      any = self->has_excluded = self->has_matched[i] = TRUE;
  return any;
}

void incline_project_builder_exclude(InclineProjectBuilder *self, guint node) {
  g_return_if_fail(self && node < self->draft->nodes->len);
  g_array_append_val(self->excluded, node);
}

static void state_excludes(InclineProjectBuilder *self) {
  g_autoptr(GString) matched = g_string_new(NULL);
  for (guint i = 0; self->excludes && self->excludes[i]; i++) {
    g_autofree char *glob = g_utf8_make_valid(self->excludes[i], -1);
    if (self->has_matched[i])
      g_string_append(g_string_append(matched, matched->len ? ", " : ""), glob);
    else
      incline_draft_add_notice(self->draft, _("“%s” leaves nothing out: no file matches it."), glob);
  }
  self->draft->excludes = incline_draft_keep(self->draft, matched->str);
}

/* A file's name on disk must keep its bytes, whether or not they are UTF-8. */
static const char *keep_bytes(InclineProjectBuilder *self, const char *text) {
  return text ? g_string_chunk_insert(self->draft->strings, text) : NULL;
}

static void fill_in(InclineProjectBuilder *self, InclineNode *node, const InclineNode *like) {
  InclineDraft *draft = self->draft;
  node->path = node->path ? node->path : incline_draft_keep(draft, like->path);
  if (!node->name)
    node->name = like->name && g_strcmp0(like->name, node->path) != 0 ? incline_draft_keep(draft, like->name)
                                                                      : node->path;
  node->file = node->file ? node->file : keep_bytes(self, like->file);
  node->href = node->href ? node->href : incline_draft_keep(draft, like->href);
  node->key = node->key ? node->key : incline_draft_keep(draft, like->key);
  node->description = node->description ? node->description : incline_draft_keep(draft, like->description);
}

guint incline_project_builder_add_file(InclineProjectBuilder *self, const InclineNode *like) {
  g_return_val_if_fail(self && like && (like->path || like->key || like->file || like->name), INCLINE_NONE);
  const char *texts[N_WAYS] = {
      [BY_PATH] = like->path, [BY_KEY] = like->key, [BY_FILE] = like->file, [BY_NAME] = like->name};
  Way way = BY_PATH;
  while (way < BY_NAME && !texts[way])
    way++;
  guint index = incline_index_table_get(self->nodes[way], texts[way]);
  if (index != INCLINE_NONE) {
    fill_in(self, incline_draft_node(self->draft, index), like);
    return index;
  }
  const char *shown = like->path ? like->path : like->name;
  index = incline_draft_add_node(self->draft, INCLINE_RECT_EMPTY);
  if (shown && incline_project_builder_leaves_out(self, shown))
    incline_project_builder_exclude(self, index);
  InclineNode *node = incline_draft_node(self->draft, index);
  fill_in(self, node, like);
  node->type = like->type ? like->type : incline_node_type_of_name(shown);
  node->external = like->external;
  incline_index_table_set(self->nodes[way],
                          g_strcmp0(node->name, texts[way]) == 0 ? node->name : keep_bytes(self, texts[way]),
                          index);
  if (way == BY_PATH && node->key)
    incline_index_table_set(self->nodes[BY_KEY], node->key, index);
  return index;
}

static const char *share_text(InclineProjectBuilder *self, const char *text) {
  if (!text)
    return NULL;
  const char *kept = g_hash_table_lookup(self->texts, text);
  if (kept)
    return kept;
  kept = incline_draft_keep(self->draft, text);
  if (kept)
    g_hash_table_add(self->texts, (gpointer)kept);
  return kept;
}

static InclineEdgeDirectives *share_directives(InclineProjectBuilder *self,
                                               const InclineEdgeDirectives *like) {
  InclineEdgeDirectives *copy = incline_draft_keep_directives(self->draft, like->length);
  for (guint i = 0; i < like->length; i++)
    copy->items[i] = (InclineEdgeDirective){.line = like->items[i].line,
                                            .spelling = share_text(self, like->items[i].spelling),
                                            .condition = share_text(self, like->items[i].condition),
                                            .branch_path = share_text(self, like->items[i].branch_path)};
  return copy;
}

void incline_project_builder_add_edge(InclineProjectBuilder *self, const InclineEdge *like) {
  g_return_if_fail(self && like);
  if (like->from == INCLINE_NONE || like->to == INCLINE_NONE)
    return;
  g_return_if_fail(MAX(like->from, like->to) < self->draft->nodes->len);
  InclineEdge *edge = incline_draft_add_edge(self->draft, like->from, like->to, like->evidence);
  edge->is_forced = like->is_forced;
  edge->line = like->line;
  edge->spelling = share_text(self, like->spelling);
  edge->condition = share_text(self, like->condition);
  edge->branch_path = share_text(self, like->branch_path);
  edge->directives = like->directives ? share_directives(self, like->directives) : NULL;
}

void incline_project_builder_apply_excludes(InclineProjectBuilder *self) {
  g_return_if_fail(self);
  incline_exclusion_apply(self->draft, self->excluded);
  g_array_set_size(self->excluded, 0);
}

static gboolean are_most_files_unread(const InclineDraft *draft) {
  guint n_own = 0, n_unread = 0;
  for (guint i = 0; i < draft->nodes->len; i++) {
    const InclineNode *node = incline_draft_node(draft, i);
    n_own += node->type != INCLINE_NODE_OUTSIDE;
    n_unread += (node->gaps & INCLINE_GAP_UNREAD_FILE) != 0;
  }
  return 2 * n_unread > n_own;
}

InclineGraph *incline_project_builder_finish(InclineProjectBuilder *self, GError **error) {
  g_return_val_if_fail(self && (!error || !*error), NULL);
  state_excludes(self);
  self->draft->lacks_most_edges |= are_most_files_unread(self->draft);
  g_autoptr(InclineDraft) draft = g_steal_pointer(&self->draft);
  gboolean has_excluded = self->has_excluded;
  incline_project_builder_free(self);
  if (draft->nodes->len > INCLINE_MAX_BOXES)
    g_set_error_literal(error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT,
                        _("More files than the limit of 200,000"));
  else if (draft->nodes->len == 0 && has_excluded)
    g_set_error_literal(error, INCLINE_ERROR, INCLINE_ERROR_NOT_A_PROJECT,
                        _("All of its files are excluded."));
  else
    return incline_draft_finish(g_steal_pointer(&draft));
  incline_file_blame(draft->file, error);
  return NULL;
}
