#include "incline-edge-merge.h"

#include "incline-branch-path.h"

#include <stdlib.h>
#include <string.h>

/* In bytes. The conditions of further directives are left out, since nobody reads so long an expression. */
enum { LONGEST_CONDITION = 400 };

/* For edges from one node. Of several to the same file, the surest comes first. */
static int compare_edges(gconstpointer left, gconstpointer right) {
  const InclineEdge *a = left, *b = right;
  if (a->to != b->to)
    return INCLINE_COMPARE(a->to, b->to);
  if (a->evidence != b->evidence)
    return INCLINE_COMPARE(a->evidence, b->evidence);
  /* An unknown line, which is 0, comes last. */
  return INCLINE_COMPARE(a->line - 1, b->line - 1);
}

/* A counting sort in place, since a project's edges are most of its memory. Returns where each node's edges
 * end. */
static guint *group_by_includer(InclineDraft *draft) {
  InclineEdge *edges = (InclineEdge *)draft->edges->data;
  guint n_nodes = draft->nodes->len, *end = g_new0(guint, n_nodes + 1);
  g_autofree guint *next = g_new0(guint, n_nodes + 1);
  for (guint e = 0; e < draft->edges->len; e++)
    end[edges[e].from]++;
  for (guint node = 0; node < n_nodes; node++) {
    end[node] += next[node];
    next[node + 1] = end[node];
  }
  for (guint node = 0; node < n_nodes; node++)
    for (; next[node] < end[node]; next[node]++)
      for (InclineEdge *here = &edges[next[node]]; here->from != node;) {
        InclineEdge *there = &edges[next[here->from]++], displaced = *there;
        *there = *here;
        *here = displaced;
      }
  return end;
}

static void sort_group(InclineEdge *edges, guint length) {
  /* Most files have few includes, and those are sorted faster without qsort()'s calls. */
  enum { MOST_FOR_INSERTION = 32 };
  if (length > MOST_FOR_INSERTION) {
    qsort(edges, length, sizeof *edges, compare_edges);
    return;
  }
  for (guint i = 1; i < length; i++) {
    InclineEdge edge = edges[i];
    guint place = i;
    for (; place > 0 && compare_edges(&edges[place - 1], &edge) > 0; place--)
      edges[place] = edges[place - 1];
    edges[place] = edge;
  }
}

static int compare_lines(gconstpointer a, gconstpointer b) {
  return INCLINE_COMPARE(((const InclineEdgeDirective *)a)->line, ((const InclineEdgeDirective *)b)->line);
}

/* The InclineEdgeDirectives of some edges whose lines are known, by line and each once. */
static GArray *list_directives(const InclineEdge *edges, guint length) {
  GArray *directives = g_array_new(FALSE, FALSE, sizeof(InclineEdgeDirective));
  for (const InclineEdge *edge = edges; edge < edges + length; edge++)
    for (guint i = 0; i < incline_edge_count_directives(edge); i++) {
      InclineEdgeDirective directive = incline_edge_get_directive(edge, i);
      if (directive.line > 0)
        g_array_append_val(directives, directive);
    }
  g_array_sort(directives, compare_lines);
  InclineEdgeDirective *all = (InclineEdgeDirective *)directives->data;
  guint kept = 0;
  for (guint i = 0; i < directives->len; i++)
    if (kept == 0 || all[i].line != all[kept - 1].line)
      all[kept++] = all[i];
  return g_array_set_size(directives, kept);
}

/* Only the surest of the edges, which come first, count: a guess cannot make a certain include unconditional.
 */
static gboolean is_unconditional(const InclineEdge *edges, guint length) {
  g_autoptr(GPtrArray) paths = g_ptr_array_new();
  for (const InclineEdge *edge = edges; edge < edges + length && edge->evidence == edges->evidence; edge++) {
    if (!edge->condition)
      return TRUE;
    for (guint i = 0; i < incline_edge_count_directives(edge); i++)
      g_ptr_array_add(paths, (gpointer)incline_edge_get_directive(edge, i).branch_path);
  }
  return incline_branch_paths_cover_all(paths);
}

/* Since "||" binds more loosely than what conditions are made of, they need no parentheses. */
static const char *join_conditions(InclineDraft *draft, const GArray *directives) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < directives->len; i++) {
    const char *condition = g_array_index(directives, InclineEdgeDirective, i).condition;
    if (!condition || g_hash_table_contains(seen, condition))
      continue;
    if (text->len > LONGEST_CONDITION) {
      g_string_append(text, " || …");
      break;
    }
    g_hash_table_add(seen, (gpointer)condition);
    g_string_append_printf(text, "%s%s", text->len > 0 ? " || " : "", condition);
  }
  return incline_draft_keep(draft, text->str);
}

/* `edges` are between the same two files, the surest first. */
static InclineEdge merge(InclineDraft *draft, const InclineEdge *edges, guint length) {
  InclineEdge merged = edges[0];
  for (guint i = 1; i < length; i++)
    merged.is_forced |= edges[i].is_forced;
  g_autoptr(GArray) directives = list_directives(edges, length);
  if (directives->len > 0)
    incline_edge_set_directive(&merged, g_array_index(directives, InclineEdgeDirective, 0));
  if (directives->len > 1) {
    InclineEdgeDirectives *kept = incline_draft_keep_directives(draft, directives->len);
    memcpy(kept->items, directives->data, directives->len * sizeof *kept->items);
    merged.directives = kept;
  }
  if (is_unconditional(edges, length))
    merged.condition = NULL;
  else if (directives->len > 1)
    merged.condition = join_conditions(draft, directives);
  return merged;
}

void incline_edge_merge_all(InclineDraft *draft) {
  if (draft->edges->len == 0)
    return;
  g_autofree guint *end = group_by_includer(draft);
  InclineEdge *edges = (InclineEdge *)draft->edges->data;
  guint kept = 0, start = 0;
  for (guint node = 0; node < draft->nodes->len; node++) {
    sort_group(edges + start, end[node] - start);
    while (start < end[node]) {
      guint length = 1;
      while (start + length < end[node] && edges[start + length].to == edges[start].to)
        length++;
      edges[kept++] = length == 1 ? edges[start] : merge(draft, edges + start, length);
      start += length;
    }
  }
  g_array_set_size(draft->edges, kept);
}
