#include "incline-command.h"

#include "incline-export.h"
#include "incline-matrix-scene.h"
#include "incline-numbers.h"
#include "incline-print.h"
#include "incline-request.h"
#include "incline-subject.h"
#include "incline-tree-layout.h"

#include <string.h>

/* No option has this value unless it was left out. */
#define UNSET G_MININT

/* A thumbnail of a map that is so many times wider than high shows an Overview, laid out for this size. */
static const double widest_thumbnail = 2;
static const InclinePoint thumbnail_room = {880, 660};

enum { LONGEST_FIT = 100000 };

typedef struct {
  /* As they were given. */
  char *output, *format_name, *layout_name, *fit, *against, *select, *from, *theme, *area_text, *scale_text;
  int size, focus;
  gboolean ways, transparent, legend, crop, transitive, includers, hide_system, hide_implied, thumbnail;

  /* As read_values() has read them. */
  InclineFormat format;
  double scale;
  InclineRect area;
  InclinePoint fit_size;
  InclineLayout layout; /* if it has a name */
  gboolean is_grouped;  /* --folder, --depth or --no-tests was given */
} Choices;

static void choices_clear(Choices *self) {
  char *strings[] = {self->output, self->format_name, self->layout_name, self->fit,       self->against,
                     self->select, self->from,        self->theme,       self->area_text, self->scale_text};
  for (guint i = 0; i < G_N_ELEMENTS(strings); i++)
    g_free(strings[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Choices, choices_clear)

static gboolean parse(Choices *self, InclineRequest *request, int argc, char **argv, GError **error) {
  g_autofree char *layouts = incline_layout_list_names(FALSE);
  const GOptionEntry options[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &self->output,
       N_("The file to write, or - for standard output"), N_("OUT")},
      {"format", 0, 0, G_OPTION_ARG_STRING, &self->format_name,
       N_("The format (default by the file’s ending, else PNG)"), "png|svg|pdf"},
      {"layout", 0, 0, G_OPTION_ARG_STRING, &self->layout_name, N_("How to arrange the boxes"), layouts},
      {"fit", 0, 0, G_OPTION_ARG_STRING, &self->fit,
       N_("Make a picture of just this size, such as 1920x1080"), "WxH"},
      {"scale", 0, 0, G_OPTION_ARG_STRING, &self->scale_text,
       N_("Pixels for each pixel of the map (default 1)"), "N"},
      {"size", 0, 0, G_OPTION_ARG_INT, &self->size, N_("The length of the longest side"), N_("PIXELS")},
      {"select", 0, 0, G_OPTION_ARG_FILENAME, &self->select, N_("Highlight this file and its neighbours"),
       N_("NAME")},
      {"from", 0, 0, G_OPTION_ARG_FILENAME, &self->from,
       N_("Trace the chain from this file to the selected one instead"), N_("NAME")},
      {"ways", 0, 0, G_OPTION_ARG_NONE, &self->ways,
       N_("Draw every chain to the selected file, and mark the fewest includes to cut"), NULL},
      {"transitive", 0, 0, G_OPTION_ARG_NONE, &self->transitive, N_("Highlight everything reachable"), NULL},
      {"crop", 0, 0, G_OPTION_ARG_NONE, &self->crop, N_("Draw only what is highlighted"), NULL},
      {"area", 0, 0, G_OPTION_ARG_STRING, &self->area_text, N_("Crop to this part of the map"),
       "X0,Y0,X1,Y1"},
      {"focus", 0, 0, G_OPTION_ARG_INT, &self->focus,
       N_("Lay out only the selection and its neighbours to this depth"), N_("DEPTH")},
      {"includers", 0, 0, G_OPTION_ARG_NONE, &self->includers,
       N_("In a project, draw all that includes the selected file"), NULL},
      {"against", 0, 0, G_OPTION_ARG_FILENAME, &self->against, N_("Draw what has changed since this version"),
       N_("OLD")},
      {"hide-system", 0, 0, G_OPTION_ARG_NONE, &self->hide_system, N_("Leave out system headers"), NULL},
      {"hide-implied", 0, 0, G_OPTION_ARG_NONE, &self->hide_implied,
       N_("Leave out includes that another one implies"), NULL},
      {"theme", 0, 0, G_OPTION_ARG_STRING, &self->theme, N_("The colours (default light)"), "light|dark"},
      {"transparent", 0, 0, G_OPTION_ARG_NONE, &self->transparent, N_("Leave out the background"), NULL},
      {"legend", 0, 0, G_OPTION_ARG_NONE, &self->legend, N_("Add a legend, and to an Overview a title"),
       NULL},
      {"thumbnail", 0, 0, G_OPTION_ARG_NONE, &self->thumbnail, N_("Draw a wide map as an Overview"), NULL},
      {NULL},
  };
  return incline_request_parse(request, &incline_command_export, options, argc, argv, error);
}

/* Not G_OPTION_ARG_DOUBLE: that reads "1.5" by the locale, and scripts must work in any. */
static gboolean read_numbers(const char *text, guint count, gpointer numbers) {
  g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(double));
  if (!incline_numbers_scan(text, ",", found) || found->len != count)
    return FALSE;
  memcpy(numbers, found->data, count * sizeof(double));
  return TRUE;
}

static gboolean read_fit(const char *text, InclinePoint *size) {
  g_auto(GStrv) sides = g_regex_split_simple("[xX]", text, 0, 0);
  guint64 width = 0, height = 0;
  if (g_strv_length(sides) != 2 || !g_ascii_string_to_unsigned(sides[0], 10, 1, LONGEST_FIT, &width, NULL) ||
      !g_ascii_string_to_unsigned(sides[1], 10, 1, LONGEST_FIT, &height, NULL))
    return FALSE;
  *size = (InclinePoint){(double)width, (double)height};
  return TRUE;
}

/* Returns what is wrong, or NULL. */
static const char *read_values(Choices *self) {
  if (!self->output || !self->output[0])
    return _("Name the file to write with -o OUT");
  self->format = incline_format_of_path(self->output, INCLINE_FORMAT_PNG);
  if (self->format_name && !incline_format_parse(self->format_name, &self->format))
    return _("--format takes “png”, “svg” or “pdf”");
  if (self->fit && !read_fit(self->fit, &self->fit_size))
    return _("--fit takes a width and a height of 1 to 100000 pixels, such as 1920x1080");
  if (self->scale_text && (!read_numbers(self->scale_text, 1, &self->scale) || self->scale <= 0))
    return _("--scale takes a number above 0, such as 1.5");
  if ((self->size != UNSET && self->size <= 0) || (self->focus != UNSET && self->focus <= 0))
    return _("--size and --focus take a whole number above 0");
  if (self->theme && !g_str_equal(self->theme, "light") && !g_str_equal(self->theme, "dark"))
    return _("--theme takes “light” or “dark”");
  InclineRect *area = &self->area;
  if (self->area_text &&
      (self->crop || !read_numbers(self->area_text, 4, area) || area->x0 >= area->x1 || area->y0 >= area->y1))
    return _("--area takes left, top, right and bottom, and cannot be used with --crop");
  if (!self->select &&
      (self->crop || self->from || self->transitive || self->includers || self->focus != UNSET))
    return _("--crop, --focus, --from, --includers and --transitive need --select");
  return NULL;
}

static gboolean read_layout(Choices *self, GError **error) {
  if (!self->layout_name || (incline_layout_parse(self->layout_name, &self->layout) &&
                             !incline_layout_get_info(self->layout)->is_close_up))
    return TRUE;
  g_autofree char *layouts = incline_layout_list_names(FALSE);
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _("--layout takes one of %s, not “%s”"),
              layouts, self->layout_name);
  return FALSE;
}

static gboolean check_ways(const Choices *self, GError **error) {
  gboolean chooses_other_picture = self->layout_name || self->focus != UNSET || self->is_grouped ||
                                   self->against || self->includers || self->transitive || self->crop;
  if (!self->ways || (self->select && !chooses_other_picture))
    return TRUE;
  g_set_error_literal(
      error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
      self->select
          ? _("--ways cannot be used with --against, --crop, --focus, --includers, --layout, --transitive or the options for folders")
          : _("--ways needs --select"));
  return FALSE;
}

static gboolean check(Choices *self, const InclineRequest *request, GError **error) {
  self->is_grouped = request->folder || request->depth > 0 || request->no_tests;
  const char *problem = read_values(self);
  if (problem) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, problem);
    return FALSE;
  }
  gboolean has_focus = self->focus != UNSET, has_size = self->size != UNSET;
  const char *grouping = "--folder/--depth/--no-tests";
  return read_layout(self, error) && check_ways(self, error) &&
         incline_request_refuse_both(self->scale_text && has_size, "--scale", "--size", error) &&
         incline_request_refuse_both(self->fit && has_size, "--fit", "--size", error) &&
         incline_request_refuse_both(self->layout_name && has_focus, "--layout", "--focus", error) &&
         incline_request_refuse_both(self->includers && has_focus, "--includers", "--focus", error) &&
         incline_request_refuse_both(self->includers && self->is_grouped, "--includers", grouping, error);
}

static guint look_up(const InclineRequest *request, const InclineGraph *graph, const char *name,
                     GError **error) {
  g_autoptr(GError) cause = NULL;
  guint node = incline_request_look_up(request, graph, name, &cause);
  if (g_error_matches(cause, INCLINE_ERROR, INCLINE_ERROR_NO_SUCH_NAME) &&
      incline_graph_continues_in_folder(graph))
    g_set_error(error, cause->domain, cause->code, "%s. %s", cause->message,
                _("Doxygen truncated this map; try its folder instead."));
  else if (cause)
    g_propagate_error(error, g_steal_pointer(&cause));
  return node;
}

/* A graph that is derived from `graph` has no mask of its own to tell of. */
static void note_what_if(InclineSheetSpec *spec, InclineGraph *graph, InclineMask *mask) {
  if (incline_mask_removes_any(mask))
    spec->picture.what_if = incline_analysis_new(graph, mask);
}

static gboolean asks_for_folders(const Choices *self) {
  return self->is_grouped || (self->layout_name && self->layout == INCLINE_LAYOUT_MATRIX);
}

static void refuse_folders_of_map(const InclineRequest *request, GError **error) {
  incline_request_fail(
      request, _("--folder, --depth, --no-tests, --includers and the matrix need a project, not a map"),
      error);
}

/* What has changed between its folders if that is asked for, or if its files would be too many to draw. */
static InclineAnalysis *analyse_comparison(const Choices *self, const InclineRequest *request,
                                           InclineComparison *comparison, GError **error) {
  if (!asks_for_folders(self) && (self->select || !incline_comparison_is_too_large_to_draw(comparison)))
    return incline_analysis_new(comparison->both, NULL);
  if (comparison->both->kind != INCLINE_KIND_PROJECT) {
    refuse_folders_of_map(request, error);
    return NULL;
  }
  if (self->focus != UNSET || (self->layout_name && self->layout != INCLINE_LAYOUT_MATRIX)) {
    incline_request_fail(
        request,
        _("Changes between folders, and more changes than arrows can show, are drawn only as a matrix"),
        error);
    return NULL;
  }
  g_autoptr(InclineFolders) folders =
      incline_request_group_changes(request, comparison, request->no_tests, error);
  return folders ? incline_analysis_new_for_folders(folders) : NULL;
}

static gboolean load_comparison(const Choices *self, InclineRequest *request, InclineSheetSpec *spec,
                                GError **error) {
  g_autoptr(InclineComparison) comparison = incline_request_load_comparison(request, self->against, error);
  if (!comparison)
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS(comparison->sides); i++)
    g_ptr_array_add(spec->sources, incline_graph_ref(comparison->sides[i].graph));
  spec->analysis = analyse_comparison(self, request, comparison, error);
  if (!spec->analysis)
    return FALSE;
  spec->picture.comparison = incline_comparison_ref(comparison);
  if (!incline_comparison_has_changes(comparison))
    incline_print_complaint("%s", _("No file or include has changed."));
  note_what_if(spec, comparison->sides[INCLINE_NEW].graph, request->mask);
  return TRUE;
}

/* Sets the spec's analysis: of the input, of its folders, or of it and an older version. */
static gboolean load_input(const Choices *self, InclineRequest *request, InclineSheetSpec *spec,
                           GError **error) {
  if (self->against)
    return load_comparison(self, request, spec, error);
  g_autoptr(InclineGraph) graph = incline_request_load(request, error);
  if (!graph)
    return FALSE;
  g_ptr_array_add(spec->sources, incline_graph_ref(graph));
  gboolean is_project = graph->kind == INCLINE_KIND_PROJECT;
  if (!is_project && (asks_for_folders(self) || self->includers)) {
    refuse_folders_of_map(request, error);
    return FALSE;
  }
  if (!is_project || (self->select && !asks_for_folders(self))) {
    spec->analysis = incline_analysis_new(graph, request->mask);
    return TRUE;
  }
  g_autoptr(InclineFolders) folders = incline_request_group(request, graph, error);
  if (!folders)
    return FALSE;
  spec->analysis = incline_analysis_new_for_folders(folders);
  note_what_if(spec, graph, request->mask);
  return TRUE;
}

static gboolean select_file(const Choices *self, const InclineRequest *request, InclineSubject *subject,
                            GError **error) {
  const InclineGraph *graph = subject->analysis->graph;
  InclineSelection *selection = &subject->selection;
  if (!self->select)
    return TRUE;
  selection->node = subject->layout.centre = look_up(request, graph, self->select, error);
  if (selection->node == INCLINE_NONE)
    return FALSE;
  selection->anchor = self->from ? look_up(request, graph, self->from, error) : INCLINE_NONE;
  return !self->from || selection->anchor != INCLINE_NONE;
}

static gboolean is_wide(const InclineGraph *map) {
  InclineRect all = INCLINE_RECT_EMPTY;
  for (guint node = 0; node < map->n_nodes; node++)
    all = incline_rect_union(all, map->nodes[node].box);
  return !incline_rect_is_empty(all) &&
         incline_rect_width(all) > MAX(widest_thumbnail * incline_rect_height(all), thumbnail_room.x);
}

static gboolean is_wide_thumbnail(const Choices *self, const InclineGraph *graph) {
  return self->thumbnail && !self->layout_name && self->focus == UNSET && incline_layout_is_recorded(graph) &&
         is_wide(graph);
}

static InclineLayout get_default_layout(const Choices *self, const InclineSubject *subject) {
  const InclineAnalysis *analysis = subject->analysis;
  const InclineGraph *graph = analysis->graph;
  gboolean is_of_file = graph->kind == INCLINE_KIND_PROJECT && self->select;
  if (self->focus != UNSET || (is_of_file && !self->includers))
    return INCLINE_LAYOUT_FOCUS;
  if (is_of_file)
    return incline_tree_layout_choose(graph, subject->layout.centre, INCLINE_IN, INCLINE_LAYOUT_RECORDED);
  if (analysis->folders)
    return incline_matrix_choose_layout(analysis->folders);
  if (!incline_layout_is_recorded(graph) || is_wide_thumbnail(self, graph))
    return INCLINE_LAYOUT_OVERVIEW;
  return INCLINE_LAYOUT_RECORDED;
}

static gboolean choose_layout(const Choices *self, const InclineRequest *request, InclineSubject *subject,
                              GError **error) {
  const InclineGraph *graph = subject->analysis->graph;
  InclineLayoutSpec *spec = &subject->layout;
  spec->layout = self->layout_name ? self->layout : get_default_layout(self, subject);
  const InclineLayoutInfo *info = incline_layout_get_info(spec->layout);
  if (!info->suits(graph))
    return incline_request_fail(request, _(info->refusal), error);
  if (info->is_close_up)
    spec->depth = (guint)MAX(self->focus, 1);
  else if (graph->kind == INCLINE_KIND_PROJECT && self->select)
    spec->scope = self->includers ? INCLINE_SCOPE_INCLUDERS : INCLINE_SCOPE_INCLUDES;
  return TRUE;
}

/* Nothing is highlighted, since the whole picture is the answer. */
static gboolean compose_ways(const InclineRequest *request, InclineSelection selection,
                             InclineSheetSpec *spec, GError **error) {
  const InclineGraph *graph = spec->analysis->graph;
  const InclineMask *mask = spec->analysis->mask;
  if (!incline_kind_is_about_files(graph->kind))
    return incline_request_fail(request, _("--ways needs a graph of includes"), error);
  if (selection.anchor == INCLINE_NONE && graph->root == INCLINE_NONE && graph->kind != INCLINE_KIND_PROJECT)
    return incline_request_fail(request, _("There is no root to start at; name a file with --from"), error);
  InclineWays *ways = selection.anchor == INCLINE_NONE
                          ? incline_ways_new_from_origin(graph, mask, selection.node)
                          : incline_ways_new(graph, mask, selection.anchor, selection.node);
  spec->layout = (InclineLayoutSpec){.layout = INCLINE_LAYOUT_FOCUS, .ways = ways};
  /* A what-if that has ended all the ways is worth a picture. */
  if (ways->nodes->len == 0 && !incline_mask_removes_any(mask))
    return incline_request_fail(request, _("No way to that file is known"), error);
  return TRUE;
}

/* Sets the spec's layout and highlight. */
static gboolean compose_picture(const Choices *self, const InclineRequest *request, InclineSheetSpec *spec,
                                GError **error) {
  InclineSubject subject = {.analysis = spec->analysis,
                            .layout = {.hide_system = self->hide_system,
                                       .hide_implied = self->hide_implied,
                                       .unfolds_branches = !self->fit},
                            .comparison =
                                self->select || spec->analysis->folders ? NULL : spec->picture.comparison,
                            .selection = INCLINE_NO_SELECTION,
                            .transitive = self->transitive};
  if (!select_file(self, request, &subject, error))
    return FALSE;
  if (self->ways)
    return compose_ways(request, subject.selection, spec, error);
  if (!choose_layout(self, request, &subject, error))
    return FALSE;
  InclineChainMeaning meaning = INCLINE_CHAIN_ORIGIN;
  g_autoptr(GArray) chain = incline_subject_find_chain(&subject, &meaning);
  if (self->from && (!chain || g_array_index(chain, guint, 0) != subject.selection.anchor))
    return incline_request_fail(request, _("No chain is known between these two files"), error);
  spec->picture.highlight = incline_subject_make_highlight(&subject, chain, meaning);
  spec->layout = incline_subject_make_layout_spec(&subject);
  return TRUE;
}

static InclineCrop get_crop(const Choices *self) {
  if (self->area_text)
    return INCLINE_CROP_TO_AREA;
  return self->crop ? INCLINE_CROP_TO_HIGHLIGHT : INCLINE_CROP_NONE;
}

static InclineSheet *make_sheet(const Choices *self, InclineRequest *request, GError **error) {
  g_auto(InclineSheetSpec) spec = {
      .picture = {.palette = incline_palette_get(g_strcmp0(self->theme, "dark") == 0, FALSE),
                  .hide_system = self->hide_system,
                  .hide_implied = self->hide_implied,
                  .transparent = self->transparent},
      .crop = get_crop(self),
      .area = self->area,
      .size = self->fit_size,
      .with_legend = self->legend,
      .is_thumbnail = self->thumbnail,
      .sources = g_ptr_array_new_with_free_func((GDestroyNotify)incline_graph_unref)};
  if (!load_input(self, request, &spec, error) || !compose_picture(self, request, &spec, error))
    return NULL;
  if (!self->fit && is_wide_thumbnail(self, spec.analysis->graph))
    spec.size = thumbnail_room;
  return incline_sheet_new(&spec);
}

static gpointer warm_up(gpointer data) {
  incline_label_warm_up();
  return NULL;
}

static InclineExit run(int argc, char **argv, GError **error) {
  g_auto(Choices) self = {.size = UNSET, .focus = UNSET, .scale = 1};
  g_auto(InclineRequest) request = {0};
  if (!parse(&self, &request, argc, argv, error) || !check(&self, &request, error))
    return INCLINE_EXIT_FAILED;
  /* Fonts load while the input does. */
  GThread *fonts = g_thread_new("fonts", warm_up, NULL);
  g_autoptr(InclineSheet) sheet = make_sheet(&self, &request, error);
  g_thread_join(fonts);
  if (!sheet)
    return INCLINE_EXIT_FAILED;
  double scale = self.size == UNSET ? self.scale : incline_sheet_get_scale_for(sheet, self.size);
  if (!incline_export_save(sheet, scale, self.format, self.output, NULL, NULL, error))
    return INCLINE_EXIT_FAILED;
  if (self.fit && !incline_sheet_is_readable(sheet))
    incline_print_complaint("%s",
                            sheet->picture.scene->layout == INCLINE_LAYOUT_RECORDED
                                ? _("The names are too small to read at this size; try --layout overview.")
                                : _("The names are too many to be read at this size."));
  return INCLINE_EXIT_DONE;
}

const InclineCommand incline_command_export = {
    .name = "export",
    .summary = N_("Draw a map, a project or a comparison as PNG, SVG or PDF"),
    .operands = N_("INPUT -o OUT"),
    .details = N_("A map is drawn as Doxygen laid it out. A project is drawn as its folders, or\n"
                  "with --select as the files around one file."),
    .n_operands = 1,
    .takes = INCLINE_TAKES_FOLDER | INCLINE_TAKES_GROUPING,
    .run = run};
