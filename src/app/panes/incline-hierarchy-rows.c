#include "incline-hierarchy-rows.h"

#include "incline-chain-tree.h"
#include "incline-describe.h"
#include "incline-grouping.h"

/* So many rows are open at first, which a window 600 pixels high shows without scrolling. */
enum { ROWS_AT_FIRST = 16 };

/* No panel is wide enough to indent more levels, so all files beneath that depth are one list. */
enum { DEEPEST = 40 };

typedef struct {
  guint depth;
  guint holder;     /* the node whose list it is in, or INCLINE_NONE at the top */
  GArray *children; /* InclineEntry, or NULL; the node's entry takes them over */
  guint n_children;
  gboolean starts_open;
} Branch;

/* A Branch for each node. The tree lists a node after its parent. */
static Branch *find_branches(const InclineChainTree *tree, guint n_nodes) {
  Branch *branches = g_new0(Branch, n_nodes + 1);
  for (guint i = 0; i < tree->nodes->len; i++) {
    guint node = g_array_index(tree->nodes, guint, i), parent = tree->parents[node];
    Branch *branch = &branches[node];
    branch->holder = parent;
    if (parent == INCLINE_NONE)
      continue;
    branch->depth = branches[parent].depth + 1;
    if (branches[parent].depth > DEEPEST)
      branch->holder = branches[parent].holder;
    Branch *holder = &branches[branch->holder];
    holder->n_children++;
    if (!holder->children)
      holder->children = incline_entries_new();
  }
  return branches;
}

/* Level by level, for as long as a whole level fits. The root is always open. */
static void open_first_levels(Branch *branches, guint n_nodes) {
  guint n_at_depth[DEEPEST + 2] = {0};
  for (guint node = 0; node < n_nodes; node++)
    n_at_depth[MIN(branches[node].depth, DEEPEST + 1)]++;
  guint n_open_levels = 1, n_rows = n_at_depth[0] + n_at_depth[1];
  while (n_open_levels < DEEPEST && n_rows + n_at_depth[n_open_levels + 1] <= ROWS_AT_FIRST) {
    n_open_levels++;
    n_rows += n_at_depth[n_open_levels];
  }
  for (guint node = 0; node < n_nodes; node++)
    branches[node].starts_open = branches[node].depth < n_open_levels;
}

static void fold_unnamed(GArray *files) {
  g_autoptr(GArray) unnamed = incline_grouping_take_unnamed(files);
  incline_grouping_add_unnamed(files, unnamed);
}

static void finish_list(Branch *branch) {
  if (branch->depth < DEEPEST) {
    fold_unnamed(branch->children);
    return;
  }
  guint n = branch->n_children;
  g_autoptr(GArray) files = incline_entries_new();
  incline_entries_take(files, branch->children);
  char *text = incline_describe_count(ngettext("%s file further down", "%s files further down", n), n);
  incline_entries_take(incline_entries_add_fold(branch->children, text), files);
}

void incline_hierarchy_rows_add(GArray *entries, const InclineDocument *map) {
  const InclineGraph *graph = map->graph;
  g_autoptr(InclineChainTree) tree = incline_chain_tree_new(graph, map->analysis->mask, graph->root,
                                                            incline_kind_outward(graph->kind), NULL);
  g_autofree Branch *branches = find_branches(tree, graph->n_nodes);
  open_first_levels(branches, graph->n_nodes);
  g_autoptr(GArray) root = incline_entries_new();
  g_autoptr(GArray) strays = incline_entries_new();
  g_autoptr(GArray) by_name = incline_search_find(map->search, "");
  for (guint i = 0; i < by_name->len; i++) {
    guint node = g_array_index(by_name, guint, i);
    const Branch *branch = &branches[node];
    GArray *top = node == graph->root || graph->root == INCLINE_NONE ? root : strays;
    InclineEntry *entry = incline_entries_add_file(
        branch->holder == INCLINE_NONE ? top : branches[branch->holder].children, map, node);
    entry->edge = tree->steps[node];
    entry->is_in_hierarchy = TRUE;
    entry->within = branch->children;
    entry->opens = branch->children != NULL;
    entry->starts_open = branch->starts_open;
  }
  for (guint node = 0; node < graph->n_nodes; node++)
    if (branches[node].children)
      finish_list(&branches[node]);
  incline_entries_add_text(entries, INCLINE_ENTRY_HEADING, g_strdup(_("Hierarchy")));
  incline_entries_take(entries, root);
  if (strays->len > 0)
    incline_entries_add_text(entries, INCLINE_ENTRY_NOTE, g_strdup(_("No known arrow leads here")));
  fold_unnamed(strays);
  incline_entries_take(entries, strays);
}
