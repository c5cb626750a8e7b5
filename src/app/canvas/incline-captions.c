#include "incline-captions.h"

#include "incline-describe-cuts.h"
#include "incline-describe-folders.h"
#include "incline-describe.h"
#include "incline-text.h"

static char *describe_ends(const InclineGraph *graph, guint edge) {
  const InclineEdge *it = &graph->edges[edge];
  g_autofree char *from = incline_describe_name(graph, it->from, FALSE);
  g_autofree char *to = incline_describe_name(graph, it->to, FALSE);
  return g_strdup_printf("%s → %s", from, to);
}

static char *describe_dependency(const InclineFolders *folders, guint edge) {
  const InclineDependency *dependency = incline_folders_get_dependency(folders, edge);
  g_autofree char *includes = incline_describe_dependency(dependency);
  gboolean is_against = dependency->to < dependency->from && dependency->count > 0;
  return g_strjoin(", ", includes, is_against ? _("against the layers") : NULL, NULL);
}

static char *describe_edge(const InclineScene *scene, guint edge) {
  const InclineGraph *graph = scene->graph;
  const InclineEdge *it = &graph->edges[edge];
  g_autofree char *ends = describe_ends(graph, edge);
  g_autofree char *detail = NULL;
  if (scene->analysis->folders)
    detail = describe_dependency(scene->analysis->folders, edge);
  else if (it->condition)
    detail = incline_text_for_label(it->condition);
  return g_strjoin("\n", ends, detail, NULL);
}

/* Takes `part`, which may be NULL. */
static void add_part(GString *text, const char *separator, char *part) {
  if (part)
    g_string_append_printf(text, "%s%s", separator, part);
  g_free(part);
}

static char *describe_parents(const InclineScene *scene, guint count) {
  if (count < 2)
    return NULL;
  if (!incline_kind_is_about_files(scene->graph->kind))
    return incline_describe_count(ngettext("Reached from %s box", "Reached from %s boxes", count), count);
  if (incline_scene_get_outward(scene) == INCLINE_IN)
    return incline_describe_count(
        ngettext("Includes %s file of this tree", "Includes %s files of this tree", count), count);
  return incline_describe_count(
      ngettext("Included by %s file of this tree", "Included by %s files of this tree", count), count);
}

static char *describe_weight(const InclineScene *scene, guint node) {
  guint64 weight = incline_scene_get_annotation(scene, node)->weight;
  if (weight == 0)
    return NULL;
  g_autofree char *amount =
      incline_describe_figure(incline_describe_amount(weight, incline_cost_get_unit(scene->graph)),
                              incline_cost_judge_counts(scene->graph, scene->analysis->mask));
  if (node == scene->centre)
    /* Translators: %s is a size, such as "12,345 lines". */
    return g_strdup_printf(_("%s with all that it includes"), amount);
  g_autofree char *share =
      incline_describe_share(weight, incline_scene_get_annotation(scene, scene->centre)->weight);
  /* Translators: "12,345 lines (19%) with all that comes in only through it". */
  return g_strdup_printf(_("%s (%s) with all that comes in only through it"), amount, share);
}

static void add_figures(GString *text, const char *separator, const InclineScene *scene, guint node) {
  add_part(text, separator, describe_parents(scene, incline_scene_get_annotation(scene, node)->n_parents));
  add_part(text, separator, describe_weight(scene, node));
}

static char *describe_node(const InclineScene *scene, guint node) {
  g_autofree char *summary = incline_describe_summary(scene->graph, node);
  GString *text = g_string_new(summary);
  add_figures(text, "\n", scene, node);
  return g_string_free(text, FALSE);
}

static char *describe_branch_click(const InclineAnnotation *annotation) {
  guint count = annotation->n_counted;
  if (annotation->branch == INCLINE_FOLD_OPEN)
    return g_strdup(_("Fold this branch"));
  return incline_describe_count(
      ngettext("Unfold this branch of %s box", "Unfold this branch of %s boxes", count), count);
}

static char *describe_count_click(const InclineAnnotation *annotation) {
  guint count = annotation->n_counted;
  if (annotation->count == INCLINE_FOLD_OPEN)
    return incline_describe_count(ngettext("Fold %s unnamed box", "Fold %s unnamed boxes", count), count);
  return incline_describe_count(ngettext("Unfold %s unnamed box", "Unfold %s unnamed boxes", count), count);
}

static char *describe_group_click(const InclineScene *scene, const InclineGroup *group) {
  if (!scene->matrix || !group->is_open)
    return g_strdup(group->is_open ? _("Close this folder") : _("Open this folder"));
  /* A matrix has no heading for an open folder, whose rows may lie apart. */
  g_autofree char *path = incline_text_for_label(group->key);
  return g_strdup_printf(_("Close %s"), path);
}

char *incline_caption_describe_hit(const InclineScene *scene, InclineHit hit) {
  switch (hit.kind) {
  case INCLINE_HIT_NODE:
    return describe_node(scene, hit.index);
  case INCLINE_HIT_GROUP:
    return describe_group_click(scene, &scene->groups[hit.index]);
  case INCLINE_HIT_EDGE:
    return describe_edge(scene, hit.index);
  case INCLINE_HIT_BRANCH:
    return describe_branch_click(incline_scene_get_annotation(scene, hit.index));
  case INCLINE_HIT_UNNAMED:
    return describe_count_click(incline_scene_get_annotation(scene, hit.index));
  default:
    g_return_val_if_reached(NULL);
  }
}

static char *describe_position(const InclineScene *scene, guint node) {
  const guint *parents = scene->branches ? scene->branches->chains->parents : NULL;
  if (!parents || parents[node] == INCLINE_NONE)
    return NULL;
  guint level = 1;
  for (guint above = parents[node]; above != INCLINE_NONE; above = parents[above])
    level++;
  g_autofree char *parent = incline_describe_name(scene->graph, parents[node], FALSE);
  return g_strdup_printf(_("Level %u, beneath %s"), level, parent);
}

static char *describe_fold(const InclineAnnotation *annotation) {
  guint count = annotation->n_counted;
  if (annotation->count == INCLINE_FOLD_CLOSED)
    return incline_describe_count(ngettext("%s box is folded into it", "%s boxes are folded into it", count),
                                  count);
  return annotation->branch == INCLINE_FOLD_OPEN ? g_strdup(_("Unfolded")) : NULL;
}

static char *describe_matrix_selection(const InclineScene *scene, InclineSelection selection) {
  const InclineFolders *folders = scene->matrix->folders;
  GString *text = g_string_new(_("Matrix"));
  if (selection.edge != INCLINE_NONE) {
    add_part(text, ". ", describe_ends(scene->graph, selection.edge));
    add_part(text, ": ", describe_dependency(folders, selection.edge));
  } else if (selection.node != INCLINE_NONE) {
    add_part(text, ". ", incline_describe_name(scene->graph, selection.node, TRUE));
    add_part(text, ". ", g_strdup_printf(_("Row %u of %u"), selection.node + 1, scene->matrix->n_rows));
  } else {
    add_part(text, ". ", incline_describe_dependencies(folders));
  }
  return g_string_free(text, FALSE);
}

char *incline_caption_describe_selection(const InclineScene *scene, InclineSelection selection) {
  if (scene && scene->matrix)
    return describe_matrix_selection(scene, selection);
  if (!scene || (selection.node == INCLINE_NONE && selection.edge == INCLINE_NONE))
    return g_strdup(_("Map"));
  g_autofree char *name = selection.node != INCLINE_NONE
                              ? incline_describe_name(scene->graph, selection.node, TRUE)
                              : describe_ends(scene->graph, selection.edge);
  GString *text = g_string_new(NULL);
  g_string_printf(text, _("Map, with %s selected"), name);
  if (incline_scene_shows(scene, selection.node)) {
    add_part(text, ". ", describe_position(scene, selection.node));
    add_part(text, ". ", describe_fold(incline_scene_get_annotation(scene, selection.node)));
    add_figures(text, ". ", scene, selection.node);
  }
  return g_string_free(text, FALSE);
}
