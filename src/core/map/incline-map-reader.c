#include "incline-map-reader.h"

#include "incline-area.h"
#include "incline-markup.h"
#include "incline-text.h"

#include <string.h>

typedef struct {
  InclineDraft *draft;
  GCancellable *cancellable;
  GArray *numbers;
  GString *text; /* kept until markup turns up: a server-side map is all text */
  guint n_maps, n_areas, n_skipped;
  gboolean has_server_side_header;
} Reader;

static gboolean is_blank(const char *text) {
  return !text || !text[strspn(text, " \t\r\n")];
}

/* The first half of the outline runs from tail to head, and the second half comes back. */
static void add_strip(Reader *reader, const InclineArea *area) {
  InclineDraft *draft = reader->draft;
  const InclinePoint *outline = (InclinePoint *)reader->numbers->data;
  guint n_points = reader->numbers->len / 2;
  InclineStrip strip = {incline_draft_keep(draft, area->id), {draft->strip_points->len, (n_points + 1) / 2}};
  for (guint i = 0; i < strip.middle.length; i++) {
    InclinePoint middle = incline_point_between(outline[i], outline[n_points - 1 - i], 0.5);
    g_array_append_val(draft->strip_points, middle);
  }
  g_array_append_val(draft->strips, strip);
}

static void add_box(Reader *reader, const InclineArea *area, InclineRect box) {
  InclineDraft *draft = reader->draft;
  InclineNode *node = incline_draft_node(draft, incline_draft_add_node(draft, box));
  node->id = incline_draft_keep(draft, area->id);
  node->href = incline_draft_keep(draft, area->href);
  if (!is_blank(area->title)) {
    g_autofree char *title = incline_text_tidy(area->title);
    node->description = incline_draft_keep(draft, title);
  }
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
    reader->draft->fingerprint = incline_fingerprint_add(reader->draft->fingerprint, box);
  gboolean names_edge = area->id && g_ascii_strncasecmp(area->id, "edge", strlen("edge")) == 0;
  /* The copy of a map in a page has lost its ids. */
  gboolean is_bare = !area->id && !area->href && is_blank(area->title);
  gboolean is_frame =
      area->id && (g_str_has_prefix(area->id, "clust") || g_str_has_prefix(area->id, "graph"));
  if (area->shape == INCLINE_SHAPE_POLYGON && (names_edge || is_bare))
    add_strip(reader, area);
  else if (!names_edge && !is_frame)
    add_box(reader, area, box);
}

static gboolean may_go_on(const Reader *reader) {
  return reader->draft->nodes->len <= INCLINE_MAX_BOXES && !g_cancellable_is_cancelled(reader->cancellable);
}

static gboolean on_start(gpointer data, const char *element, const char *const *attributes) {
  Reader *reader = data;
  if (strcmp(element, "area") == 0) {
    InclineArea area = incline_area_from_attributes(attributes);
    add_area(reader, &area);
  } else if (strcmp(element, "map") == 0) {
    /* Before the areas, "<map>" may be a C++ header named in the surrounding text. */
    if (reader->n_areas > 0 && attributes) {
      incline_draft_add_notice(reader->draft, _("This file holds several maps; the first is shown."));
      return FALSE;
    }
    const char *id = incline_markup_attribute(attributes, "id");
    id = id ? id : incline_markup_attribute(attributes, "name");
    if (id) {
      g_autofree char *tidy = incline_text_tidy(id);
      reader->draft->map_id = incline_draft_keep(reader->draft, tidy);
      reader->n_maps++;
    }
  }
  return may_go_on(reader);
}

static void on_text(gpointer data, const char *text, gsize length) {
  Reader *reader = data;
  if (reader->n_areas == 0 && reader->n_maps == 0)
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
  reader->draft->runs_rightward = TRUE;
  /* Prose can have a line that starts with "circle". */
  if (!reader->has_server_side_header && reader->draft->nodes->len == 0)
    reader->n_areas = 0;
}

/* The length without a last <area that never ends, whose last number may have lost digits. */
static gsize length_of_whole_tags(const char *data, gsize length) {
  const char *last = memrchr(data, '<', length), *end = data + length;
  if (!last || memchr(last, '>', (gsize)(end - last)) ||
      !incline_markup_has_tag(last, (gsize)(end - last), "<a"))
    return length;
  return (gsize)(last - data);
}

static void report_damage(Reader *reader, gboolean cut_off) {
  InclineDraft *draft = reader->draft;
  draft->is_damaged = cut_off || reader->n_skipped > 0;
  if (cut_off)
    incline_draft_add_notice(draft,
                             _("The map is cut off before its end, so boxes and edges may be missing."));
  if (reader->n_skipped > 0)
    incline_draft_add_notice(
        draft,
        ngettext("%u area was skipped because its shape or coordinates are unusable.",
                 "%u areas were skipped because their shapes or coordinates are unusable.",
                 reader->n_skipped),
        reader->n_skipped);
}

gboolean incline_map_read(InclineDraft *draft, GBytes *bytes, GCancellable *cancellable, GError **error) {
  static const InclineMarkupHandlers handlers = {.start = on_start, .text = on_text};
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(double));
  g_autoptr(GString) text = g_string_new(NULL);
  Reader reader = {.draft = draft, .cancellable = cancellable, .numbers = numbers, .text = text};
  gsize length = 0;
  const char *data = g_bytes_get_data(bytes, &length);
  data = data ? data : "";
  gsize whole_length = length_of_whole_tags(data, length);

  gboolean read_all = incline_markup_scan_html(data, whole_length, &handlers, &reader);
  if (reader.n_areas == 0 && reader.n_maps == 0)
    read_server_side(&reader);
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return FALSE;
  if (draft->nodes->len > INCLINE_MAX_BOXES) {
    g_set_error_literal(error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT,
                        _("More boxes than the limit of 200,000"));
    return FALSE;
  }
  if (!read_all && draft->nodes->len == 0) {
    g_set_error_literal(
        error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT,
        _("The markup is past the limit of 1,000 levels of nesting or 20,000 words in a tag"));
    return FALSE;
  }
  if (reader.n_areas == 0 && reader.n_maps == 0 && !reader.has_server_side_header) {
    g_set_error_literal(error, INCLINE_ERROR, INCLINE_ERROR_NOT_A_MAP,
                        _("This file holds no image map. Incline opens the include maps that Doxygen writes "
                          "(*__incl.map)."));
    return FALSE;
  }
  report_damage(&reader, !read_all || (reader.n_maps > 0 ? !incline_markup_has_tag(data, length, "</map")
                                                         : whole_length < length));
  return TRUE;
}

gboolean incline_map_sniff(GBytes *start) {
  gsize length = 0;
  const char *data = g_bytes_get_data(start, &length);
  return length == 0 || incline_markup_has_tag(data, length, "<map") ||
         incline_markup_has_tag(data, length, "<area") || g_strstr_len(data, (gssize)length, "base referer");
}
