#include "incline-label.h"

#include "incline-text.h"
#include "incline-typeface.h"

#include <pango/pangofc-font.h>
#include <pango/pangoft2.h>
#include <string.h>

/* Font sizes in map pixels. */
enum { PLACEHOLDER_SIZE = 11, SMALLEST_WITH_FOLDERS = 12, SMALLEST = 8, REFERENCE_SIZE = 64 };

/* At size 1. */
static const double line_height = 15.0 / 13;

static const char zero_width_space[] = "\u200b";

/* The glyphs of a span. */
typedef struct {
  InclineTypeface *typeface;
  guint first, count;
} Run;

struct InclineLabel {
  double width, height, size;
  InclineLabelStyle style;
  GArray *spans, *runs, *glyphs;
};

/* Nearly all names are ASCII, and setting those from a table is some fifty times as quick as Pango. The table
 * goes on to the × of a Tree's figures. */
enum { TIMES_SIGN = 0xd7, N_LETTERS };

typedef struct {
  InclineTypeface *typeface; /* NULL if no one font has them all */
  gulong glyphs[N_LETTERS];
  double advances[N_LETTERS]; /* at size 1 */
} Alphabet;

/* Pango's objects are not for several threads at once. One set under a lock loads each font only once. */
static GMutex shaper_lock;

/* Its fonts are FreeType's, so that shaping stays out of cairo's glyph cache too. */
static PangoLayout *get_shaper(void) {
  static PangoLayout *shaper;
  if (shaper)
    return shaper;
  g_autoptr(PangoFontMap) fonts = pango_ft2_font_map_new();
  PangoContext *context = pango_font_map_create_context(fonts);
  pango_context_set_round_glyph_positions(context, FALSE);
  /* The picture is the same in every locale. */
  pango_context_set_language(context, pango_language_from_string("en"));
  shaper = pango_layout_new(context);
  g_object_unref(context);
  pango_layout_set_alignment(shaper, PANGO_ALIGN_CENTER);
  pango_layout_set_wrap(shaper, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_auto_dir(shaper, FALSE);
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
  pango_layout_set_attributes(shaper, attributes);
  return shaper;
}

static PangoFontDescription *describe_font(InclineLabelStyle style, double size) {
  PangoFontDescription *font = pango_font_description_new();
  pango_font_description_set_family_static(font, INCLINE_LABEL_FAMILIES);
  pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
  if (style == INCLINE_LABEL_PLACEHOLDER)
    pango_font_description_set_style(font, PANGO_STYLE_ITALIC);
  if (style == INCLINE_LABEL_HEADING)
    pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
  return font;
}

static InclineTypeface *typeface_of(PangoFont *font) {
  return font ? incline_typeface_get(pango_fc_font_get_pattern(PANGO_FC_FONT(font))) : NULL;
}

static gboolean is_in_alphabet(gunichar c) {
  return (c >= ' ' && c <= '~') || c == TIMES_SIGN;
}

static gunichar read_letter(const char *text) {
  return (guchar)*text <= '~' ? (gunichar)*text : g_utf8_get_char(text);
}

static Alphabet *read_alphabet(InclineLabelStyle style) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&shaper_lock);
  g_autoptr(PangoFontDescription) description = describe_font(style, REFERENCE_SIZE);
  g_autoptr(PangoFont) font = pango_context_load_font(pango_layout_get_context(get_shaper()), description);
  Alphabet *alphabet = g_new0(Alphabet, 1);
  alphabet->typeface = typeface_of(font);
  for (guint c = ' '; c < N_LETTERS && alphabet->typeface; c++) {
    if (!is_in_alphabet(c))
      continue;
    hb_font_t *metrics = pango_font_get_hb_font(font);
    hb_codepoint_t glyph = 0;
    if (!hb_font_get_nominal_glyph(metrics, c, &glyph))
      alphabet->typeface = NULL;
    alphabet->glyphs[c] = glyph;
    alphabet->advances[c] =
        pango_units_to_double(hb_font_get_glyph_h_advance(metrics, glyph)) / REFERENCE_SIZE;
  }
  return alphabet;
}

/* NULL unless it has all of `text`. */
static const Alphabet *find_alphabet(const char *text, InclineLabelStyle style) {
  static gsize alphabets[INCLINE_LABEL_HEADING + 1];
  for (const char *p = text; *p; p = g_utf8_next_char(p))
    if (!is_in_alphabet(read_letter(p)))
      return NULL;
  if (g_once_init_enter(&alphabets[style]))
    g_once_init_leave(&alphabets[style], (gsize)read_alphabet(style));
  const Alphabet *alphabet = (Alphabet *)alphabets[style];
  return alphabet->typeface ? alphabet : NULL;
}

static double sum_advances(const Alphabet *alphabet, const char *text) {
  double width = 0;
  for (const char *p = text; *p; p = g_utf8_next_char(p))
    width += alphabet->advances[read_letter(p)];
  return width;
}

static InclineLabel *label_new(InclineLabelStyle style, double size, double width, int n_lines) {
  InclineLabel *label = g_new(InclineLabel, 1);
  *label = (InclineLabel){.width = width,
                          .height = n_lines * size * line_height,
                          .size = size,
                          .style = style,
                          .spans = g_array_sized_new(FALSE, FALSE, sizeof(InclineLabelSpan), 1),
                          .runs = g_array_sized_new(FALSE, FALSE, sizeof(Run), 1),
                          .glyphs = g_array_sized_new(FALSE, FALSE, sizeof(cairo_glyph_t), 16)};
  return label;
}

/* Takes the span's text. */
static void begin_span(InclineLabel *label, InclineTypeface *typeface, InclineLabelSpan span) {
  Run run = {.typeface = typeface, .first = label->glyphs->len};
  g_array_append_val(label->spans, span);
  g_array_append_val(label->runs, run);
}

static void add_glyph(InclineLabel *label, cairo_glyph_t glyph, double advance) {
  g_array_append_val(label->glyphs, glyph);
  g_array_index(label->runs, Run, label->runs->len - 1).count++;
  g_array_index(label->spans, InclineLabelSpan, label->spans->len - 1).width += advance;
}

static InclineLabel *set_from_alphabet(const Alphabet *alphabet, const char *text, gsize folder_bytes,
                                       InclineLabelStyle style, double size) {
  InclineLabel *label = label_new(style, size, size * sum_advances(alphabet, text), 1);
  double x = -label->width / 2, y = size * INCLINE_LABEL_BASELINE;
  for (gsize i = 0; text[i]; i = (gsize)(g_utf8_next_char(text + i) - text)) {
    gboolean is_folder = i < folder_bytes;
    if (i == 0 || i == folder_bytes)
      begin_span(label, alphabet->typeface,
                 (InclineLabelSpan){.text = is_folder ? g_strndup(text, folder_bytes) : g_strdup(text + i),
                                    .x = x,
                                    .y = y,
                                    .is_folder = is_folder});
    double advance = size * alphabet->advances[read_letter(text + i)];
    add_glyph(label, (cairo_glyph_t){alphabet->glyphs[read_letter(text + i)], x, y}, advance);
    x += advance;
  }
  return label;
}

static char *copy_without_breaks(const char *text, gsize start, gsize end) {
  GString *copy = g_string_new_len(text + start, (gssize)(end - start));
  g_string_replace(copy, zero_width_space, "", 0);
  return g_string_free(copy, FALSE);
}

/* `at` is where the item starts on its baseline. */
static void copy_item(InclineLabel *label, const PangoGlyphItem *item, const char *text, gsize folder_bytes,
                      InclinePoint at) {
  InclineTypeface *typeface = typeface_of(item->item->analysis.font);
  gsize start = (gsize)item->item->offset, end = start + (gsize)item->item->length;
  gsize split = CLAMP(folder_bytes, start, end);
  gboolean was_folder = FALSE;
  for (int i = 0; typeface && i < item->glyphs->num_glyphs; i++) {
    const PangoGlyphInfo *info = &item->glyphs->glyphs[i];
    gboolean is_folder = start + (gsize)item->glyphs->log_clusters[i] < split;
    if (i == 0 || is_folder != was_folder)
      begin_span(label, typeface,
                 (InclineLabelSpan){
                     .text = copy_without_breaks(text, is_folder ? start : split, is_folder ? split : end),
                     .x = at.x,
                     .y = at.y,
                     .is_folder = is_folder});
    was_folder = is_folder;
    /* Glyph 0 is the font's own sign for a character that it lacks. */
    cairo_glyph_t glyph = {info->glyph & PANGO_GLYPH_UNKNOWN_FLAG ? 0 : info->glyph,
                           at.x + pango_units_to_double(info->geometry.x_offset),
                           at.y + pango_units_to_double(info->geometry.y_offset)};
    if (info->glyph != PANGO_GLYPH_EMPTY)
      add_glyph(label, glyph, pango_units_to_double(info->geometry.width));
    at.x += pango_units_to_double(info->geometry.width);
  }
}

/* A `wrap_width` of 0 gives one line. */
static InclineLabel *shape(const char *text, gsize folder_bytes, InclineLabelStyle style, double size,
                           double wrap_width) {
  const double widest = 1e5; /* map pixels; far more would overflow Pango's units */
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&shaper_lock);
  PangoLayout *layout = get_shaper();
  g_autoptr(PangoFontDescription) font = describe_font(style, size);
  pango_layout_set_font_description(layout, font);
  pango_layout_set_width(layout, wrap_width > 0 ? (int)(MIN(wrap_width, widest) * PANGO_SCALE) : -1);
  pango_layout_set_text(layout, text, -1);
  PangoRectangle all, part;
  pango_layout_get_extents(layout, NULL, &all);
  int n_lines = pango_layout_get_line_count(layout);
  InclineLabel *label = label_new(style, size, pango_units_to_double(all.width), n_lines);
  double y = size * (INCLINE_LABEL_BASELINE - (n_lines - 1) * line_height / 2);
  g_autoptr(PangoLayoutIter) iter = pango_layout_get_iter(layout);
  do {
    const PangoGlyphItem *item = pango_layout_iter_get_run_readonly(iter);
    pango_layout_iter_get_run_extents(iter, NULL, &part);
    if (item)
      copy_item(label, item, pango_layout_get_text(layout), folder_bytes,
                (InclinePoint){pango_units_to_double(part.x - all.x) - label->width / 2, y});
    else
      y += size * line_height;
  } while (pango_layout_iter_next_run(iter));
  return label;
}

InclineLabel *incline_label_new_sized(const char *text, gsize folder_bytes, InclineLabelStyle style,
                                      double size) {
  g_return_val_if_fail(text && folder_bytes <= strlen(text), NULL);
  const Alphabet *alphabet = find_alphabet(text, style);
  return alphabet ? set_from_alphabet(alphabet, text, folder_bytes, style, size)
                  : shape(text, folder_bytes, style, size, 0);
}

double incline_label_measure(const char *text, InclineLabelStyle style) {
  g_return_val_if_fail(text, 0);
  const Alphabet *alphabet = find_alphabet(text, style);
  if (alphabet)
    return sum_advances(alphabet, text);
  g_autoptr(InclineLabel) label = shape(text, 0, style, REFERENCE_SIZE, 0);
  return label->width / REFERENCE_SIZE;
}

/* A long name that must wrap should do so between its words. */
static char *allow_breaks(const char *name) {
  GString *text = g_string_new(NULL);
  for (const char *p = name; *p; p++) {
    if (p > name && (p[-1] == '_' || (g_ascii_islower(p[-1]) && g_ascii_isupper(*p))))
      g_string_append(text, zero_width_space);
    g_string_append_c(text, *p);
  }
  return g_string_free(text, FALSE);
}

typedef struct {
  InclineLabelStyle style;
  double width, height;
} Room;

/* At the largest size that fits, down to `smallest`; or NULL. */
static InclineLabel *fit(Room room, const char *text, gsize folder_bytes, int smallest) {
  /* Two small lines in a box made for one read worse than one smaller line. */
  int most_lines = (int)MIN(room.height / (INCLINE_LABEL_SIZE * line_height) + 1e-6, G_MAXINT16);
  double width = incline_label_measure(text, room.style);
  int largest = room.style == INCLINE_LABEL_PLACEHOLDER ? PLACEHOLDER_SIZE : INCLINE_LABEL_SIZE;
  for (int size = largest; size >= smallest; size--) {
    if (width * size <= room.width + 1 && size * line_height <= room.height)
      return incline_label_new_sized(text, folder_bytes, room.style, size);
    if (most_lines < 2 || width * size > most_lines * (room.width + 1))
      continue;
    g_autofree char *breakable = folder_bytes ? g_strdup(text) : allow_breaks(text);
    g_autoptr(InclineLabel) label = shape(breakable, folder_bytes, room.style, size, MAX(room.width, 1));
    if (label->width <= room.width + 1 && lround(label->height / (size * line_height)) <= most_lines)
      return g_steal_pointer(&label);
  }
  return NULL;
}

/* Keeps so many characters, half from each end. */
static char *shorten_middle(const char *text, glong kept) {
  const char *head_end = g_utf8_offset_to_pointer(text, (kept + 1) / 2);
  const char *tail = g_utf8_offset_to_pointer(text, g_utf8_strlen(text, -1) - kept / 2);
  return g_strdup_printf("%.*s...%s", (int)(head_end - text), text, tail);
}

static InclineLabel *shorten_to_fit(Room room, const char *text) {
  const double size = SMALLEST + 1;
  if (incline_label_measure(text, room.style) * size <= room.width)
    return incline_label_new_sized(text, 0, room.style, size);
  glong low = 0, high = g_utf8_strlen(text, -1);
  while (high - low > 1) {
    glong middle = (low + high) / 2;
    g_autofree char *trial = shorten_middle(text, middle);
    if (incline_label_measure(trial, room.style) * size <= room.width)
      low = middle;
    else
      high = middle;
  }
  g_autofree char *shortened = shorten_middle(text, low);
  return incline_label_new_sized(shortened, 0, room.style, size);
}

InclineLabel *incline_label_new(const char *text, gsize folder_bytes, InclineLabelStyle style, double width,
                                double height) {
  g_return_val_if_fail(text && folder_bytes <= strlen(text), NULL);
  Room room = {style, width, height};
  g_autofree char *whole = incline_text_shorten(text);
  InclineLabel *label = NULL;
  if (folder_bytes > 0 && g_str_equal(whole, text))
    label = fit(room, text, folder_bytes, SMALLEST_WITH_FOLDERS);
  if (label)
    return label;
  g_autofree char *name = incline_text_shorten(text + folder_bytes);
  label = fit(room, name, 0, SMALLEST);
  return label ? label : shorten_to_fit(room, name);
}

void incline_label_free(InclineLabel *label) {
  for (guint i = 0; i < label->spans->len; i++)
    g_free(g_array_index(label->spans, InclineLabelSpan, i).text);
  g_array_unref(label->spans);
  g_array_unref(label->runs);
  g_array_unref(label->glyphs);
  g_free(label);
}

double incline_label_get_width(const InclineLabel *label) {
  return label->width;
}

double incline_label_get_height(const InclineLabel *label) {
  return label->height;
}

double incline_label_get_size(const InclineLabel *label) {
  return label->size;
}

InclineLabelStyle incline_label_get_style(const InclineLabel *label) {
  return label->style;
}

const InclineLabelSpan *incline_label_get_spans(const InclineLabel *label, guint *n_spans) {
  *n_spans = label->spans->len;
  return (InclineLabelSpan *)label->spans->data;
}

void incline_label_draw(const InclineLabel *label, cairo_t *cr, InclinePoint centre, double scale,
                        InclineColour colour, InclineColour folder_colour) {
  g_autofree cairo_glyph_t *placed = g_new(cairo_glyph_t, label->glyphs->len + 1);
  for (guint i = 0; i < label->glyphs->len; i++) {
    cairo_glyph_t glyph = g_array_index(label->glyphs, cairo_glyph_t, i);
    placed[i] = (cairo_glyph_t){glyph.index, centre.x + glyph.x * scale, centre.y + glyph.y * scale};
  }
  for (guint i = 0; i < label->runs->len; i++) {
    const Run *run = &g_array_index(label->runs, Run, i);
    incline_colour_use(
        cr, g_array_index(label->spans, InclineLabelSpan, i).is_folder ? folder_colour : colour, 1);
    incline_typeface_show(run->typeface, cr, label->size * scale, placed + run->first, run->count);
  }
}

void incline_label_warm_up(void) {
  find_alphabet("", INCLINE_LABEL_PLAIN);
}
