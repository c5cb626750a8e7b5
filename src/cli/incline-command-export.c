#include "incline-command.h"

#include "incline-chain.h"
#include "incline-export.h"
#include "incline-focus.h"
#include "incline-neighbourhood.h"
#include "incline-numbers.h"
#include "incline-print.h"
#include "incline-request.h"

#include <string.h>

typedef struct {
  char *output, *select, *from, *theme, *area, *scale;
  int size, focus;
  gboolean transparent, legend, crop, transitive, hide_system, hide_implied;
} Choices;

/* No option has this value unless it was left out. */
#define UNSET G_MININT

static void choices_clear(Choices *choices) {
  char *strings[] = {choices->output, choices->select, choices->from,
                     choices->theme,  choices->area,   choices->scale};
  for (guint i = 0; i < G_N_ELEMENTS(strings); i++)
    g_free(strings[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Choices, choices_clear)

static gboolean parse(Choices *self, InclineRequest *request, int argc, char **argv, GError **error) {
  const GOptionEntry options[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &self->output,
       N_("The file to write: SVG or PDF by its ending, else PNG"), N_("OUT")},
      {"scale", 0, 0, G_OPTION_ARG_STRING, &self->scale, N_("Pixels for each pixel of the map (default 1)"),
       "N"},
      {"size", 0, 0, G_OPTION_ARG_INT, &self->size, N_("The length of the longest side"), N_("PIXELS")},
      {"select", 0, 0, G_OPTION_ARG_FILENAME, &self->select, N_("Highlight this file and its neighbours"),
       N_("NAME")},
      {"from", 0, 0, G_OPTION_ARG_FILENAME, &self->from,
       N_("Trace the chain from this file to the selected one instead"), N_("NAME")},
      {"transitive", 0, 0, G_OPTION_ARG_NONE, &self->transitive, N_("Highlight everything reachable"), NULL},
      {"crop", 0, 0, G_OPTION_ARG_NONE, &self->crop, N_("Crop to what is highlighted"), NULL},
      {"area", 0, 0, G_OPTION_ARG_STRING, &self->area, N_("Crop to this part of the map"), "X0,Y0,X1,Y1"},
      {"focus", 0, 0, G_OPTION_ARG_INT, &self->focus,
       N_("Lay out only the selection and its neighbours to this depth"), N_("DEPTH")},
      {"hide-system", 0, 0, G_OPTION_ARG_NONE, &self->hide_system, N_("Leave out system headers"), NULL},
      {"hide-implied", 0, 0, G_OPTION_ARG_NONE, &self->hide_implied,
       N_("Leave out includes that another one implies"), NULL},
      {"theme", 0, 0, G_OPTION_ARG_STRING, &self->theme, N_("The colours (default light)"), "light|dark"},
      {"transparent", 0, 0, G_OPTION_ARG_NONE, &self->transparent, N_("Leave out the background"), NULL},
      {"legend", 0, 0, G_OPTION_ARG_NONE, &self->legend, N_("Add a legend below the map"), NULL},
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

/* Returns what is wrong, or NULL. */
static const char *check(const Choices *self, double *scale, InclineRect *area) {
  if (!self->output || !self->output[0])
    return _("Name the file to write with -o OUT");
  if (self->scale && self->size != UNSET)
    return _("--scale and --size cannot be used together");
  if (self->scale && (!read_numbers(self->scale, 1, scale) || *scale <= 0))
    return _("--scale takes a number above 0, such as 1.5");
  if ((self->size != UNSET && self->size <= 0) || (self->focus != UNSET && self->focus <= 0))
    return _("--size and --focus take a whole number above 0");
  if (self->theme && !g_str_equal(self->theme, "light") && !g_str_equal(self->theme, "dark"))
    return _("--theme takes “light” or “dark”");
  if (self->area &&
      (self->crop || !read_numbers(self->area, 4, area) || area->x0 >= area->x1 || area->y0 >= area->y1))
    return _("--area takes left, top, right and bottom, and cannot be used with --crop");
  if (!self->select && (self->crop || self->from || self->transitive || self->focus != UNSET))
    return _("--crop, --focus, --from and --transitive need --select");
  return NULL;
}

static InclineScene *lay_out(const Choices *self, InclineGraph *graph, const InclineHighlightSpec *spec,
                             GError **error) {
  g_autoptr(InclineAnalysis) analysis = incline_analysis_new(graph, NULL);
  if (self->focus == UNSET && graph->kind != INCLINE_KIND_PROJECT)
    return incline_scene_new(analysis);
  g_auto(InclineNeighbourhood) chosen = incline_neighbourhood_of_node(
      analysis,
      (InclineNeighbourhoodSpec){spec->selected, (guint)MAX(self->focus, 1), self->from ? spec->chain : NULL,
                                 self->hide_system, self->hide_implied});
  if (chosen.n_wanted > chosen.nodes->len)
    incline_print_complaint(_("Focus shows the nearest %u of %u files."), chosen.nodes->len, chosen.n_wanted);
  return incline_focus_lay_out(analysis, &chosen, NULL, error);
}

static guint look_up(const InclineRequest *request, const InclineGraph *graph, const char *name,
                     GError **error) {
  g_autoptr(GError) cause = NULL;
  guint node = incline_request_look_up(request, graph, name, &cause);
  if (g_error_matches(cause, INCLINE_ERROR, INCLINE_ERROR_NO_SUCH_NAME) &&
      incline_graph_continues_in_folder(graph))
    g_set_error(error, cause->domain, cause->code, "%s. %s", cause->message,
                _("Doxygen cut this map short; try its folder instead."));
  else if (cause)
    g_propagate_error(error, g_steal_pointer(&cause));
  return node;
}

/* Leaves the picture without a scene if it fails. */
static gboolean compose(const Choices *self, const InclineRequest *request, InclineGraph *graph,
                        InclinePicture *picture, GError **error) {
  if (graph->kind == INCLINE_KIND_PROJECT && !self->select)
    return incline_request_fail(request, _("A folder has no map of its own; name a file in it with --select"),
                                error);
  InclineHighlightSpec spec = {INCLINE_NONE, self->transitive, .chain_only = self->from != NULL};
  if (self->select && (spec.selected = look_up(request, graph, self->select, error)) == INCLINE_NONE)
    return FALSE;
  guint from = self->from ? look_up(request, graph, self->from, error) : INCLINE_NONE;
  if (self->from && from == INCLINE_NONE)
    return FALSE;
  g_autoptr(GArray) chain = self->from     ? incline_chain_find(graph, NULL, from, spec.selected)
                            : self->select ? incline_chain_find(graph, NULL, INCLINE_NONE, spec.selected)
                                           : NULL;
  if (self->from && !chain)
    return incline_request_fail(request, _("No chain is known between these two files"), error);
  spec.chain = chain;
  *picture = (InclinePicture){lay_out(self, graph, &spec, error),
                              incline_highlight_new(graph, &spec),
                              incline_palette_get(g_strcmp0(self->theme, "dark") == 0, FALSE),
                              self->hide_system,
                              self->hide_implied,
                              self->transparent};
  return picture->scene != NULL;
}

static gpointer warm_up(gpointer data) {
  incline_label_warm_up();
  return NULL;
}

static InclineExit run(int argc, char **argv, GError **error) {
  g_auto(Choices) self = {.size = UNSET, .focus = UNSET};
  g_auto(InclineRequest) request = {0};
  if (!parse(&self, &request, argc, argv, error))
    return INCLINE_EXIT_FAILED;
  double scale = 1;
  InclineRect area = INCLINE_RECT_EMPTY;
  const char *problem = check(&self, &scale, &area);
  if (problem) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, problem);
    return INCLINE_EXIT_FAILED;
  }
  /* Fonts load while the map does. A thumbnail is mostly too small for text. */
  GThread *fonts = self.size == UNSET ? g_thread_new("fonts", warm_up, NULL) : NULL;
  g_autoptr(InclineGraph) graph = incline_request_load(&request, error);
  g_auto(InclinePicture) picture = {0};
  if (graph)
    compose(&self, &request, graph, &picture, error);
  if (fonts)
    g_thread_join(fonts);
  if (!picture.scene)
    return INCLINE_EXIT_FAILED;
  if (!self.area)
    area = self.crop ? incline_picture_get_highlight_bounds(&picture) : picture.scene->bounds;
  g_autoptr(InclineSheet) sheet = incline_sheet_new(&picture, area, self.legend);
  if (self.size != UNSET)
    scale = incline_sheet_get_scale_for(sheet, self.size);
  return incline_export_save(sheet, scale, incline_format_of_path(self.output, INCLINE_FORMAT_PNG),
                             self.output, NULL, NULL, error)
             ? INCLINE_EXIT_DONE
             : INCLINE_EXIT_FAILED;
}

const InclineCommand incline_command_export = {"export", N_("Draw a map as PNG, SVG or PDF"),
                                               N_("FILE -o OUT"), 1, run};
