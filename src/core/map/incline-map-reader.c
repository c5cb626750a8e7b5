#include "incline-map-reader.h"

#include "incline-area.h"
#include "incline-markup.h"
#include "incline-text.h"
#include "incline-two-versions.h"

#include <string.h>

typedef struct {
  InclineMap *map;
  GCancellable *cancellable;
  GArray *numbers;
  GString *text; /* kept until areas turn up: a server-side map is all text, and so is escaped markup */
  guint n_maps, n_areas, n_skipped;
  guint maps_to_pass;
  const char *edge_href; /* of the area before, if that was an edge's */
  gboolean has_server_side_header;
} Reader;

static gboolean is_blank(const char *text) {
  return !text || !text[strspn(text, " \t\r\n")];
}

/* The first half of the outline runs from tail to head, and the second half comes back. */
static void add_strip(Reader *reader, const InclineArea *area) {
  InclineMap *map = reader->map;
  const InclinePoint *outline = (InclinePoint *)reader->numbers->data;
  guint n_points = reader->numbers->len / 2;
  InclineStrip strip = {incline_draft_keep(map->draft, area->id),
                        {map->strip_points->len, (n_points + 1) / 2}};
  for (guint i = 0; i < strip.middle.length; i++) {
    InclinePoint middle = incline_point_between(outline[i], outline[n_points - 1 - i], 0.5);
    g_array_append_val(map->strip_points, middle);
  }
  g_array_append_val(map->strips, strip);
}

static void add_box(Reader *reader, const InclineArea *area, InclineRect box) {
  InclineDraft *draft = reader->map->draft;
  InclineNode *node = incline_draft_node(draft, incline_draft_add_node(draft, box));
  node->id = incline_draft_keep(draft, area->id);
  node->href = incline_draft_keep(draft, area->href);
  if (!is_blank(area->title)) {
    g_autofree char *title = incline_text_tidy(area->title);
    node->description = incline_draft_keep(draft, title);
  }
}

/* Graphviz outlines an edge by going along one side and back along the other, a few pixels apart. */
static gboolean is_thin(const GArray *numbers) {
  const double widest = 12;
  const InclinePoint *outline = (InclinePoint *)numbers->data;
  guint n_points = numbers->len / 2;
  for (guint i = 0; i < n_points / 2; i++)
    if (incline_point_distance(outline[i], outline[n_points - 1 - i]) > widest)
      return FALSE;
  return n_points % 2 == 0;
}

/* Without ids, an edge's link shows by its outline, and its label by following that with the same link. */
static gboolean is_link_of_edge(Reader *reader, const InclineArea *area) {
  gboolean is_outline = area->shape == INCLINE_SHAPE_POLYGON && is_thin(reader->numbers);
  gboolean is_label = reader->edge_href && g_strcmp0(area->href, reader->edge_href) == 0;
  if (is_outline && g_strcmp0(area->href, reader->edge_href) != 0) {
    reader->edge_href = incline_draft_keep(reader->map->draft, area->href);
  } else if (!is_outline && !is_label) {
    reader->edge_href = NULL;
  }
  return is_outline || is_label;
}

static void add_area(Reader *reader, const InclineArea *area) {
  reader->n_areas++;
  if (area->shape == INCLINE_SHAPE_DEFAULT)
    return;
  InclineRect box;
  if (!incline_area_measure(area, reader->numbers, &box)) {
    reader->n_skipped++;
    return;
  }
  if (area->shape == INCLINE_SHAPE_RECTANGLE)
    reader->map->fingerprint = incline_fingerprint_add(reader->map->fingerprint, box);
  gboolean names_edge = area->id && g_ascii_strncasecmp(area->id, "edge", strlen("edge")) == 0;
  /* The copy of a map in a page has lost its ids. */
  gboolean is_bare = !area->id && !area->href && is_blank(area->title);
  gboolean is_frame =
      area->id && (g_str_has_prefix(area->id, "clust") || g_str_has_prefix(area->id, "graph"));
  gboolean is_edge = names_edge || (!area->id && is_link_of_edge(reader, area));
  if (area->shape == INCLINE_SHAPE_POLYGON && (is_edge || is_bare))
    add_strip(reader, area);
  else if (!is_edge && !is_frame)
    add_box(reader, area, box);
}

static gboolean may_go_on(const Reader *reader) {
  return reader->map->draft->nodes->len <= INCLINE_MAX_BOXES &&
         !g_cancellable_is_cancelled(reader->cancellable);
}

static gboolean start_map(Reader *reader, const char *const *attributes) {
  const char *id = incline_markup_attribute(attributes, "id");
  id = id ? id : incline_markup_attribute(attributes, "name");
  g_autofree char *tidy = id ? incline_text_tidy(id) : NULL;
  if (reader->n_areas > 0) {
    /* A page's other graphs are no surprise, and source browsers may hold the text twice. */
    if (!reader->map->has_resolved_links && g_strcmp0(tidy, reader->map->id) != 0)
      incline_draft_add_notice(reader->map->draft, _("This file holds several maps; the first is shown."));
    return FALSE;
  }
  if (id) {
    reader->map->id = incline_draft_keep(reader->map->draft, tidy);
    reader->n_maps++;
  }
  return TRUE;
}

static gboolean on_start(gpointer data, const char *element, const char *const *attributes) {
  static const char *const line_starts[] = {"br", "div", "tr", "li", "p", "map", NULL};
  Reader *reader = data;
  if (strcmp(element, "area") == 0) {
    InclineArea area = incline_area_from_attributes(attributes);
    if (reader->maps_to_pass == 0 || reader->n_maps > reader->maps_to_pass)
      add_area(reader, &area);
    return may_go_on(reader);
  }
  if (reader->n_areas == 0 && g_strv_contains(line_starts, element))
    g_string_append_c(reader->text, '\n');
  /* Without attributes, "<map>" may be a C++ header named in the surrounding text. */
  if (strcmp(element, "map") == 0 && attributes && !start_map(reader, attributes))
    return FALSE;
  return may_go_on(reader);
}

static void on_text(gpointer data, const char *text, gsize length) {
  Reader *reader = data;
  if (reader->n_areas == 0)
    g_string_append_len(reader->text, text, (gssize)length);
}

/* "rect URL x,y x,y", perhaps after a line number. */
static void read_server_side_line(Reader *reader, char *line) {
  reader->has_server_side_header |= strstr(line, "base referer") != NULL;
  line += strspn(line, " \t0123456789|:\xef\xbb\xbf");
  gsize word = strcspn(line, " \t");
  InclineShape shape = incline_shape_parse(line);
  if (shape >= INCLINE_SHAPE_DEFAULT || word > strlen("circle") || !line[word])
    return;
  char *href = line + word + strspn(line + word, " \t");
  char *coords = href + strcspn(href, " \t");
  if (!reader->has_server_side_header && !strchr(coords, ','))
    return;
  if (*coords)
    *coords++ = '\0';
  coords[strcspn(coords, "|")] = '\0';
  add_area(reader, &(InclineArea){.shape = shape, .href = href, .coords = coords});
}

static void read_server_side(Reader *reader) {
  char *rest = NULL;
  for (char *line = strtok_r(reader->text->str, "\r\n", &rest); line && may_go_on(reader);
       line = strtok_r(NULL, "\r\n", &rest))
    read_server_side_line(reader, line);
  reader->map->runs_rightward = reader->n_areas > 0;
  /* Prose can have a line that starts with "circle". */
  if (!reader->has_server_side_header && reader->map->draft->nodes->len == 0)
    reader->n_areas = reader->n_skipped = 0;
}

/* The length without a last <area that never ends, whose last number may have lost digits. */
static gsize length_of_whole_tags(const char *data, gsize length) {
  const char *last = memrchr(data, '<', length), *end = data + length;
  if (!last || memchr(last, '>', (gsize)(end - last)) ||
      !incline_markup_has_tag(last, (gsize)(end - last), "<a"))
    return length;
  return (gsize)(last - data);
}

static void report_damage(Reader *reader, gboolean ends_early) {
  InclineDraft *draft = reader->map->draft;
  draft->gaps |= ends_early || reader->n_skipped > 0 ? INCLINE_GAP_DAMAGED : 0;
  if (ends_early)
    incline_draft_add_notice(draft, _("The map ends too early, so boxes and arrows may be missing."));
  if (reader->n_skipped > 0)
    incline_draft_add_notice(
        draft,
        ngettext("%u area was skipped because its shape or coordinates are unusable.",
                 "%u areas were skipped because their shapes or coordinates are unusable.",
                 reader->n_skipped),
        reader->n_skipped);
}

/* Doxygen gives no id twice, but two versions of a map that were run together do. */
static void report_mixture(InclineMap *map) {
  g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
  gboolean by_doxygen = FALSE, repeats = FALSE;
  for (guint box = 0; box < incline_map_count(map); box++) {
    const InclineNode *node = incline_map_box(map, box);
    by_doxygen |= node->href && strchr(node->href, '$');
    repeats |= node->id && !g_hash_table_add(ids, (gpointer)node->id);
  }
  if (!by_doxygen || !repeats)
    return;
  map->draft->gaps |= INCLINE_GAP_DAMAGED;
  incline_draft_add_notice(map->draft,
                           _("Some boxes occur twice, so this file seems to mix two versions of a map."));
}

typedef enum { WHOLE, ENDS_EARLY, OVERLOADED } Ending;

/* Text that is copied from a browser may have no-break spaces, which do not part attributes. */
static GBytes *make_spaces_plain(GBytes *bytes) {
  static const char no_break_space[] = "\xc2\xa0";
  gsize length = 0;
  const char *data = g_bytes_get_data(bytes, &length), *end = length ? data + length : data;
  if (length == 0 || !memmem(data, length, no_break_space, strlen(no_break_space)) ||
      !g_utf8_validate_len(data, length, NULL))
    return g_bytes_ref(bytes);
  GString *plain = g_string_sized_new(length);
  for (const char *space; (space = memmem(data, (gsize)(end - data), no_break_space, strlen(no_break_space)));
       data = space + strlen(no_break_space))
    g_string_append_c(g_string_append_len(plain, data, space - data), ' ');
  return g_string_free_to_bytes(g_string_append_len(plain, data, end - data));
}

static Ending read_markup(Reader *reader, GBytes *given) {
  static const InclineMarkupHandlers handlers = {.start = on_start, .text = on_text};
  g_autoptr(GBytes) bytes = make_spaces_plain(given);
  gboolean has_gaps = FALSE;
  g_autoptr(GBytes) new_side = incline_two_versions_take_newer(bytes, &has_gaps);
  if (new_side)
    incline_draft_add_notice(reader->map->draft,
                             _("This file is a patch; the map is shown as it is after the change."));
  gsize length = 0;
  const char *data = g_bytes_get_data(new_side ? new_side : bytes, &length);
  data = data ? data : "";
  gsize whole_length = length_of_whole_tags(data, length);
  if (!incline_markup_scan_html(data, whole_length, &handlers, reader))
    return OVERLOADED;
  gboolean lacks_end =
      reader->n_maps > 0 ? !incline_markup_has_tag(data, length, "</map") : whole_length < length;
  return lacks_end || has_gaps ? ENDS_EARLY : WHOLE;
}

static Ending read_any_form(Reader *reader, GBytes *bytes) {
  Ending ending = read_markup(reader, bytes);
  /* A page saved from a source browser shows the markup as its text. */
  if (reader->n_areas == 0 && reader->n_maps == 0 &&
      incline_markup_has_tag(reader->text->str, reader->text->len, "<area")) {
    g_autoptr(GBytes) shown = g_bytes_new(reader->text->str, reader->text->len);
    g_string_truncate(reader->text, 0);
    ending = read_markup(reader, shown);
  }
  if (reader->n_areas == 0)
    read_server_side(reader);
  return ending;
}

static gboolean check_size(const InclineMap *map, GError **error) {
  if (incline_map_count(map) > INCLINE_MAX_BOXES)
    g_set_error_literal(error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT,
                        _("More boxes than the limit of 200,000"));
  return incline_map_count(map) <= INCLINE_MAX_BOXES;
}

gboolean incline_map_read(InclineMap *map, GBytes *bytes, guint index, GCancellable *cancellable,
                          GError **error) {
  g_return_val_if_fail(map && bytes && incline_map_count(map) == 0, FALSE);
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(double));
  g_autoptr(GString) text = g_string_new(NULL);
  Reader reader = {
      .map = map, .cancellable = cancellable, .numbers = numbers, .text = text, .maps_to_pass = index};
  Ending ending = read_any_form(&reader, bytes);
  if (g_cancellable_set_error_if_cancelled(cancellable, error) || !check_size(map, error))
    return FALSE;
  if (ending == OVERLOADED && incline_map_count(map) == 0) {
    g_set_error_literal(
        error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT,
        _("The markup is past the limit of 1,000 levels of nesting or 20,000 words in a tag"));
    return FALSE;
  }
  if (reader.n_areas == 0 && reader.n_maps == 0 && !reader.has_server_side_header) {
    g_set_error_literal(error, INCLINE_ERROR, INCLINE_ERROR_NOT_A_MAP,
                        _("This file holds no image map. Incline opens the include maps that Doxygen writes "
                          "(*__incl.map). For source code, open its folder."));
    return FALSE;
  }
  report_damage(&reader, ending != WHOLE);
  report_mixture(map);
  return TRUE;
}

void incline_map_read_drawing(InclineMap *map, const InclineDrawing *drawing) {
  g_return_if_fail(map && drawing && incline_map_count(map) == 0);
  map->id = incline_draft_keep(map->draft, drawing->title);
  for (guint i = 0; i < drawing->nodes->len; i++) {
    const InclineDrawnNode *node = &g_array_index(drawing->nodes, InclineDrawnNode, i);
    InclineArea area = {.id = node->id, .href = node->href, .title = node->tooltip};
    add_box(&(Reader){.map = map}, &area, incline_drawing_round(node->box));
  }
}

gboolean incline_map_sniff(GBytes *start) {
  gsize length = 0;
  const char *data = g_bytes_get_data(start, &length);
  return length == 0 || incline_markup_has_tag(data, length, "<map") ||
         incline_markup_has_tag(data, length, "<area") || g_strstr_len(data, (gssize)length, "base referer");
}
