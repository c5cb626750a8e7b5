#include "incline-command.h"

#include "incline-describe-cuts.h"
#include "incline-describe-verdicts.h"
#include "incline-files.h"
#include "incline-graph-json.h"
#include "incline-parallel.h"
#include "incline-print.h"
#include "incline-request.h"
#include "incline-shared-lines.h"
#include "incline-spared.h"
#include "incline-subsystem.h"
#include "incline-target.h"
#include "incline-text.h"
#include "incline-verifying.h"

typedef struct {
  const InclineRequest *request;
  const InclineGraph *graph;
  const InclineCuts *cuts;
  const GArray *edges;             /* the rows */
  const InclineVerdicts *verdicts; /* NULL without --verify */
} Table;

/* A what-if that is verified is the table's rows instead. */
static gboolean is_what_if(const Table *table) {
  return !table->verdicts && (incline_mask_removes_any(table->request->mask) || table->request->unedited);
}

static InclineSaving find_joint_saving(const Table *table) {
  const InclineRequest *request = table->request;
  const InclineCuts *cuts = table->cuts;
  g_autoptr(InclineMask) before = incline_mask_new(table->graph, NULL, request->mask->trust);
  guint64 total =
      incline_cost_get_total(request->unedited ? request->unedited : table->graph, before, cuts->unit);
  return (InclineSaving){cuts->unit, total - cuts->total, total, cuts->figure};
}

static void add_verdict(InclineJson *json, const InclineGraph *graph, const InclineVerdict *verdict) {
  g_autofree guint8 *is_listed = verdict->additions ? g_new0(guint8, graph->n_nodes) : NULL;
  incline_json_add_string(json, "verdict", incline_verdict_get_name(verdict->kind));
  incline_json_add_string(json, "reason", verdict->reason);
  incline_json_add_boolean(json, "in_patch", verdict->is_in_patch);
  incline_json_begin_array(json, "moves_to");
  for (guint i = 0; verdict->additions && i < verdict->additions->len; i++) {
    guint file = g_array_index(verdict->additions, InclineEdit, i).file;
    if (!is_listed[file])
      incline_json_add_string(json, NULL, incline_node_get_reference(&graph->nodes[file]));
    is_listed[file] = TRUE;
  }
  incline_json_end_array(json);
}

static void print_json(const Table *table) {
  const InclineCuts *cuts = table->cuts;
  g_auto(InclineJson) json = incline_json_begin();
  incline_json_add_string(&json, "unit", incline_describe_unit_words(cuts->unit)->fixed);
  incline_json_add_count(&json, "total", cuts->total);
  incline_json_add_boolean(&json, "complete", incline_graph_is_complete(table->graph));
  incline_json_add_boolean(&json, "estimated", cuts->figure == INCLINE_FIGURE_ESTIMATE);
  if (is_what_if(table))
    incline_json_add_count(&json, "saved", find_joint_saving(table).saves);
  if (table->verdicts)
    incline_json_add_count(&json, "verified", table->verdicts->saves);
  incline_json_begin_array(&json, "cuts");
  for (guint i = 0; i < table->edges->len; i++) {
    guint edge = g_array_index(table->edges, guint, i);
    incline_json_begin_object(&json, NULL);
    incline_json_add_include(&json, table->graph, edge);
    incline_json_add_count(&json, "saves", cuts->saves[edge]);
    incline_json_add_count(&json, "sources", cuts->sources[edge]);
    if (table->verdicts)
      add_verdict(&json, table->graph, incline_verdicts_get(table->verdicts, edge));
    incline_json_end_object(&json);
  }
  incline_json_end_array(&json);
  incline_print_raw(incline_json_finish(&json));
}

static void print_csv(const Table *table) {
  InclineCsvColumns verdicts = incline_verdicts_get_csv_columns(table->verdicts);
  g_autoptr(GString) csv =
      incline_cuts_to_csv(table->graph, table->cuts, table->edges, table->verdicts ? &verdicts : NULL);
  g_autofree char *unit = incline_describe_unit(table->graph, table->request->mask, table->cuts->unit);
  incline_print_raw(csv);
  if (!incline_graph_is_whole(table->graph))
    incline_print_complaint("%s", unit);
}

static void print_introduction(const Table *table) {
  const InclineCuts *cuts = table->cuts;
  g_autofree char *unit = incline_describe_unit(table->graph, table->request->mask, cuts->unit);
  g_autofree char *total =
      incline_describe_figure(incline_describe_amount(cuts->total, cuts->unit), cuts->figure);
  incline_print_line("%s", unit);
  incline_print_line("%s", table->verdicts ? incline_describe_patch_caveat() : incline_describe_cut_caveat());
  if (is_what_if(table)) {
    g_autoptr(GArray) named = incline_shared_lines_list_cuts(table->graph, table->request->mask->removed);
    guint n_cuts = named->len + table->request->n_partly_cut;
    g_autofree char *what_if = incline_describe_what_if(n_cuts, find_joint_saving(table));
    incline_print_line("%s", what_if);
  }
  if (table->verdicts) {
    g_autofree char *patch = incline_describe_patch(table->verdicts);
    incline_print_line("%s", patch);
  }
  /* Translators: %s is like "60 lines". */
  incline_print_line(_("Total: %s"), total);
}

/* With what a reader must know before deleting it. A verdict gives its own reasons. */
static char *describe_row(const Table *table, guint edge) {
  g_autofree char *include = incline_describe_include(table->graph, edge);
  GString *text = g_string_new(include);
  if (table->verdicts)
    return g_string_free(text, FALSE);
  incline_print_append_marks(text, &table->graph->edges[edge], table->graph->edges[edge].condition);
  InclineSpared spared = incline_spared_why(table->graph, edge);
  if (spared != INCLINE_NOT_SPARED)
    /* Translators: said of an include, as of "log.h" in log.c, or of one that stands in third-party code. */
    g_string_append_printf(text, " [%s]",
                           spared == INCLINE_SPARED_OWN_HEADER ? _("own header") : _("vendored"));
  return g_string_free(text, FALSE);
}

enum { VERDICT_WIDTH = 11, FIGURES_WIDTH = 30 };

static void append_row(GString *text, const Table *table, guint edge) {
  const InclineCuts *cuts = table->cuts;
  const InclineVerdict *verdict = incline_verdicts_get(table->verdicts, edge);
  const char *verdict_name = incline_verdict_get_name(verdict->kind);
  g_autofree char *share = incline_describe_share(cuts->saves[edge], cuts->total);
  g_autofree char *include = describe_row(table, edge), *printable = incline_text_printable(include);
  g_string_append_printf(text, "%12" G_GUINT64_FORMAT " %6s %8u  %-*s%s\n", cuts->saves[edge], share,
                         cuts->sources[edge], table->verdicts ? VERDICT_WIDTH : 0,
                         verdict_name ? verdict_name : "", printable);
  g_autofree char *details = incline_describe_verdict_details(table->graph, verdict);
  g_autofree char *printable_details = details ? incline_text_printable(details) : NULL;
  if (details)
    g_string_append_printf(text, "%*s  %s\n", FIGURES_WIDTH + VERDICT_WIDTH, "", printable_details);
}

/* Wording the rows of a large project takes as long as ranking them, so it is done on all cores. */
enum { ROWS_IN_A_BATCH = 1024 };

typedef struct {
  const Table *table;
  GString **texts; /* per batch */
} Rows;

static void word_batch(guint batch, gpointer data) {
  const Rows *rows = data;
  const GArray *edges = rows->table->edges;
  rows->texts[batch] = g_string_new(NULL);
  for (guint i = batch * ROWS_IN_A_BATCH; i < MIN((batch + 1) * ROWS_IN_A_BATCH, edges->len); i++)
    append_row(rows->texts[batch], rows->table, g_array_index(edges, guint, i));
}

static void print_text(const Table *table) {
  print_introduction(table);
  incline_print_line("%12s %6s %8s  %-*s%s", "saves", "share", "sources", table->verdicts ? VERDICT_WIDTH : 0,
                     table->verdicts ? "verdict" : "", "include");
  guint n_batches = (table->edges->len + ROWS_IN_A_BATCH - 1) / ROWS_IN_A_BATCH;
  g_autofree GString **texts = g_new(GString *, n_batches);
  incline_parallel_for(n_batches, word_batch, &(Rows){table, texts});
  for (guint batch = 0; batch < n_batches; batch++) {
    g_autoptr(GString) text = texts[batch];
    incline_print_raw(text);
  }
}

static void print_table(const Table *table) {
  if (table->request->as_json)
    print_json(table);
  else if (table->request->as_csv)
    print_csv(table);
  else
    print_text(table);
}

/* `patch_path` may be NULL. What an interrupted run has found is printed and saved all the same. */
static InclineExit verify(const InclineRequest *request, InclineGraph *graph, const char *patch_path,
                          GError **error) {
  if (request->unedited) {
    incline_request_fail(
        request, _("--verify tries whole includes, so --without must name all the lines of one"), error);
    return INCLINE_EXIT_FAILED;
  }
  g_autoptr(InclineOutput) output =
      patch_path ? incline_target_open(patch_path, (const InclineGraph *[]){graph, NULL},
                                       INCLINE_PATCH_SIGNATURE, error)
                 : NULL;
  if (patch_path && !output) {
    incline_file_blame(patch_path, error);
    return INCLINE_EXIT_FAILED;
  }
  g_autoptr(GArray) chosen = incline_mask_removes_any(request->mask)
                                 ? incline_shared_lines_list_cuts(graph, request->mask->removed)
                                 : NULL;
  gboolean was_interrupted = FALSE;
  g_autoptr(InclineVerdicts) verdicts = incline_verifying_run(graph, chosen, &was_interrupted, error);
  if (!verdicts || (output && !incline_verdicts_write_patch(verdicts, output, error)))
    return INCLINE_EXIT_FAILED;
  g_autoptr(InclineCuts) cuts = incline_cuts_new(graph, NULL, NULL, NULL);
  g_autoptr(GArray) edges =
      chosen ? g_array_copy(chosen) : incline_verdicts_list_with(verdicts, cuts->ranked);
  if (g_strcmp0(patch_path, "-") != 0)
    print_table(&(Table){request, graph, cuts, edges, verdicts});
  if (!was_interrupted)
    return INCLINE_EXIT_DONE;
  incline_request_fail(request, _("Interrupted before all includes were tried"), error);
  return INCLINE_EXIT_FAILED;
}

static InclineExit rank(const InclineRequest *request, InclineGraph *graph, const char *subsystem,
                        GError **error) {
  if (incline_cost_judge_savings(graph, request->mask) == INCLINE_FIGURE_UNKNOWN) {
    g_autofree char *cause = g_strconcat(incline_describe_unknown_savings(graph), " ",
                                         _("--sources FOLDER adds the source folder."), NULL);
    incline_request_fail(request, cause, error);
    return INCLINE_EXIT_FAILED;
  }
  g_autoptr(InclineCuts) cuts = incline_cuts_new(graph, request->mask, NULL, NULL);
  g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < cuts->ranked->len; i++)
    if (incline_subsystem_holds_include(subsystem, graph, g_array_index(cuts->ranked, guint, i)))
      g_array_append_val(edges, g_array_index(cuts->ranked, guint, i));
  print_table(&(Table){request, graph, cuts, edges, NULL});
  return INCLINE_EXIT_DONE;
}

static InclineExit run(int argc, char **argv, GError **error) {
  g_auto(InclineRequest) request = {0};
  gboolean verifies = FALSE;
  g_autofree char *patch_path = NULL;
  const GOptionEntry options[] = {
      {"verify", 0, 0, G_OPTION_ARG_NONE, &verifies, N_("Try the cuts with the compiler, on a private copy"),
       NULL},
      {"patch", 0, 0, G_OPTION_ARG_FILENAME, &patch_path, N_("Write the verified cuts as a patch"),
       N_("FILE")},
      {NULL},
  };
  if (!incline_request_parse(&request, &incline_command_cuts, options, argc, argv, error) ||
      !incline_request_refuse_both(verifies && request.folder, "--verify", "--folder", error))
    return INCLINE_EXIT_FAILED;
  if (patch_path && !verifies) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _("--patch needs --verify"));
    return INCLINE_EXIT_FAILED;
  }
  request.reading.run_compiler |= verifies;
  g_autoptr(InclineGraph) graph = incline_request_load(&request, error);
  g_autofree char *subsystem = NULL;
  if (!graph || !incline_request_find_subsystem(&request, graph, &subsystem, error))
    return INCLINE_EXIT_FAILED;
  return verifies ? verify(&request, graph, patch_path, error) : rank(&request, graph, subsystem, error);
}

const InclineCommand incline_command_cuts = {
    .name = "cuts",
    .summary = N_("Rank the includes by what removing them saves"),
    .operands = N_("INPUT"),
    .details = N_("Columns:\n"
                  "  saves    How much less all the compiled files would read without the include\n"
                  "  share    The same as a part of the total\n"
                  "  sources  The compiled files that would read less\n"
                  "\n"
                  "For a patch that still compiles, use --verify --patch FILE."),
    .n_operands = 1,
    .takes = INCLINE_TAKES_FOLDER | INCLINE_TAKES_JSON | INCLINE_TAKES_CSV,
    .run = run};
