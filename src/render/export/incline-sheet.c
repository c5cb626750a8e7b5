#include "incline-sheet.h"

#include "incline-cairo-plotter.h"
#include "incline-painter.h"

/* Pixels. */
static const double narrowest_band = 560, readable_text = 10, drawing_margin = 16;

/* On a larger sheet than this, the title and the legend grow with it. */
static const InclinePoint plain_slide = {1600, 900};

/* The most of a given height that the bands may take, and the most that a small picture is enlarged by. */
static const double largest_band_share = 0.4, largest_zoom = 4;

/* A room that is too small grows by at least the first each time, until the scene exceeds it by no more than
 * rounding does. */
static const double least_growth = 1.03, rounding_excess = 1.001;
enum { MOST_LAYOUTS = 6 };

void incline_sheet_spec_clear(InclineSheetSpec *spec) {
  incline_picture_clear(&spec->picture);
  g_clear_pointer(&spec->analysis, incline_analysis_unref);
  incline_layout_spec_clear(&spec->layout);
  g_clear_pointer(&spec->sources, g_ptr_array_unref);
}

static InclinePoint get_band_size(const InclineLegend *band) {
  InclineRect bounds = band ? incline_legend_get_bounds(band) : (InclineRect){0};
  return (InclinePoint){bounds.x1, bounds.y1};
}

/* Returns the size of both together. */
static InclinePoint make_bands(InclineSheet *self, gboolean with_title, gboolean with_key, double width) {
  g_clear_pointer(&self->title, incline_legend_free);
  g_clear_pointer(&self->legend, incline_legend_free);
  self->title = with_title ? incline_legend_new_title(&self->picture, &self->savings, width) : NULL;
  self->legend = self->is_bare ? NULL : incline_legend_new(&self->picture, &self->savings, with_key, width);
  InclinePoint title = get_band_size(self->title), legend = get_band_size(self->legend);
  return (InclinePoint){MAX(title.x, legend.x), title.y + legend.y};
}

/* Puts the bands at the top and the bottom of a sheet whose size is settled. */
static void place_bands(InclineSheet *self, double zoom) {
  double top = ceil(get_band_size(self->title).y * zoom),
         bottom = self->height - ceil(get_band_size(self->legend).y * zoom);
  self->title_place = (InclineSheetPlace){.zoom = zoom};
  self->legend_place = (InclineSheetPlace){{0, bottom}, zoom};
  self->picture_area = (InclineRect){0, top, self->width, MAX(bottom, top + 1)};
}

static void fit_bands(InclineSheet *self, gboolean with_legend) {
  double zoom = MAX(1, MIN(self->width / plain_slide.x, self->height / plain_slide.y));
  InclinePoint size = make_bands(self, with_legend, with_legend, MAX(self->width / zoom, narrowest_band));
  if (size.y > 0)
    zoom = MIN(zoom, MIN(self->width / size.x, largest_band_share * self->height / size.y));
  place_bands(self, zoom);
}

static void lay_out(InclineSheet *self, const InclineSheetSpec *spec, InclinePoint room, gboolean is_trial) {
  InclineLayoutSpec layout = spec->layout;
  layout.is_trial = is_trial;
  layout.width = floor(room.x);
  layout.height = floor(room.y);
  g_clear_pointer(&self->picture.scene, incline_scene_unref);
  self->picture.scene = incline_lay_out(spec->analysis, &layout);
  if (spec->crop == INCLINE_CROP_TO_HIGHLIGHT && spec->picture.highlight)
    incline_scene_note_omission(self->picture.scene, _("Files that are not highlighted are left out."));
}

static InclinePoint size_of(InclineRect rect) {
  return (InclinePoint){incline_rect_width(rect), incline_rect_height(rect)};
}

static double fitting_zoom(InclineRect region, InclinePoint room) {
  return MIN(room.x / MAX(incline_rect_width(region), 1), room.y / MAX(incline_rect_height(region), 1));
}

/* The legend tells of the scene, and the scene gets the room that the legend leaves. A graph that is too
 * large for that is laid out for a larger room of the same shape, so that it fills the sheet once it is
 * shrunk. */
static void lay_out_to_fit(InclineSheet *self, const InclineSheetSpec *spec) {
  InclinePoint room = spec->size;
  lay_out(self, spec, room, TRUE);
  double growth = 1;
  for (int i = 0; i < MOST_LAYOUTS && self->picture.scene->layout != INCLINE_LAYOUT_RECORDED; i++) {
    fit_bands(self, spec->with_legend);
    InclinePoint left = size_of(self->picture_area);
    double excess =
        1 / fitting_zoom(self->picture.scene->bounds, (InclinePoint){room.x * growth, room.y * growth});
    gboolean legend_is_settled = left.y == room.y, fits = excess <= rounding_excess, was_trial = i == 0;
    if (legend_is_settled && fits && !was_trial)
      return;
    if (legend_is_settled && !fits)
      growth *= MAX(sqrt(excess), least_growth);
    room = left;
    lay_out(self, spec, (InclinePoint){room.x * growth, room.y * growth}, FALSE);
  }
}

/* A layout that was made for a room may leave much of it empty. */
static InclineRect get_drawn_part(const InclineScene *scene) {
  return scene->layout == INCLINE_LAYOUT_RECORDED || incline_rect_is_empty(scene->content)
             ? scene->bounds
             : incline_rect_grow(scene->content, drawing_margin);
}

static InclineRect find_region(const InclineSheet *self, const InclineSheetSpec *spec) {
  InclineRect region = spec->size.x > 0 ? self->picture.scene->bounds : get_drawn_part(self->picture.scene);
  if (spec->crop == INCLINE_CROP_TO_AREA)
    region = spec->area;
  return (InclineRect){floor(region.x0), floor(region.y0), MAX(ceil(region.x1), floor(region.x0) + 1),
                       MAX(ceil(region.y1), floor(region.y0) + 1)};
}

static void place_picture(InclineSheet *self, InclineRect region, double zoom) {
  InclineRect area = self->picture_area;
  self->picture_place = (InclineSheetPlace){
      {area.x0 + floor((incline_rect_width(area) - incline_rect_width(region) * zoom) / 2) - region.x0 * zoom,
       area.y0 + floor((incline_rect_height(area) - incline_rect_height(region) * zoom) / 2) -
           region.y0 * zoom},
      zoom};
}

static void arrange_to_fit(InclineSheet *self, const InclineSheetSpec *spec) {
  self->width = spec->size.x;
  self->height = spec->size.y;
  if (spec->analysis)
    lay_out_to_fit(self, spec);
  fit_bands(self, spec->with_legend);
  InclineRect region = find_region(self, spec);
  place_picture(self, region, MIN(fitting_zoom(region, size_of(self->picture_area)), largest_zoom));
}

static void arrange_at_own_size(InclineSheet *self, const InclineSheetSpec *spec) {
  if (spec->analysis)
    lay_out(self, spec, (InclinePoint){0}, FALSE);
  InclineRect region = find_region(self, spec);
  gboolean with_title = spec->with_legend && (self->picture.scene->layout != INCLINE_LAYOUT_RECORDED ||
                                              self->savings.n_listed > 0);
  InclinePoint bands =
      make_bands(self, with_title, spec->with_legend, MAX(incline_rect_width(region), narrowest_band));
  self->width = MAX(incline_rect_width(region), bands.x);
  self->height =
      incline_rect_height(region) + ceil(get_band_size(self->title).y) + ceil(get_band_size(self->legend).y);
  place_bands(self, 1);
  place_picture(self, region, 1);
  /* However wide the bands are, a recorded map's pixels stay at its own coordinates. */
  if (self->picture.scene->layout == INCLINE_LAYOUT_RECORDED && !with_title)
    self->picture_place.offset.x = -region.x0;
}

static gboolean lights_neighbours(const InclineHighlight *highlight) {
  for (guint i = 0; highlight->selected != INCLINE_NONE && i < highlight->nodes->len; i++) {
    InclineRole role = highlight->node_roles[g_array_index(highlight->nodes, guint, i)];
    if (role == INCLINE_ROLE_OUTGOING || role == INCLINE_ROLE_INCOMING)
      return TRUE;
  }
  return FALSE;
}

/* A selected box with its neighbours is a Focus that has a box for each. A chain, an arrow with what depends
 * on it, or the matches of a search are an Overview of just those. The caller clears the result. */
static InclineLayoutSpec make_layout_of_highlight(const InclinePicture *picture, const InclineGraph *graph) {
  const InclineHighlight *highlight = picture->highlight;
  gboolean has_selection = highlight->selected != INCLINE_NONE || highlight->selected_edge != INCLINE_NONE;
  GArray *nodes = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < highlight->nodes->len; i++) {
    guint node = g_array_index(highlight->nodes, guint, i);
    InclineRole role = highlight->node_roles[node];
    gboolean is_hidden =
        picture->hide_system && incline_graph_is_outside(graph, node) && role < INCLINE_ROLE_CHAIN;
    if (!is_hidden && !(has_selection && role == INCLINE_ROLE_MATCH))
      g_array_append_val(nodes, node);
  }
  InclineLayoutSpec layout = {
      .kept = nodes, .hide_system = picture->hide_system, .hide_implied = picture->hide_implied};
  if (lights_neighbours(highlight)) {
    layout.layout = INCLINE_LAYOUT_FOCUS;
    layout.centre = highlight->selected;
  } else {
    layout.layout = INCLINE_LAYOUT_OVERVIEW;
    layout.nodes = g_array_copy(nodes);
  }
  return layout;
}

/* A thumbnail has no room for a note, and whoever asks for an area of a map wants just its pixels. But a
 * legend that was asked for stays, and a picture never hides that it is a what-if or of a filtered input. */
static gboolean is_bare(const InclineSheet *self, const InclineSheetSpec *spec, const InclineGraph *graph) {
  InclineLayout layout = spec->analysis ? spec->layout.layout : spec->picture.scene->layout;
  gboolean is_part_of_map = spec->crop == INCLINE_CROP_TO_AREA && layout == INCLINE_LAYOUT_RECORDED;
  return (spec->is_thumbnail || is_part_of_map) && !spec->with_legend && self->savings.n_listed == 0 &&
         !graph->excludes;
}

static void arrange(InclineSheet *self, const InclineSheetSpec *spec) {
  if (spec->size.x > 0)
    arrange_to_fit(self, spec);
  else
    arrange_at_own_size(self, spec);
}

static void arrange_highlight(InclineSheet *self, const InclineSheetSpec *spec, InclineAnalysis *analysis) {
  g_auto(InclineLayoutSpec) layout = make_layout_of_highlight(&spec->picture, analysis->graph);
  InclineSheetSpec part = *spec;
  part.analysis = analysis;
  part.layout = layout;
  arrange(self, &part);
}

InclineSheet *incline_sheet_new(const InclineSheetSpec *spec) {
  g_return_val_if_fail(spec->picture.scene || spec->analysis, NULL);
  g_return_val_if_fail((spec->size.x >= 1 && spec->size.y >= 1) || spec->size.x == 0, NULL);
  InclineSheet *self = g_new0(InclineSheet, 1);
  self->picture = incline_picture_copy(&spec->picture);
  InclineAnalysis *analysis = spec->analysis ? spec->analysis : spec->picture.scene->analysis;
  self->savings = incline_legend_count_savings(spec->picture.what_if ? spec->picture.what_if : analysis);
  self->is_bare = is_bare(self, spec, analysis->graph);
  if (spec->crop == INCLINE_CROP_TO_HIGHLIGHT && spec->picture.highlight)
    arrange_highlight(self, spec, analysis);
  else
    arrange(self, spec);
  self->sources = g_ptr_array_new_null_terminated(1, (GDestroyNotify)incline_graph_unref, TRUE);
  g_ptr_array_add(self->sources, incline_graph_ref(self->picture.scene->analysis->graph));
  for (guint i = 0; spec->sources && i < spec->sources->len; i++)
    g_ptr_array_add(self->sources, incline_graph_ref(spec->sources->pdata[i]));
  return self;
}

void incline_sheet_free(InclineSheet *sheet) {
  incline_picture_clear(&sheet->picture);
  g_clear_pointer(&sheet->title, incline_legend_free);
  g_clear_pointer(&sheet->legend, incline_legend_free);
  g_ptr_array_unref(sheet->sources);
  g_free(sheet);
}

gboolean incline_sheet_would_be_readable(const InclineScene *scene, InclinePoint size) {
  return scene->text_size * fitting_zoom(scene->bounds, size) >= readable_text;
}

gboolean incline_sheet_is_readable(const InclineSheet *sheet) {
  return sheet->picture.scene->text_size * sheet->picture_place.zoom >= readable_text;
}

double incline_sheet_get_scale_for(const InclineSheet *sheet, double pixels) {
  return pixels / MAX(sheet->width, sheet->height);
}

static InclineFrame frame_of(InclineSheetPlace place, const InclineFrame *sheet_frame) {
  InclineFrame frame = *sheet_frame;
  frame.scale *= place.zoom;
  frame.origin.x -= round(place.offset.x * sheet_frame->scale);
  frame.origin.y -= round(place.offset.y * sheet_frame->scale);
  return frame;
}

InclineFrame incline_sheet_get_picture_frame(const InclineSheet *sheet, const InclineFrame *frame) {
  return frame_of(sheet->picture_place, frame);
}

InclineRect incline_sheet_get_picture_pixels(const InclineSheet *sheet, const InclineFrame *frame) {
  InclineRect area = {0, round(sheet->picture_area.y0 * frame->scale) - frame->origin.y, frame->width,
                      round(sheet->picture_area.y1 * frame->scale) - frame->origin.y};
  return incline_rect_clamp(area, (InclineRect){0, 0, frame->width, frame->height});
}

void incline_sheet_plot(const InclineSheet *sheet, InclinePlotter *plotter, const InclineFrame *frame) {
  InclineFrame picture = incline_sheet_get_picture_frame(sheet, frame);
  if (!sheet->title && !sheet->legend) {
    incline_plot(plotter, &sheet->picture, &picture);
    return;
  }
  InclineRect all = {0, 0, frame->width, frame->height};
  InclineRect area = incline_sheet_get_picture_pixels(sheet, frame);
  if (!sheet->picture.transparent)
    plotter->rect(plotter, all, 0, sheet->picture.palette->background, 1);
  if (area.y0 < area.y1) {
    picture.height = area.y1;
    plotter->clip(plotter, &area);
    incline_plot(plotter, &sheet->picture, &picture);
    plotter->clip(plotter, NULL);
  }
  InclineFrame title = frame_of(sheet->title_place, frame), legend = frame_of(sheet->legend_place, frame);
  if (sheet->title)
    incline_legend_plot(sheet->title, plotter, &title);
  if (sheet->legend)
    incline_legend_plot(sheet->legend, plotter, &legend);
}

void incline_sheet_paint(const InclineSheet *sheet, cairo_t *cr, const InclineFrame *frame) {
  g_auto(InclineCairoPlotter) plotter = incline_cairo_plotter_begin(cr, frame);
  incline_sheet_plot(sheet, &plotter.plotter, frame);
}
