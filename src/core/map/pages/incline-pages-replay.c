/* Sets a replay up from a map's pages, and takes its findings into the draft. */
#include "incline-pages-private.h"

#include "incline-path.h"

#include <string.h>

/* Doxygen may wrap a label from this length on. */
enum { WRAP_THRESHOLD = 17 };

/* What the replay's files stand for. */
typedef struct {
  const char *spelling, *href;
  gboolean listed; /* its entries are in the walk */
} Member;

typedef struct {
  InclinePages *pages;
  InclineWalk walk;
  GArray *members;
  GPtrArray *spellings; /* per entry */
  GHashTable *file_of_name;
} World;

static InclineWalkFile *walk_file(const World *self, guint file) {
  return &g_array_index(self->walk.files, InclineWalkFile, file);
}

static double estimate_width(const char *text) {
  if (strlen(text) >= WRAP_THRESHOLD || !g_str_is_ascii(text))
    return 0;
  double ems = 0;
  for (const char *p = text; *p; p++)
    ems += strchr("fijlrtI./-", *p) ? 0.35 : strchr("mwMW", *p) ? 0.85 : g_ascii_isupper(*p) ? 0.68 : 0.56;
  return ems;
}

/* An input file with neither a page nor a listing is named in lists but left out of graphs. Headers have a
 * listing unless VERBATIM_HEADERS is off, and a name without an extension is no input. */
static gboolean may_be_hidden(const World *self, const char *spelling) {
  static const char *const listed_extensions[] = {".h", ".hh", ".hpp", ".hxx", ".h++", ".idl", NULL};
  const char *extension = strrchr(incline_path_base(spelling), '.');
  return extension && !(incline_site_has_listings(self->pages->context->site) &&
                        g_strv_contains(listed_extensions, extension));
}

static guint add_file(World *self, Member member, gboolean linked, guint box) {
  InclineWalkFile file = {.linked = linked,
                          .box = box,
                          .hideable = !linked && may_be_hidden(self, member.spelling),
                          .text_width = linked ? 0 : estimate_width(member.spelling)};
  g_array_append_val(self->walk.files, file);
  g_array_append_val(self->members, member);
  return self->members->len - 1;
}

/* The first files are the map's boxes, so that a linked box and its file have the same index. */
static guint find_or_add_file(World *self, const InclineStatement *statement) {
  guint file = incline_pages_find_node(self->pages, statement);
  if (file != INCLINE_NONE)
    return file;
  g_autofree char *name = statement->key ? g_strconcat(statement->external ? "e" : "p", statement->key, NULL)
                                         : g_strconcat("s", statement->spelling, NULL);
  file = incline_index_table_get(self->file_of_name, name);
  if (file == INCLINE_NONE) {
    Member member = {statement->spelling, statement->external ? NULL : statement->href, FALSE};
    file = add_file(self, member, statement->key != NULL, INCLINE_NONE);
    incline_index_table_set(self->file_of_name, g_steal_pointer(&name), file);
  }
  return file;
}

static void list_entries(World *self, guint file, const InclineStatements *list) {
  guint first = self->walk.entries->len;
  gboolean any_doubt = FALSE;
  for (guint i = 0; i < list->statements->len; i++) {
    const InclineStatement *statement = &g_array_index(list->statements, InclineStatement, i);
    InclineWalkEntry entry = {find_or_add_file(self, statement),
                              statement->doubt ? self->walk.n_choices + statement->doubt - 1 : INCLINE_NONE};
    any_doubt |= statement->doubt != 0;
    g_array_append_val(self->walk.entries, entry);
    g_ptr_array_add(self->spellings, (gpointer)statement->spelling);
  }
  self->walk.n_choices += any_doubt ? list->n_doubts : 0;
  walk_file(self, file)->first_entry = first;
  walk_file(self, file)->n_entries = list->statements->len;
}

static void add_boxes(World *self) {
  const InclineDraft *draft = self->pages->draft;
  gboolean numbered = TRUE;
  for (guint node = 0; node < draft->nodes->len; node++)
    numbered &= incline_draft_node(draft, node)->walk_number != 0;
  for (guint node = 0; node < draft->nodes->len; node++) {
    const InclineNode *it = incline_draft_node(draft, node);
    InclineWalkBox box = {numbered ? it->walk_number : 0, incline_pages_is_linked(self->pages, node),
                          incline_rect_width(it->box)};
    g_array_append_val(self->walk.boxes, box);
    add_file(self, (Member){.listed = TRUE}, TRUE, box.linked ? node : INCLINE_NONE);
  }
  for (guint node = 0; node < draft->nodes->len; node++)
    list_entries(self, node, incline_pages_statements(self->pages, node));
}

/* The depth that Doxygen records for a file depends on files that it does not draw. */
static void add_undrawn_files(World *self) {
  const InclineSourceContext *context = self->pages->context;
  for (guint file = 0; file < self->members->len && !g_cancellable_is_cancelled(context->cancellable);
       file++) {
    Member member = g_array_index(self->members, Member, file);
    if (member.href && !member.listed)
      list_entries(
          self, file,
          incline_site_get_statements(context->site, incline_site_get_file(context->site, member.href)));
  }
}

static gboolean found_a_cut(const World *self, const InclineReplay *replay) {
  return memchr(replay->maybe_cut, TRUE, self->walk.entries->len) != NULL;
}

static InclineReplay *replay(World *self) {
  g_autoptr(InclineReplay) by_size = incline_replay_run(&self->walk, INCLINE_REPLAY_CAP);
  /* Reading on is slow, and needless if the size is one that people set as a limit. */
  gboolean round_size = self->walk.boxes->len % 10 == 0;
  if (incline_replay_succeeded(by_size) && (round_size || !found_a_cut(self, by_size)))
    return g_steal_pointer(&by_size);
  add_undrawn_files(self);
  return incline_replay_run(&self->walk, INCLINE_REPLAY_CAP | INCLINE_REPLAY_DEPTH);
}

static void take_cuts(const World *self, const InclineReplay *replay, guint node) {
  InclineDraft *draft = self->pages->draft;
  const InclineWalkFile *file = walk_file(self, node);
  g_autoptr(GPtrArray) omitted = g_ptr_array_new();
  gboolean maybe_cut = file->box != INCLINE_NONE && !incline_pages_statements(self->pages, node)->closed;
  for (guint e = file->first_entry; e < file->first_entry + file->n_entries; e++) {
    maybe_cut |= replay->maybe_cut[e];
    if (replay->times_cut[e] == replay->n_solutions)
      g_ptr_array_add(omitted, self->spellings->pdata[e]);
  }
  InclineNode *it = incline_draft_node(draft, node);
  it->omitted = incline_draft_keep_list(draft, omitted);
  it->truncated = it->omitted ? INCLINE_YES : maybe_cut && node != draft->root ? INCLINE_UNKNOWN : INCLINE_NO;
}

static void take_edges(const World *self, const InclineReplay *replay) {
  InclineDraft *draft = self->pages->draft;
  draft->has_all_arrows = self->pages->all_closed;
  for (guint i = 0; i < replay->edges->len; i++) {
    const InclineReplayEdge *edge = &g_array_index(replay->edges, InclineReplayEdge, i);
    draft->has_all_arrows &= edge->certain;
    if (edge->certain ||
        incline_draft_node(draft, edge->from)->box.y1 < incline_draft_node(draft, edge->to)->box.y0)
      incline_draft_add_edge(draft, edge->from, edge->to,
                             edge->certain ? INCLINE_RECORDED : INCLINE_PROBABLE);
  }
}

/* Polygons are the better witness: a replay that needs an edge which they lack has gone wrong. */
static gboolean contradicts_polygons(const World *self, const InclineReplay *replay) {
  const InclineDraft *draft = self->pages->draft;
  gsize n = draft->nodes->len;
  g_autoptr(GHashTable) recorded = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < draft->edges->len; i++) {
    const InclineEdge *edge = &g_array_index(draft->edges, InclineEdge, i);
    g_hash_table_add(recorded, GSIZE_TO_POINTER(edge->from * n + edge->to));
  }
  for (guint i = 0; i < replay->edges->len; i++) {
    const InclineReplayEdge *edge = &g_array_index(replay->edges, InclineReplayEdge, i);
    if (edge->certain && !g_hash_table_contains(recorded, GSIZE_TO_POINTER(edge->from * n + edge->to)))
      return TRUE;
  }
  return FALSE;
}

gboolean incline_pages_replay(InclinePages *pages) {
  InclineDraft *draft = pages->draft;
  g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(InclineWalkFile));
  g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(InclineWalkEntry));
  g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(InclineWalkBox));
  g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(Member));
  g_autoptr(GPtrArray) spellings = g_ptr_array_new();
  g_autoptr(GHashTable) file_of_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  World self = {pages, {files, entries, boxes, 0}, members, spellings, file_of_name};
  add_boxes(&self);
  g_autoptr(InclineReplay) result = replay(&self);
  if (!incline_replay_succeeded(result) || (draft->has_all_arrows && contradicts_polygons(&self, result)))
    return FALSE;

  for (guint node = 0; node < draft->nodes->len; node++) {
    guint file = result->file_of_box[node];
    if (!incline_pages_is_linked(pages, node) && file != INCLINE_NONE)
      incline_draft_node(draft, node)->name =
          incline_draft_keep(draft, g_array_index(members, Member, file).spelling);
    take_cuts(&self, result, node);
  }
  if (!draft->has_all_arrows)
    take_edges(&self, result);
  return TRUE;
}
