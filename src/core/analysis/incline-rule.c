#include "incline-rule.h"

#include "incline-components.h"
#include "incline-exceptions.h"
#include "incline-folder-rules.h"
#include "incline-path.h"
#include "incline-sweep.h"
#include "incline-test-files.h"

#include <string.h>

void incline_rules_add_from_file(GArray *rules, const InclineProjectFile *file, gboolean is_transitive) {
  for (InclineSetting kind = INCLINE_SETTING_LAYERS; kind <= INCLINE_SETTING_FORBID; kind++)
    for (guint i = 0; i < incline_project_file_count(file, kind); i++) {
      const InclineSettingItem *item = incline_project_file_get(file, kind, i);
      InclineRule rule = {.kind = kind,
                          .from = item->from,
                          .to = kind == INCLINE_SETTING_PRIVATE ? item->text : item->to,
                          .is_transitive = is_transitive && kind == INCLINE_SETTING_FORBID,
                          .file = file,
                          .line = item->line};
      /* All the layers together are one rule. */
      if (kind != INCLINE_SETTING_LAYERS || i == 0)
        g_array_append_val(rules, rule);
    }
}

/* NULL for a file that layers and private folders say nothing about. */
static const char *get_own_path(const InclineNode *node) {
  return node->type == INCLINE_NODE_OUTSIDE ? NULL : node->path;
}

/* For a `forbid`. What an outside header includes is not the project's to change. */
static gboolean is_bound_by(const InclineRule *rule, const InclineGraph *graph, guint node) {
  return !incline_graph_is_outside(graph, node) && incline_glob_names_node(rule->from, &graph->nodes[node]);
}

/* Validating. */

static gboolean matches_path(InclineSetting kind, const char *glob, const char *path) {
  if (kind == INCLINE_SETTING_LAYERS)
    return incline_layer_holds(glob, path);
  if (kind == INCLINE_SETTING_PRIVATE)
    return incline_private_find_folder(glob, path) > 0;
  return incline_path_matches_glob(path, glob);
}

static gboolean matches_node(InclineSetting kind, const char *glob, const InclineNode *node) {
  if (kind == INCLINE_SETTING_FORBID)
    return incline_glob_names_node(glob, node);
  return get_own_path(node) && matches_path(kind, glob, node->path);
}

static gboolean matches_any(InclineSetting kind, const char *glob, const InclineGraph *graph) {
  for (guint node = 0; node < graph->n_nodes; node++)
    if (matches_node(kind, glob, &graph->nodes[node]))
      return TRUE;
  return FALSE;
}

/* Links to folders are not entered, since they may lead in a circle. */
static gboolean matches_on_disk(InclineSetting kind, const char *glob, const char *root) {
  g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free); /* from the root */
  g_ptr_array_add(folders, g_strdup(""));
  for (guint i = 0; i < folders->len; i++) {
    g_autofree char *folder = g_build_filename(root, folders->pdata[i], NULL);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name = entries ? g_dir_read_name(entries) : NULL; name;
         name = g_dir_read_name(entries)) {
      g_autofree char *path = g_build_filename(folders->pdata[i], name, NULL);
      g_autofree char *file = g_build_filename(folder, name, NULL);
      if (g_file_test(file, G_FILE_TEST_IS_DIR) && !g_file_test(file, G_FILE_TEST_IS_SYMLINK))
        g_ptr_array_add(folders, g_steal_pointer(&path));
      else if (matches_path(kind, glob, path))
        return TRUE;
    }
  }
  return FALSE;
}

/* A project file serves every run, also one that excludes or does not compile all the files of a rule. */
static gboolean matches_left_out_file(const InclineRule *rule, const char *glob, const InclineGraph *graph) {
  gboolean leaves_files_out = graph->excludes || (graph->origins & INCLINE_ORIGIN_COMPILER);
  return rule->file && leaves_files_out && matches_on_disk(rule->kind, glob, graph->sources_folder);
}

static gboolean check_glob(const InclineRule *rule, const char *glob, const InclineGraph *graph,
                           GError **error) {
  if (matches_any(rule->kind, glob, graph))
    return TRUE;
  g_autofree char *folder = g_str_has_suffix(glob, "/*") ? g_path_get_dirname(glob) : g_strdup(glob);
  g_autofree char *below = g_build_filename(folder, "**", NULL);
  if (rule->kind == INCLINE_SETTING_FORBID && matches_any(rule->kind, below, graph))
    g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_NO_SUCH_NAME,
                _("“%s” matches no file. For all files in that folder, write “%s”"), glob, below);
  else if (matches_left_out_file(rule, glob, graph))
    return TRUE;
  else
    g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_NO_SUCH_NAME, _("“%s” matches no file"), glob);
  return FALSE;
}

/* The first glob of a `forbid`. Outside headers are never bound, so it must name more than those. */
static gboolean check_bound_glob(const InclineRule *rule, const InclineGraph *graph, GError **error) {
  if (!check_glob(rule, rule->from, graph, error))
    return FALSE;
  for (guint node = 0; node < graph->n_nodes; node++)
    if (is_bound_by(rule, graph, node))
      return TRUE;
  if (matches_left_out_file(rule, rule->from, graph))
    return TRUE;
  g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_NO_SUCH_NAME,
              _("“%s” matches only outside headers, whose includes are not checked"), rule->from);
  return FALSE;
}

static gboolean check_globs(const InclineRule *rule, const InclineGraph *graph, GError **error) {
  if (rule->kind == INCLINE_SETTING_PRIVATE)
    return check_glob(rule, rule->to, graph, error);
  if (rule->kind == INCLINE_SETTING_FORBID) {
    /* An outside header that nothing includes any more stays banned. */
    gboolean bans_outside_header = rule->to[0] == '<' && g_str_has_suffix(rule->to, ">");
    return check_bound_glob(rule, graph, error) &&
           (bans_outside_header || check_glob(rule, rule->to, graph, error));
  }
  for (guint i = 0; i < incline_project_file_count(rule->file, rule->kind); i++)
    if (!check_glob(rule, incline_project_file_get(rule->file, rule->kind, i)->text, graph, error))
      return FALSE;
  return TRUE;
}

gboolean incline_rule_validate(const InclineRule *rule, const InclineGraph *graph, GError **error) {
  g_return_val_if_fail(rule && graph, FALSE);
  if (check_globs(rule, graph, error))
    return TRUE;
  if (rule->file)
    incline_project_file_blame(rule->line, error);
  return FALSE;
}

/* Finding breaches. */

static guint8 *flag_named(const InclineGraph *graph, const char *glob) {
  guint8 *is_named = g_new0(guint8, graph->n_nodes + 1);
  for (guint node = 0; node < graph->n_nodes; node++)
    is_named[node] = (guint8)incline_glob_names_node(glob, &graph->nodes[node]);
  return is_named;
}

/* What is known of an edge so far. */
typedef struct {
  guint banned; /* the nearest banned file that it leads to, or INCLINE_NONE */
  guint depth;  /* how far beyond the edge that is */
} Lead;

/* Takes what a sweep up from the banned files has found for the edges that leave a file that is bound. */
static void note_leads(const InclineSweep *sweep, const guint8 *is_bound, Lead *leads) {
  g_autofree guint *banned = g_new(guint, sweep->arrivals->len + 1); /* per arrival: where it started */
  for (guint a = 0; a < sweep->arrivals->len; a++) {
    const InclineSweepArrival *arrival = incline_sweep_get_arrival(sweep, a);
    banned[a] = arrival->previous == INCLINE_NONE ? arrival->node : banned[arrival->previous];
    InclineEdgeList list = incline_graph_edges_of(sweep->graph, arrival->node, INCLINE_IN);
    for (guint i = 0; i < list.length; i++) {
      guint edge = list.edges[i];
      gboolean is_nearer = leads[edge].banned == INCLINE_NONE || arrival->depth < leads[edge].depth;
      if (is_bound[sweep->graph->edges[edge].from] && is_nearer &&
          (arrival->compilations & incline_sweep_follows(sweep, edge)))
        leads[edge] = (Lead){banned[a], arrival->depth};
    }
  }
}

static GArray *find_forbidden(const InclineRule *rule, const InclineGraph *graph, const InclineMask *mask) {
  g_autofree guint8 *is_bound = g_new0(guint8, graph->n_nodes + 1);
  for (guint node = 0; node < graph->n_nodes; node++)
    is_bound[node] = (guint8)is_bound_by(rule, graph, node);
  g_autofree guint8 *is_banned = flag_named(graph, rule->to);
  g_autofree Lead *leads = g_new0(Lead, graph->n_edges + 1);
  for (guint e = 0; e < graph->n_edges; e++)
    leads[e].banned = INCLINE_NONE;
  g_auto(InclineSweep) sweep =
      incline_sweep_new(graph, mask, (InclineSpread){INCLINE_IN, INCLINE_FOLLOW_TRUSTED});
  for (guint batch = 0; batch < incline_presence_count_batches(graph); batch++) {
    incline_sweep_begin(&sweep, batch);
    for (guint node = 0; node < graph->n_nodes; node++)
      if (is_banned[node])
        incline_sweep_add_start(&sweep, node, INCLINE_ALL_COMPILATIONS);
    if (rule->is_transitive)
      incline_sweep_run(&sweep);
    note_leads(&sweep, is_bound, leads);
  }
  GArray *breaches = g_array_new(FALSE, FALSE, sizeof(InclineBreach));
  for (guint e = 0; e < graph->n_edges; e++)
    if (leads[e].banned != INCLINE_NONE)
      g_array_append_val(breaches, ((InclineBreach){e, leads[e].banned}));
  return breaches;
}

/* Per node: its layer, or the length of the parent of its private folder; else INCLINE_NONE. */
static guint *place_files(const InclineRule *rule, const InclineGraph *graph) {
  guint *places = incline_indices_new(graph->n_nodes);
  for (guint node = 0; node < graph->n_nodes; node++) {
    const char *path = get_own_path(&graph->nodes[node]);
    gsize folder =
        path && rule->kind == INCLINE_SETTING_PRIVATE ? incline_private_find_folder(rule->to, path) : 0;
    if (folder > 0)
      places[node] = (guint)incline_private_find_parent(path, folder);
    else if (path && rule->kind == INCLINE_SETTING_LAYERS)
      places[node] = incline_layers_find(rule->file, path);
  }
  return places;
}

static GArray *find_breaches_of_folders(const InclineRule *rule, const InclineGraph *graph,
                                        const InclineMask *mask) {
  g_autofree guint *places = place_files(rule, graph);
  g_autofree guint8 *is_test = incline_test_files_find(graph);
  GArray *breaches = g_array_new(FALSE, FALSE, sizeof(InclineBreach));
  for (guint e = 0; e < graph->n_edges; e++) {
    guint from = graph->edges[e].from, to = graph->edges[e].to;
    const char *includer = get_own_path(&graph->nodes[from]);
    if (!includer || is_test[from] || places[to] == INCLINE_NONE ||
        !incline_mask_follows(mask, graph, e, INCLINE_FOLLOW_TRUSTED))
      continue;
    gboolean is_breach = rule->kind == INCLINE_SETTING_LAYERS
                             ? places[from] != INCLINE_NONE && places[to] < places[from]
                             : strncmp(includer, graph->nodes[to].path, places[to]) != 0;
    if (is_breach)
      g_array_append_val(breaches, ((InclineBreach){e, to}));
  }
  return breaches;
}

static GArray *find_without_exceptions(const InclineRule *rule, const InclineGraph *graph,
                                       const InclineMask *mask) {
  return rule->kind == INCLINE_SETTING_FORBID ? find_forbidden(rule, graph, mask)
                                              : find_breaches_of_folders(rule, graph, mask);
}

GArray *incline_rule_find_breaches(const InclineRule *rule, const InclineGraph *graph,
                                   const InclineMask *mask) {
  g_return_val_if_fail(rule && graph, NULL);
  g_autoptr(InclineMask) unexcused = incline_exceptions_make_mask(graph, mask);
  return find_without_exceptions(rule, graph, unexcused);
}

GArray *incline_rule_find_new_breaches(const InclineRule *rule, const InclineComparison *comparison) {
  g_return_val_if_fail(rule && comparison, NULL);
  const InclineComparisonSide *old = &comparison->sides[INCLINE_OLD], *new = &comparison->sides[INCLINE_NEW];
  /* What the old version may have had is not known to be new. */
  g_autoptr(InclineMask) lenient = incline_mask_new(old->graph, NULL, INCLINE_TRUST_PROBABLE);
  g_autoptr(GArray) before = find_without_exceptions(rule, old->graph, lenient);
  g_autofree guint8 *was_breach = g_new0(guint8, old->graph->n_edges + 1);
  for (guint i = 0; i < before->len; i++)
    was_breach[g_array_index(before, InclineBreach, i).edge] = TRUE;
  g_autoptr(GArray) all = incline_rule_find_breaches(rule, new->graph, new->mask);
  GArray *breaches = g_array_new(FALSE, FALSE, sizeof(InclineBreach));
  for (guint i = 0; i < all->len; i++) {
    InclineBreach breach = g_array_index(all, InclineBreach, i);
    guint twin = incline_comparison_find_twin_edge(comparison, INCLINE_NEW, breach.edge);
    if (twin != INCLINE_NONE
            ? !was_breach[twin]
            : comparison->both->edges[new->edge_in_both[breach.edge]].mark == INCLINE_MARK_ADDED)
      g_array_append_val(breaches, breach);
  }
  return breaches;
}

/* Per edge: whether it would break a rule or lie on a cycle if nothing were allowed, and guesses counted. */
static guint8 *flag_offenders(const GArray *rules, const InclineGraph *graph) {
  guint8 *offends = g_new0(guint8, graph->n_edges + 1);
  g_autoptr(InclineMask) strict = incline_mask_new(graph, NULL, INCLINE_TRUST_PROBABLE);
  g_autoptr(InclineComponents) components = incline_components_new(graph, strict, INCLINE_FOLLOW_TRUSTED);
  for (guint e = 0; e < graph->n_edges; e++)
    offends[e] = (guint8)incline_components_edge_is_cyclic(components, &graph->edges[e]);
  for (guint r = 0; r < rules->len; r++) {
    InclineRule rule = g_array_index(rules, InclineRule, r);
    /* Any include on the way to a banned file may be the one that is excused. */
    if (rule.is_transitive)
      rule.from = "**";
    g_autoptr(GArray) breaches = find_without_exceptions(&rule, graph, strict);
    for (guint i = 0; i < breaches->len; i++)
      offends[g_array_index(breaches, InclineBreach, i).edge] = TRUE;
  }
  return offends;
}

GPtrArray *incline_rules_find_needless_exceptions(const GArray *rules, const InclineGraph *graph) {
  g_return_val_if_fail(rules && graph, NULL);
  GPtrArray *needless = g_ptr_array_new();
  guint n_exceptions = incline_project_file_count(graph->project_file, INCLINE_SETTING_ALLOW);
  g_autofree guint8 *offends = n_exceptions > 0 ? flag_offenders(rules, graph) : NULL;
  for (guint i = 0; i < n_exceptions; i++) {
    const InclineSettingItem *exception =
        incline_project_file_get(graph->project_file, INCLINE_SETTING_ALLOW, i);
    g_autoptr(GArray) edges = incline_exception_list_edges(exception, graph);
    gboolean is_needed = FALSE;
    for (guint k = 0; k < edges->len; k++)
      is_needed |= offends[g_array_index(edges, guint, k)];
    if (!is_needed)
      g_ptr_array_add(needless, (gpointer)exception);
  }
  return needless;
}
