#include "incline-legend.h"

#include "incline-describe-changes.h"
#include "incline-describe-cuts.h"
#include "incline-describe-folders.h"
#include "incline-describe-ways.h"
#include "incline-describe.h"
#include "incline-key.h"
#include "incline-layout.h"
#include "incline-shared-lines.h"
#include "incline-text.h"

/* Map pixels. */
static const double margin = 12, key_height = 28, gap = 8, spacing = 24, title_size = 20, heading_size = 15;

/* In sizes of the text. */
static const double line_height = 1.55;

typedef struct {
  InclineKeyEntry sample; /* without a meaning for plain text */
  InclineLabel *label;
  InclineColour colour;
  InclinePoint at; /* the middle of its left side */
} Entry;

struct InclineLegend {
  const InclinePalette *palette;
  GArray *entries;
  double wrap_width;
  double right, bottom; /* of all entries so far */
  double next_x;        /* on the last line; INFINITY once that is closed */
};

static InclineLegend *legend_new(const InclinePicture *picture, double width) {
  InclineLegend *self = g_new(InclineLegend, 1);
  *self = (InclineLegend){.palette = picture->palette,
                          .entries = g_array_new(FALSE, FALSE, sizeof(Entry)),
                          .wrap_width = width,
                          .bottom = gap,
                          .next_x = INFINITY};
  return self;
}

static double get_text_offset(const Entry *entry) {
  return entry->sample.meaning ? INCLINE_SAMPLE_WIDTH + gap : 0;
}

/* Takes the entry's label. `height` is that of the line, if it begins one. */
static void add_entry(InclineLegend *self, Entry entry, double height) {
  double width = get_text_offset(&entry) + incline_label_get_width(entry.label);
  if (self->entries->len == 0 || self->next_x + width + margin > self->wrap_width) {
    entry.at = (InclinePoint){margin, self->bottom + height / 2};
    self->bottom += height;
  } else {
    entry.at = (InclinePoint){self->next_x, g_array_index(self->entries, Entry, self->entries->len - 1).at.y};
  }
  g_array_append_val(self->entries, entry);
  self->next_x = entry.at.x + width + spacing;
  self->right = MAX(self->right, entry.at.x + width + margin);
}

/* After the last entry, if it fits there. */
static void add_phrase(InclineLegend *self, const char *text, InclineLabelStyle style, double size,
                       InclineColour colour) {
  add_entry(self, (Entry){.label = incline_label_new_sized(text, 0, style, size), .colour = colour},
            round(line_height * size));
}

/* The end of as many words as fit on a line; or of characters, in a script without spaces. */
static const char *find_line_end(const char *text, InclineLabelStyle style, double room) {
  const char *last_space = NULL, *end = text;
  for (double width = 0; *end; end = g_utf8_next_char(end)) {
    char character[8] = {0};
    g_unichar_to_utf8(g_utf8_get_char(end), character);
    last_space = *end == ' ' ? end + 1 : last_space;
    width += incline_label_measure(character, style);
    if (width > room && end > text)
      return last_space ? last_space : end;
  }
  return end;
}

static void add_paragraph(InclineLegend *self, const char *text, InclineLabelStyle style, double size,
                          InclineColour colour) {
  for (const char *end = NULL; text && *text; text = end) {
    end = find_line_end(text, style, (self->wrap_width - 2 * margin) / size);
    g_autofree char *line = g_strchomp(g_strndup(text, (gsize)(end - text)));
    self->next_x = INFINITY;
    add_phrase(self, line, style, size, colour);
  }
  self->next_x = INFINITY;
}

static void add_line(InclineLegend *self, const char *text) {
  add_paragraph(self, text, INCLINE_LABEL_PLAIN, INCLINE_LABEL_SIZE, self->palette->linked.text);
}

static InclineColour get_faint_colour(const InclineLegend *self) {
  return incline_colour_mix(self->palette->linked.text, self->palette->background, 0.3);
}

static void add_note(InclineLegend *self, const char *text) {
  add_paragraph(self, text, INCLINE_LABEL_PLAIN, INCLINE_LABEL_SIZE, get_faint_colour(self));
}

InclineSavings incline_legend_count_savings(const InclineAnalysis *what_if) {
  g_return_val_if_fail(what_if, (InclineSavings){0});
  if (!incline_mask_removes_any(what_if->mask))
    return (InclineSavings){0};
  g_autoptr(GArray) cuts = incline_shared_lines_list_cuts(what_if->graph, what_if->mask->removed);
  InclineSavings savings = {.joint = incline_cost_get_joint_saving(what_if->graph, what_if->mask),
                            .n_cuts = cuts->len,
                            .n_listed = cuts->len > INCLINE_MOST_CUTS_LISTED ? INCLINE_MOST_CUTS_LISTED - 1
                                                                             : cuts->len};
  g_autoptr(InclineMask) before = incline_mask_new(what_if->graph, NULL, what_if->mask->trust);
  for (guint i = 0; i < savings.n_listed; i++) {
    savings.listed[i] = g_array_index(cuts, guint, i);
    g_autoptr(GArray) gone = incline_shared_lines_list_cut_with(what_if->graph, savings.listed[i]);
    g_autoptr(InclineMask) mask = incline_mask_new_without_all(what_if->graph, before, gone);
    savings.alone[i] = cuts->len == 1 ? savings.joint.saves
                                      : savings.joint.total -
                                            incline_cost_get_total(what_if->graph, mask, savings.joint.unit);
  }
  return savings;
}

static void add_joint_saving(InclineLegend *self, const InclineSavings *savings, double size) {
  g_autofree char *text = incline_describe_what_if(savings->n_cuts, savings->joint);
  add_paragraph(self, text, INCLINE_LABEL_HEADING, size, self->palette->linked.text);
}

/* On the last line from `x`, if it fits there. */
static void add_saving_alone(InclineLegend *self, guint64 saves, InclineSaving joint, double x) {
  g_autofree char *amount = incline_describe_figure(incline_describe_amount(saves, joint.unit), joint.figure);
  g_autofree char *share = incline_describe_share(saves, joint.total);
  /* Translators: follows one of several includes to cut: "alone saves 12 lines (20%)". */
  g_autofree char *text = g_strdup_printf(_("alone saves %s (%s)"), amount, share);
  self->next_x = x;
  add_phrase(self, text, INCLINE_LABEL_PLAIN, INCLINE_LABEL_SIZE, self->palette->linked.text);
  self->next_x = INFINITY;
}

static void add_count_of_rest(InclineLegend *self, guint n_more) {
  g_autofree char *more =
      incline_describe_count(ngettext("and %s more include", "and %s more includes", n_more), n_more);
  add_line(self, n_more > 0 ? more : NULL);
}

static void add_cuts(InclineLegend *self, const InclineAnalysis *analysis, const InclineSavings *savings) {
  guint n_listed = savings->n_listed;
  g_auto(GStrv) includes = g_new0(char *, n_listed + 1);
  double widest = 0;
  for (guint i = 0; i < n_listed; i++) {
    includes[i] = incline_describe_include(analysis->graph, savings->listed[i]);
    widest = MAX(widest, incline_label_measure(includes[i], INCLINE_LABEL_PLAIN) * INCLINE_LABEL_SIZE);
  }
  for (guint i = 0; i < n_listed; i++) {
    add_paragraph(self, includes[i], INCLINE_LABEL_PLAIN, INCLINE_LABEL_SIZE, self->palette->removed.border);
    if (savings->n_cuts > 1 && savings->joint.figure != INCLINE_FIGURE_UNKNOWN)
      add_saving_alone(self, savings->alone[i], savings->joint, margin + widest + spacing);
  }
  add_count_of_rest(self, savings->n_cuts - n_listed);
  add_note(self, incline_describe_cut_caveat());
}

/* What to cut is listed only with a key, but what the ways may lack is always said. */
static void add_advice(InclineLegend *self, const InclineScene *scene, gboolean with_key) {
  const GArray *cuts = scene->ways->cuts;
  g_autofree char *advice = with_key ? incline_describe_ways_advice(scene->graph, scene->ways) : NULL;
  add_line(self, advice);
  guint n_listed = advice ? MIN(cuts->len, INCLINE_MOST_CUTS_LISTED) : 0;
  for (guint i = 0; i < n_listed; i++) {
    g_autofree char *include = incline_describe_include(scene->graph, g_array_index(cuts, guint, i));
    add_paragraph(self, include, INCLINE_LABEL_PLAIN, INCLINE_LABEL_SIZE, self->palette->removed.border);
  }
  if (advice)
    add_count_of_rest(self, cuts->len - n_listed);
  g_autofree char *caveats = incline_describe_ways_caveats(scene->graph, scene->ways);
  add_note(self, caveats);
}

static gboolean is_listed(const InclinePicture *picture, const InclineSavings *savings, guint edge) {
  const InclineAnalysis *what_if = incline_picture_get_what_if(picture);
  for (guint i = 0; what_if->graph == picture->scene->graph && i < savings->n_listed; i++)
    if (savings->listed[i] == edge)
      return TRUE;
  return FALSE;
}

/* Only a project knows what a file costs. */
static void add_subject(InclineLegend *self, const InclinePicture *picture, const InclineSavings *savings) {
  const InclineGraph *graph = picture->scene->graph;
  const InclineHighlight *highlight = picture->highlight;
  g_autofree char *text = NULL;
  if (highlight && highlight->selected != INCLINE_NONE && graph->kind == INCLINE_KIND_PROJECT)
    text = incline_describe_rank(graph, picture->scene->analysis->mask,
                                 incline_rank_of(graph, picture->scene->analysis->mask, highlight->selected));
  else if (highlight && highlight->selected_edge != INCLINE_NONE &&
           incline_kind_is_about_files(graph->kind) && !is_listed(picture, savings, highlight->selected_edge))
    text = incline_describe_include(graph, highlight->selected_edge);
  add_line(self, text);
}

static void add_key(InclineLegend *self, const GArray *key) {
  for (guint i = 0; i < key->len; i++) {
    Entry entry = {.sample = g_array_index(key, InclineKeyEntry, i), .colour = self->palette->linked.text};
    entry.label = incline_label_new_sized(entry.sample.meaning, 0, INCLINE_LABEL_PLAIN, INCLINE_LABEL_SIZE);
    add_entry(self, entry, key_height);
  }
}

static void add_excludes(InclineLegend *self, const InclineGraph *graph) {
  if (!graph->excludes)
    return;
  g_autofree char *globs = incline_text_printable(graph->excludes);
  /* Translators: %s is what the user typed under "Leave out", such as "test, third-party". */
  g_autofree char *text = g_strdup_printf(_("Left out: %s"), globs);
  add_note(self, text);
}

/* What the map does not tell, and what the picture does not draw of the rest. */
static void add_omissions(InclineLegend *self, const InclinePicture *picture) {
  const InclineGraph *graph = picture->scene->graph;
  g_autoptr(GString) text = g_string_new(NULL);
  gboolean lacks_arrows = incline_layout_is_recorded(graph) && !incline_graph_is_complete(graph);
  if (lacks_arrows)
    incline_text_add_sentence(text, incline_describe_provenance(graph));
  /* A complete map as it was recorded is Doxygen's own picture, with its marks, and keeps that size. */
  if (lacks_arrows || picture->scene->layout != INCLINE_LAYOUT_RECORDED)
    incline_text_add_sentence(text, incline_describe_truncated_map(graph));
  g_autofree char *omissions = incline_picture_describe_omissions(picture);
  incline_text_add_sentence(text, omissions);
  add_note(self, text->str);
}

/* They are what a comparison's matrix is about, and may be few among many cells. */
static void add_new_dependencies(InclineLegend *self, const InclineFolders *folders) {
  enum { MOST_NAMED = 12 };
  g_autoptr(GArray) edges = incline_folders_list_marked(folders, INCLINE_MARK_ADDED);
  if (edges->len == 0)
    return;
  add_paragraph(self, incline_describe_changed_dependencies(INCLINE_MARK_ADDED), INCLINE_LABEL_HEADING,
                INCLINE_LABEL_SIZE, self->palette->linked.text);
  for (guint i = 0; i < MIN(edges->len, MOST_NAMED); i++) {
    g_autofree char *text = incline_describe_changed_dependency(folders, g_array_index(edges, guint, i));
    add_phrase(self, text, INCLINE_LABEL_PLAIN, INCLINE_LABEL_SIZE, self->palette->added.border);
  }
  self->next_x = INFINITY;
}

static void add_folder_notes(InclineLegend *self, const InclineFolders *folders, gboolean with_key) {
  g_autofree char *dependencies =
      with_key || folders->comparison ? incline_describe_dependencies(folders) : NULL;
  g_autofree char *tests = incline_describe_hidden_tests(folders);
  g_autoptr(GString) text = g_string_new(dependencies);
  incline_text_add_sentence(text, tests);
  add_note(self, text->str);
}

InclineLegend *incline_legend_new(const InclinePicture *picture, const InclineSavings *savings,
                                  gboolean with_key, double width) {
  g_return_val_if_fail(picture && picture->scene && picture->palette && savings, NULL);
  const InclineScene *scene = picture->scene;
  g_autoptr(InclineLegend) self = legend_new(picture, width);
  const InclineAnalysis *what_if = incline_picture_get_what_if(picture);
  if (savings->n_listed > 0 && !with_key)
    add_joint_saving(self, savings, heading_size);
  if (savings->n_listed > 0)
    add_cuts(self, what_if, savings);
  const InclineFolders *folders = scene->analysis->folders;
  if (folders && folders->comparison)
    add_new_dependencies(self, folders);
  if (scene->ways)
    add_advice(self, scene, with_key);
  if (with_key)
    add_subject(self, picture, savings);
  if (with_key || scene->layout != INCLINE_LAYOUT_RECORDED) {
    g_autoptr(GArray) key = with_key ? incline_key_list(picture) : incline_key_list_changes(picture);
    add_key(self, key);
  }
  if (folders)
    add_folder_notes(self, folders, with_key);
  add_omissions(self, picture);
  if (with_key && picture->comparison)
    add_note(self, incline_describe_comparison_caveat(picture->comparison));
  add_excludes(self, scene->graph);
  return self->entries->len > 0 ? g_steal_pointer(&self) : NULL;
}

static char *describe_input(const InclineGraph *graph) {
  const char *input = graph->sources_folder ? graph->sources_folder : graph->file;
  if (graph->root_name)
    return incline_text_for_label(graph->root_name);
  g_autofree char *name = input ? g_path_get_basename(input) : NULL;
  return incline_text_for_label(name ? name : incline_describe_kind(graph->kind));
}

/* The last folder or file name in `path` that `other` does not have in the same place from the end. */
static char *find_own_part(const char *path, const char *other) {
  g_auto(GStrv) ours = g_strsplit(path, G_DIR_SEPARATOR_S, 0);
  g_auto(GStrv) theirs = g_strsplit(other, G_DIR_SEPARATOR_S, 0);
  guint i = g_strv_length(ours), k = g_strv_length(theirs);
  while (i > 0 && k > 0 && g_str_equal(ours[i - 1], theirs[k - 1])) {
    i--;
    k--;
  }
  return incline_text_for_label(i > 0 && ours[i - 1][0] ? ours[i - 1] : path);
}

/* "v1 → v2", or "main.c: v1 → v2" where both have one name. */
static char *describe_versions(const InclineComparison *comparison) {
  const InclineGraph *old = comparison->sides[INCLINE_OLD].graph, *new = comparison->sides[INCLINE_NEW].graph;
  g_autofree char *old_name = describe_input(old);
  g_autofree char *new_name = describe_input(new);
  if (comparison->has_different_roots)
    return g_strconcat(new_name, " ↔ ", old_name, NULL);
  if (!g_str_equal(old_name, new_name) || !old->file || !new->file || g_str_equal(old->file, new->file))
    return g_strconcat(old_name, " → ", new_name, NULL);
  g_autofree char *old_part = find_own_part(old->file, new->file);
  g_autofree char *new_part = find_own_part(new->file, old->file);
  return g_strconcat(new_name, ": ", old_part, " → ", new_part, NULL);
}

static char *describe_subject(const InclinePicture *picture) {
  const InclineScene *scene = picture->scene;
  if (picture->comparison)
    return describe_versions(picture->comparison);
  if (scene->ways)
    return incline_describe_ways(scene->graph, scene->ways);
  if (scene->centre != INCLINE_NONE && incline_node_get_full_name(&scene->graph->nodes[scene->centre]))
    return incline_describe_name(scene->graph, scene->centre, FALSE);
  const InclineFolders *folders = scene->analysis->folders;
  g_autofree char *input = describe_input(scene->graph);
  g_autofree char *subsystem =
      folders && folders->subsystem ? incline_text_for_label(folders->subsystem) : NULL;
  return g_strjoin(": ", input, subsystem, NULL);
}

static gboolean shows_changes(const InclineScene *scene) {
  guint traits = 0;
  for (guint node = 0; node < scene->graph->n_nodes; node++)
    traits |= incline_look_get_node_traits(scene, node);
  for (guint edge = 0; edge < scene->graph->n_edges; edge++)
    traits |= incline_scene_has_edge(scene, edge) ? incline_look_get_edge_traits(scene, edge) : 0;
  return (traits & INCLINE_TRAITS_OF_CHANGE) != 0;
}

static const char *describe_view(const InclineScene *scene) {
  if (shows_changes(scene))
    return _("Comparison");
  if (scene->layout == INCLINE_LAYOUT_FOCUS)
    return _("Focus");
  if (scene->matrix)
    return _("Includes by layers, the top layer first");
  if (scene->graph->kind != INCLINE_KIND_PROJECT || scene->centre == INCLINE_NONE)
    return incline_describe_kind(scene->graph->kind);
  return incline_describe_kind(scene->directions & 1U << INCLINE_OUT ? INCLINE_KIND_INCLUDES
                                                                     : INCLINE_KIND_INCLUDED_BY);
}

/* In a box of its own, in a group or in a count. */
static gboolean holds_node(const InclinePicture *picture, guint node) {
  return incline_picture_shows_node(picture, node) ||
         incline_scene_get_group_of(picture->scene, node) != INCLINE_NONE ||
         incline_scene_get_fold_of(picture->scene, node) != INCLINE_NONE;
}

static char *describe_extent(const InclinePicture *picture) {
  const InclineScene *scene = picture->scene;
  const InclineFolders *folders = scene->analysis->folders;
  if (folders && scene->centre == INCLINE_NONE)
    return incline_describe_amount(folders->open_folders->top->n_files, INCLINE_SIZE_FILES);
  guint count = 0;
  for (guint node = 0; node < scene->graph->n_nodes; node++)
    if (holds_node(picture, node))
      count += MAX(scene->graph->nodes[node].n_files, 1);
  if (!incline_kind_is_about_files(scene->graph->kind) && incline_layout_is_recorded(scene->graph))
    return NULL;
  return incline_describe_amount(count, INCLINE_SIZE_FILES);
}

static char *describe_losses(const InclinePicture *picture) {
  const InclineScene *scene = picture->scene;
  guint count = 0;
  for (guint node = 0; scene->losses && node < scene->graph->n_nodes; node++)
    count += scene->losses[node] == INCLINE_LOSS_NOT_INCLUDED && holds_node(picture, node);
  /* Translators: follows "127 files" in the title of a what-if. */
  return count ? incline_describe_count(ngettext("%s no longer included", "%s no longer included", count),
                                        count)
               : NULL;
}

static char *describe_details(const InclinePicture *picture) {
  if (picture->comparison && !picture->comparison->has_different_roots)
    return incline_describe_growth(picture->comparison);
  if (picture->scene->ways)
    return incline_describe_ways_size(picture->scene->ways);
  g_autofree char *extent = describe_extent(picture);
  g_autofree char *losses = describe_losses(picture);
  return g_strjoin(" · ", describe_view(picture->scene), extent, losses, NULL);
}

InclineLegend *incline_legend_new_title(const InclinePicture *picture, const InclineSavings *savings,
                                        double width) {
  g_return_val_if_fail(picture && picture->scene && picture->palette && savings, NULL);
  InclineLegend *self = legend_new(picture, width);
  g_autofree char *subject = describe_subject(picture);
  g_autofree char *details = describe_details(picture);
  if (savings->n_listed > 0)
    add_joint_saving(self, savings, title_size);
  double subject_size = savings->n_listed > 0 ? heading_size : title_size;
  add_paragraph(self, subject, INCLINE_LABEL_HEADING, subject_size, self->palette->linked.text);
  /* The details follow on its line if they fit. */
  if (self->entries->len > 0)
    self->next_x =
        margin + incline_label_get_width(g_array_index(self->entries, Entry, self->entries->len - 1).label) +
        2 * gap;
  add_entry(self,
            (Entry){.label = incline_label_new_sized(details, 0, INCLINE_LABEL_PLAIN, heading_size),
                    .colour = get_faint_colour(self)},
            key_height);
  Entry *last = &g_array_index(self->entries, Entry, self->entries->len - 1);
  last->at.y += (subject_size - heading_size) * INCLINE_LABEL_BASELINE;
  self->bottom -= gap;
  return self;
}

void incline_legend_free(InclineLegend *legend) {
  for (guint i = 0; i < legend->entries->len; i++)
    incline_label_free(g_array_index(legend->entries, Entry, i).label);
  g_array_unref(legend->entries);
  g_free(legend);
}

InclineRect incline_legend_get_bounds(const InclineLegend *legend) {
  return (InclineRect){0, 0, floor(legend->right), ceil(legend->bottom + gap)};
}

void incline_legend_plot(const InclineLegend *legend, InclinePlotter *plotter, const InclineFrame *frame) {
  InclinePen pen = {
      .plotter = plotter, .frame = frame, .palette = legend->palette, .text_size = INCLINE_LABEL_SIZE};
  for (guint i = 0; i < legend->entries->len; i++) {
    const Entry *entry = &g_array_index(legend->entries, Entry, i);
    double x = entry->at.x, y = entry->at.y;
    if (entry->sample.meaning)
      incline_key_draw_sample(&entry->sample, &pen, entry->at);
    incline_pen_draw_label(
        &pen, entry->label,
        (InclinePoint){x + get_text_offset(entry) + incline_label_get_width(entry->label) / 2, y},
        &(InclineBoxColours){.fill = legend->palette->background, .text = entry->colour});
  }
}
