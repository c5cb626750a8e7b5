#include "incline-addition.h"

#include "incline-path.h"
#include "incline-spared.h"

/* Spelling. */

static gboolean is_found_beside_includer(const InclineGraph *graph, const InclineEdge *edge) {
  const char *includer = graph->nodes[edge->from].file, *included = graph->nodes[edge->to].file;
  g_autofree char *folder = g_path_get_dirname(includer);
  g_autofree char *name = g_strndup(edge->spelling + 1, strlen(edge->spelling) - 2);
  g_autofree char *beside = g_canonicalize_filename(name, folder);
  return edge->spelling[0] == '"' && g_strcmp0(beside, included) == 0;
}

/* As another file of the same folder spells it, or else as any does whose spelling works from everywhere. */
static const char *choose_spelling(const InclineCodebase *codebase, guint file, guint target) {
  const InclineGraph *graph = codebase->graph;
  const char *from_everywhere = NULL;
  InclineEdgeList includers = incline_graph_edges_of(graph, target, INCLINE_IN);
  for (guint i = 0; i < includers.length; i++) {
    const InclineEdge *edge = &graph->edges[includers.edges[i]];
    if (!codebase->files[edge->from] || !edge->spelling || !strchr("\"<", edge->spelling[0]) ||
        edge->spelling[1] == '/')
      continue;
    if (incline_path_compare_folders(graph->nodes[edge->from].file, graph->nodes[file].file) == 0)
      return g_intern_string(edge->spelling);
    if (!from_everywhere && !is_found_beside_includer(graph, edge))
      from_everywhere = edge->spelling;
  }
  if (from_everywhere || !codebase->files[target])
    return g_intern_string(from_everywhere);
  g_autofree char *relative = incline_path_make_relative(graph->nodes[file].file, graph->nodes[target].file);
  g_autofree char *quoted = g_strdup_printf("\"%s\"", relative);
  return g_intern_string(quoted);
}

/* Placing. */

/* Projects commonly keep these apart, in this order. */
typedef enum { OWN_HEADER, C_HEADER, CXX_HEADER, QUOTED_HEADER } Style;

static Style get_style(const char *spelling) {
  if (spelling[0] == '"')
    return QUOTED_HEADER;
  return strchr(spelling, '.') ? C_HEADER : CXX_HEADER;
}

typedef struct {
  guint line;
  const char *spelling;
  Style style;
} Neighbour;

static guint find_line_of_own_header(const InclineGraph *graph, guint file) {
  InclineEdgeList includes = incline_graph_edges_of(graph, file, INCLINE_OUT);
  for (guint i = 0; i < includes.length; i++)
    if (incline_spared_why(graph, includes.edges[i]) == INCLINE_SPARED_OWN_HEADER)
      return graph->edges[includes.edges[i]].line;
  return 0;
}

typedef struct {
  guint first_include, first_code_after;
} Preamble;

static void note_code(const InclineWord *word, gpointer data) {
  Preamble *preamble = data;
  if (word->place == INCLINE_WORD_IN_CODE && word->line > preamble->first_include)
    preamble->first_code_after = MIN(preamble->first_code_after, word->line);
}

/* Where a new include may stand. */
typedef struct {
  guint branch;      /* of the file's #ifs; 0 for none */
  guint arrival;     /* as incline_arrival_find() gives it */
  guint line_of_use; /* or INCLINE_NONE */
} Stretch;

/* The includes of that branch from the arrival up to the next code. Later ones may be inside a namespace or a
 * table. */
static GArray *list_neighbours(const InclineCodebase *codebase, guint node, Stretch stretch) {
  const InclineSourceFile *file = codebase->files[node];
  GArray *neighbours = g_array_new(FALSE, FALSE, sizeof(Neighbour));
  Preamble preamble = {MAX(file->directives->items[0].line, stretch.arrival), stretch.line_of_use};
  incline_words_scan(file->text.text, file->text.length, note_code, &preamble);
  guint own_header = find_line_of_own_header(codebase->graph, node);
  for (guint i = 0; i < file->directives->length; i++) {
    const InclineDirective *it = &file->directives->items[i];
    if (it->branch != stretch.branch || it->line < stretch.arrival ||
        it->line >= MIN(preamble.first_code_after, file->lines->len) ||
        !incline_source_file_line_is_include(file, it->line, it->spelling))
      continue;
    gboolean leads_as_own_header = it->line == own_header && neighbours->len == 0;
    Neighbour neighbour = {it->line, it->spelling,
                           leads_as_own_header ? OWN_HEADER : get_style(it->spelling)};
    g_array_append_val(neighbours, neighbour);
  }
  return neighbours;
}

/* Among those of its own style, after the last that sorts before it. Returns the line, or 0 if there are
 * none. */
static guint place_in_block(const GArray *neighbours, guint earliest, const char *spelling) {
  guint line = 0;
  for (guint i = 0; i < neighbours->len; i++) {
    const Neighbour *it = &g_array_index(neighbours, Neighbour, i);
    if (it->style != get_style(spelling))
      continue;
    if (it->line < earliest || strcmp(it->spelling, spelling) < 0)
      line = it->line + 1;
    else if (line == 0)
      line = it->line;
  }
  return line;
}

/* One that has to follow a later style goes to the end, so as not to split that block. Only brackets and
 * quotes are parted by a blank line, since not every project parts C's headers from C++'s. */
static void place_beside_other_styles(const GArray *neighbours, guint earliest, InclineEdit *edit) {
  const Neighbour *previous = NULL, *next = NULL;
  for (guint i = 0; !next && i < neighbours->len; i++) {
    const Neighbour *it = &g_array_index(neighbours, Neighbour, i);
    gboolean follows_later_style = previous && previous->style > get_style(edit->spelling);
    if (it->line < earliest || it->style < get_style(edit->spelling) || follows_later_style)
      previous = it;
    else
      next = it;
  }
  gboolean joins_previous =
      previous && previous->style != OWN_HEADER && previous->spelling[0] == edit->spelling[0];
  if (next && !joins_previous) {
    edit->line = next->line;
    edit->has_blank_after = next->spelling[0] != edit->spelling[0];
  } else if (previous) {
    edit->line = previous->line + 1;
    edit->has_blank_before = !joins_previous;
  }
}

/* The first line before which the new include may stand. It may take the very place of the cut one. A file
 * that got the header from its includers may have a configuration header anywhere among its own includes. */
static guint find_earliest_line(const InclineCodebase *codebase, InclineReliance reliance, guint arrival) {
  if (arrival == 0)
    return INCLINE_NONE;
  return reliance.user == codebase->graph->edges[reliance.cut].from ? arrival : arrival + 1;
}

static gboolean place(const InclineCodebase *codebase, InclineReliance reliance, Stretch stretch,
                      InclineEdit *edit) {
  g_autoptr(GArray) neighbours = list_neighbours(codebase, reliance.user, stretch);
  guint earliest = find_earliest_line(codebase, reliance, stretch.arrival);
  edit->line = stretch.arrival > 0 ? place_in_block(neighbours, earliest, edit->spelling) : 0;
  if (edit->line == 0)
    place_beside_other_styles(neighbours, earliest, edit);
  return edit->line > 0;
}

static gboolean place_under_condition(const InclineCodebase *codebase, InclineReliance reliance,
                                      guint line_of_use, InclineEdit *edit) {
  const InclineDirectives *directives = codebase->files[reliance.user]->directives;
  for (guint i = 0; i < directives->length; i++) {
    const InclineDirective *it = &directives->items[i];
    if (!it->condition)
      continue;
    Stretch stretch = {it->branch, incline_arrival_find(codebase, reliance, it->condition), line_of_use};
    if (stretch.arrival != INCLINE_NONE && place(codebase, reliance, stretch, edit))
      return TRUE;
  }
  return FALSE;
}

InclineAdditionResult incline_addition_make(const InclineCodebase *codebase, InclineReliance reliance,
                                            guint line_of_use, InclineEdit *edit) {
  if (reliance.user == reliance.target || !incline_codebase_may_edit(codebase, reliance.user) ||
      codebase->files[reliance.user]->directives->length == 0)
    return INCLINE_ADDITION_IMPOSSIBLE;
  *edit = (InclineEdit){.cut = reliance.cut,
                        .file = reliance.user,
                        .target = reliance.target,
                        .spelling = choose_spelling(codebase, reliance.user, reliance.target)};
  if (!edit->spelling)
    return INCLINE_ADDITION_IMPOSSIBLE;
  Stretch plain = {0, incline_arrival_find(codebase, reliance, NULL), line_of_use};
  if (plain.arrival != INCLINE_NONE)
    return place(codebase, reliance, plain, edit) ? INCLINE_ADDITION_MADE : INCLINE_ADDITION_IMPOSSIBLE;
  return place_under_condition(codebase, reliance, line_of_use, edit) ? INCLINE_ADDITION_MADE
                                                                      : INCLINE_ADDITION_CONDITIONAL;
}
