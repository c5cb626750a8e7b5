#include "incline-describe.h"

#include "incline-chain.h"
#include "incline-path.h"
#include "incline-text.h"

static const struct {
  const char *fixed, *title, *relations[2];
} kinds[] = {
    [INCLINE_KIND_INCLUDES] = {"includes", N_("Include graph"), {N_("Includes"), N_("Included by")}},
    [INCLINE_KIND_INCLUDED_BY] = {"included-by",
                                  N_("Included-by graph"),
                                  {N_("Includes"), N_("Included by")}},
    [INCLINE_KIND_PROJECT] = {"project", N_("Project"), {N_("Includes"), N_("Included by")}},
    [INCLINE_KIND_CALLS] = {"calls", N_("Call graph"), {N_("Calls"), N_("Called by")}},
    [INCLINE_KIND_CALLED_BY] = {"called-by", N_("Caller graph"), {N_("Calls"), N_("Called by")}},
    [INCLINE_KIND_INHERITANCE] = {"inheritance",
                                  N_("Inheritance graph"),
                                  {N_("Derives from"), N_("Base of")}},
    [INCLINE_KIND_COLLABORATION] = {"collaboration",
                                    N_("Collaboration graph"),
                                    {N_("Uses or derives from"), N_("Used by or base of")}},
    [INCLINE_KIND_FOLDERS] = {"folders", N_("Folder graph"), {N_("Depends on"), N_("Needed by")}},
    [INCLINE_KIND_GROUPS] = {"groups", N_("Group graph"), {N_("Belongs to"), N_("Contains")}},
    [INCLINE_KIND_OTHER] = {"graph", N_("Image map"), {N_("Points to"), N_("Pointed to by")}},
};

static const char *const evidences[] = {
    [INCLINE_RECORDED] = "recorded", [INCLINE_DEDUCED] = "deduced", [INCLINE_PROBABLE] = "probable"};

/* Those without a reason are told by the provenance. */
static const struct {
  InclineGap gap;
  const char *fixed, *reason;
  const char *reason_in_tree; /* where no Doxygen is involved, if that differs */
} gaps[] = {
    {INCLINE_GAP_UNRECORDED, "unrecorded", NULL},
    {INCLINE_GAP_EMPTY_FILE, "empty-file", NULL},
    {INCLINE_GAP_DAMAGED, "damaged", N_("Part of the input is missing or unreadable.")},
    {INCLINE_GAP_STALE, "stale", N_("The files that were read do not all come from the same version.")},
    {INCLINE_GAP_UNDOCUMENTED, "undocumented",
     N_("Doxygen documented only some files. Run it with EXTRACT_ALL = YES to get them all.")},
    {INCLINE_GAP_UNREAD_FILE, "unread-file", N_("What some files of the project include is not known.")},
    {INCLINE_GAP_UNFOLLOWED, "unfollowed",
     N_("Some includes were not followed: a macro names them, or Doxygen skipped their #if."),
     N_("Some includes were not followed, because a macro names them.")},
    {INCLINE_GAP_GUESSED, "guessed",
     N_("Some includes could mean more than one file, and are only probable.")},
    {INCLINE_GAP_FAILED_COMMAND, "failed-command", N_("Some compile commands failed.")},
    {INCLINE_GAP_LEFT_OUT_OPTION, "left-out-option",
     N_("The compiler ran without some options that may change a macro.")},
};

const char *incline_gap_to_string(InclineGap gap) {
  for (guint i = 0; i < G_N_ELEMENTS(gaps); i++)
    if (gaps[i].gap == gap)
      return gaps[i].fixed;
  g_return_val_if_reached(NULL);
}

const char *incline_kind_to_string(InclineKind kind) {
  return kinds[kind].fixed;
}

const char *incline_evidence_to_string(InclineEvidence evidence) {
  return evidences[evidence];
}

const char *incline_describe_kind(InclineKind kind) {
  return _(kinds[kind].title);
}

const char *incline_describe_evidence(InclineEvidence evidence) {
  /* Translators: how sure an include is. */
  return evidence == INCLINE_PROBABLE ? _("probable") : _("certain");
}

const char *incline_describe_relation(InclineKind kind, InclineDirection direction) {
  return _(kinds[kind].relations[direction]);
}

const char *incline_describe_empty_list(const InclineGraph *graph, guint node, InclineDirection direction) {
  /* Doxygen does not look into files that are not its input. */
  if (incline_graph_list_is_open(graph, node, direction) ||
      (direction == INCLINE_OUT && incline_graph_is_outside(graph, node)))
    return _("none known");
  gboolean final = graph->kind == INCLINE_KIND_PROJECT || (direction == incline_kind_outward(graph->kind) &&
                                                           graph->nodes[node].truncated == INCLINE_NO);
  /* Translators: stands for an empty list of files. */
  return final ? _("none") : _("none in this map");
}

static const char *describe_project_provenance(const InclineGraph *graph) {
  gboolean complete = incline_graph_is_complete(graph);
  if (graph->origins & INCLINE_ORIGIN_COMPILER)
    return complete ? _("These are all the includes that the compiler followed.")
                    : _("These are the includes that the compiler followed, and some may be missing.");
  if (graph->origins & INCLINE_ORIGIN_OTHER_MAPS)
    return _("The includes come from maps without their pages, and many may be missing.");
  if (!graph->docs_folder)
    return complete ? _("These are all the includes that are written in the source files.")
                    : _("The includes come from the source files, and some may be missing.");
  if (graph->origins & INCLINE_ORIGIN_SOURCES)
    return complete
               ? _("The includes come from Doxygen’s pages and the source files, and are complete.")
               : _("The includes come from Doxygen’s pages and the source files, and some may be missing.");
  return complete
             ? _("These are all the includes that Doxygen saw. It skips those under an #if that it takes as false.")
             : _("The includes come from Doxygen’s pages and maps, and some may be missing.");
}

const char *incline_describe_provenance(const InclineGraph *graph) {
  guint origins = graph->origins;
  gboolean complete = incline_graph_is_complete(graph);
  if (graph->n_nodes == 0)
    return _("This graph has no linked files, so its map holds no boxes.");
  if (graph->kind == INCLINE_KIND_PROJECT ||
      (graph->kind == INCLINE_KIND_FOLDERS && incline_rect_is_empty(graph->nodes[0].box)))
    return describe_project_provenance(graph);
  if (origins & INCLINE_ORIGIN_SVG)
    return complete ? _("The arrows come from the SVG beside the map, and are complete.")
                    : _("The arrows come from the SVG beside the map, and some may be missing.");
  if (origins & INCLINE_ORIGIN_DOT)
    return complete ? _("The arrows come from the DOT file beside the map, and are complete.")
                    : _("The arrows come from the DOT file beside the map, and some may be missing.");
  if (origins & INCLINE_ORIGIN_POLYGONS)
    return complete ? _("The arrows come from the map itself, and are complete.")
                    : _("The arrows come from the map itself, but some may be missing.");
  if (origins & INCLINE_ORIGIN_PAGES)
    return complete
               ? _("The arrows come from the #include lists on Doxygen’s pages, and are complete.")
               : _("The arrows come from Doxygen’s pages; dashed ones are only probable, and some may be missing.");
  if (origins & INCLINE_ORIGIN_SOURCES)
    return complete
               ? _("The arrows come from the source files, and are complete.")
               : _("The arrows come from the map and the source files; dashed ones are only probable, and some may be missing.");
  if (origins & INCLINE_ORIGIN_OTHER_MAPS)
    return _(
        "The arrows come from the map and those that it came with; dashed ones are only probable, and many may be missing.");
  if (graph->n_edges > 0)
    return _(
        "This map stores no arrows, so these are worked out. Dashed ones are probable; many may be missing.");
  return _("This map stores no arrows and none can be worked out, so they are all missing.");
}

static void add_example(GString *text, const InclineGraph *graph, InclineGap gap) {
  for (guint node = 0; node < graph->n_nodes; node++)
    if (graph->nodes[node].gaps & gap) {
      g_autofree char *name = incline_describe_name(graph, node, TRUE);
      /* Translators: follows a sentence on includes that are not known; %s is a file. */
      g_autofree char *sentence = g_strdup_printf(_("See %s, for example."), name);
      incline_text_add_sentence(text, sentence);
      return;
    }
}

char *incline_describe_gaps(const InclineGraph *graph) {
  g_autoptr(GString) text = g_string_new(NULL);
  gboolean is_tree = graph->kind == INCLINE_KIND_PROJECT && !graph->docs_folder;
  for (guint i = 0; i < G_N_ELEMENTS(gaps); i++) {
    if (!gaps[i].reason || !incline_graph_has_gap(graph, gaps[i].gap))
      continue;
    incline_text_add_sentence(text,
                              _(is_tree && gaps[i].reason_in_tree ? gaps[i].reason_in_tree : gaps[i].reason));
    if (is_tree)
      add_example(text, graph, gaps[i].gap);
  }
  return text->len ? g_strdup(text->str) : NULL;
}

const char *incline_describe_conditions(const InclineGraph *graph) {
  for (guint e = 0; e < graph->n_edges; e++)
    if (graph->edges[e].condition && incline_edge_is_certain(&graph->edges[e]))
      return _("Includes under an #if are counted too.");
  return NULL;
}

char *incline_describe_uncompiled_sources(const InclineGraph *graph) {
  guint count = 0;
  for (guint node = 0; node < graph->n_nodes; node++) {
    const InclineNode *it = &graph->nodes[node];
    count += it->type == INCLINE_NODE_HEADER && it->path && incline_path_is_source(it->path) &&
             incline_graph_edges_of(graph, node, INCLINE_IN).length == 0;
  }
  if (count == 0)
    return NULL;
  return incline_describe_count(
      ngettext("%s source file is not in the compile database, and does not count as compiled.",
               "%s source files are not in the compile database, and do not count as compiled.", count),
      count);
}

const char *incline_describe_truncated_map(const InclineGraph *graph) {
  return graph->any_truncated && incline_kind_is_about_files(graph->kind)
             ? _("Doxygen truncated this map, so some files have no box.")
             : NULL;
}

char *incline_describe_size(const InclineGraph *graph) {
  guint nodes = graph->n_nodes, edges = graph->n_edges;
  g_autofree char *first = incline_kind_is_about_files(graph->kind)
                               ? incline_describe_count(ngettext("%s file", "%s files", nodes), nodes)
                               : incline_describe_count(ngettext("%s box", "%s boxes", nodes), nodes);
  g_autofree char *second =
      incline_graph_is_complete(graph)
          ? incline_describe_count(ngettext("%s arrow", "%s arrows", edges), edges)
          : incline_describe_count(ngettext("%s arrow found", "%s arrows found", edges), edges);
  return g_strconcat(first, " · ", second, NULL);
}

const char *incline_describe_truncation(const InclineGraph *graph) {
  if (graph->kind == INCLINE_KIND_INCLUDES)
    return _("Doxygen truncated the map here: this file includes more than is shown.");
  if (graph->kind == INCLINE_KIND_INCLUDED_BY)
    return _("Doxygen truncated the map here: more files include this one than are shown.");
  return _("Doxygen truncated the map here: this box has more neighbours than are shown.");
}

const char *incline_describe_chain_caveat(const InclineGraph *graph, const GArray *chain) {
  if (!chain && !incline_graph_is_whole(graph))
    return _("No chain is known, but some includes may be missing.");
  if (!chain && incline_graph_is_measured(graph))
    return _("No compilation has such a chain.");
  if (!chain)
    return graph->docs_folder ? _("Doxygen saw no such chain.") : _("There is no such chain.");
  if (incline_chain_get_evidence(graph, chain) == INCLINE_PROBABLE)
    return _("Part of this chain is only probable.");
  gboolean is_shortest = incline_graph_is_complete(graph) || chain->len <= 2;
  return is_shortest ? NULL : _("This chain is certain; there may be a shorter one.");
}

char *incline_describe_cycle(guint n_files) {
  return incline_describe_count(ngettext("Cycle of %s file", "Cycle of %s files", n_files), n_files);
}

char *incline_describe_conditional_cycle(guint n_files) {
  /* Translators: a cycle that needs an include under an #if. */
  return incline_describe_count(
      ngettext("Conditional cycle of %s file", "Conditional cycle of %s files", n_files), n_files);
}

const char *incline_describe_estimate(void) {
  return _("Probable includes are counted too, so each figure means “about”.");
}

char *incline_describe_ranks(const InclineGraph *graph, const InclineMask *mask) {
  GString *text = g_string_new(_("These are file counts, not build times."));
  gboolean is_estimate = incline_cost_judge_counts(graph, mask) == INCLINE_FIGURE_ESTIMATE;
  if (is_estimate)
    incline_text_add_sentence(text, incline_describe_estimate());
  if (is_estimate && graph->lacks_most_edges)
    incline_text_add_sentence(text, _("Many includes are missing, so the true figures may be far higher."));
  if (!is_estimate && !incline_graph_is_whole(graph))
    incline_text_add_sentence(text, _("Some includes may be missing, so each means “at least”."));
  incline_text_add_sentence(text, incline_describe_conditions(graph));
  g_autofree char *uncompiled = incline_describe_uncompiled_sources(graph);
  incline_text_add_sentence(text, uncompiled);
  if (graph->n_compiled == 0 && graph->n_nodes > 0)
    incline_text_add_sentence(text, _("No source file is known, so rebuilds and weight are 0."));
  if (incline_graph_has_gap(graph, INCLINE_GAP_UNDOCUMENTED))
    incline_text_add_sentence(text, _("Run Doxygen with EXTRACT_ALL = YES to count every file."));
  return g_string_free(text, FALSE);
}

char *incline_describe_rank(const InclineGraph *graph, const InclineMask *mask, InclineRank rank) {
  g_autofree char *name = incline_describe_name(graph, rank.node, TRUE);
  const char *bound = incline_graph_is_whole(graph) ? "" : "≥ ";
  if (incline_cost_judge_counts(graph, mask) == INCLINE_FIGURE_ESTIMATE)
    bound = "≈ ";
  g_autofree char *includers = incline_describe_number(rank.included_by);
  g_autofree char *rebuilds = incline_describe_number(rank.rebuilds);
  g_autofree char *pulled_in = incline_describe_number(rank.pulls_in);
  /* "Included by ≥ 0" would say nothing, and "Rebuilds ≥ 0" would be odd for a source. */
  if (rank.included_by == 0)
    return g_strdup_printf("%s: %s %s%s", name, _("Pulls in"), bound, pulled_in);
  return g_strdup_printf("%s: %s %s%s · %s %s%s · %s %s%s", name, _("Included by"), bound, includers,
                         _("Rebuilds"), bound, rebuilds, _("Pulls in"), bound, pulled_in);
}

const char *incline_describe_assumption(const InclineGraph *graph) {
  if (graph->direction != INCLINE_DIRECTION_ASSUMED)
    return NULL;
  return _("Nothing tells which way this map runs. It is assumed to show what the root includes.");
}

const char *incline_describe_no_cycles(const InclineGraph *graph) {
  if (!incline_graph_is_complete(graph))
    return _("No cycle is known, but some includes may be missing.");
  if (graph->kind == INCLINE_KIND_PROJECT)
    return _("No cycles.");
  return graph->any_truncated ? _("No cycle is known, but Doxygen truncated this map.")
                              : _("No cycles in this map.");
}

char *incline_describe_name(const InclineGraph *graph, guint node, gboolean with_folders) {
  const char *name = incline_node_get_full_name(&graph->nodes[node]);
  if (!name && graph->nodes[node].probable_name) {
    g_autofree char *guess = incline_text_printable(graph->nodes[node].probable_name);
    return g_strconcat(with_folders ? guess : incline_path_base(guess), "?", NULL);
  }
  if (!name)
    /* Translators: the label of a box whose file is not known. Keep it very short. */
    return g_strdup(_("unnamed"));
  gboolean whole =
      with_folders || graph->nodes[node].type == INCLINE_NODE_OTHER || !incline_path_base(name)[0];
  return incline_text_printable(whole ? name : incline_path_base(name));
}

char *incline_describe_name_in_sentence(const InclineGraph *graph, guint node) {
  const InclineNode *it = &graph->nodes[node];
  if (incline_node_get_full_name(it) || !it->probable_name)
    return incline_describe_name(graph, node, FALSE);
  g_autofree char *name = incline_text_printable(incline_path_base(it->probable_name));
  /* Translators: stands for a file within a sentence, as in "All the ways to vector (probable name)". */
  return g_strdup_printf(_("%s (probable name)"), name);
}

char *incline_describe_summary(const InclineGraph *graph, guint node) {
  const InclineNode *it = &graph->nodes[node];
  g_autofree char *name = incline_describe_name(graph, node, TRUE);
  g_autofree char *description = it->description ? incline_text_printable(it->description) : NULL;
  g_autofree char *text = g_strjoin("\n", name, description, NULL);
  g_autofree char *short_text = incline_text_shorten(text);
  return g_strjoin("\n", short_text, it->truncated == INCLINE_YES ? incline_describe_truncation(graph) : NULL,
                   NULL);
}

char *incline_describe_folder(const InclineGraph *graph, guint node) {
  const char *name = incline_node_get_full_name(&graph->nodes[node]);
  if (!name || graph->nodes[node].type == INCLINE_NODE_OTHER || incline_path_base(name) <= name + 1)
    return NULL;
  g_autofree char *folder = g_strndup(name, (gsize)(incline_path_base(name) - name - 1));
  return incline_text_printable(folder);
}
