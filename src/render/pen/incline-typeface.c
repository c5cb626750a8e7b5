#include "incline-typeface.h"

#include <cairo-ft.h>
#include <math.h>
#include <string.h>

#include FT_OUTLINE_H

/* Pixels. Larger glyphs are filled as outlines, and smaller ones gain nothing from hinting. */
static const double largest_mask = 80, smallest_hinted = 7;

/* A mask is made for each of PHASES places between two pixels, and SIZE_STEPS sizes to the pixel. */
enum { PHASES = 4, SIZE_STEPS = 8, CACHE_BYTES = 4 << 20, OUTLINE_SIZE = 1024, FIXED_ONE = 64 };

typedef struct {
  guint64 key;
  int left, top, width, height;
  guint8 coverage[];
} Mask;

struct InclineTypeface {
  FT_Face face;
  FT_F26Dot6 size; /* that the face is set to */
  cairo_font_face_t *for_pdf;
  GHashTable *masks;
  gsize mask_bytes;
};

/* Guards FreeType and all typefaces. Nothing that takes another lock is called under it. */
static GMutex lock;

static InclineTypeface *open_typeface(FcPattern *font, const char *file, int index) {
  static FT_Library library;
  FT_Face face = NULL;
  if ((!library && FT_Init_FreeType(&library)) || FT_New_Face(library, file, index, &face))
    return NULL;
  InclineTypeface *self = g_new0(InclineTypeface, 1);
  self->face = face;
  self->for_pdf = cairo_ft_font_face_create_for_pattern(font);
  self->masks = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free);
  return self;
}

InclineTypeface *incline_typeface_get(FcPattern *font) {
  static GHashTable *typefaces;
  FcChar8 *file = NULL;
  int index = 0;
  if (FcPatternGetString(font, FC_FILE, 0, &file) != FcResultMatch)
    return NULL;
  FcPatternGetInteger(font, FC_INDEX, 0, &index);
  g_autofree char *key = g_strdup_printf("%d %s", index, file);
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
  if (!typefaces)
    typefaces = g_hash_table_new(g_str_hash, g_str_equal);
  if (!g_hash_table_contains(typefaces, key))
    g_hash_table_insert(typefaces, g_strdup(key), open_typeface(font, (char *)file, index));
  return g_hash_table_lookup(typefaces, key);
}

/* NULL for a glyph that has none, like a coloured picture. */
static FT_Outline *load_outline(InclineTypeface *self, gulong glyph, double size, gboolean hinted) {
  FT_F26Dot6 fixed = MAX(lround(size * FIXED_ONE), FIXED_ONE);
  if (fixed != self->size && FT_Set_Char_Size(self->face, 0, fixed, 0, 0))
    return NULL;
  self->size = fixed;
  FT_Int32 flags = FT_LOAD_NO_BITMAP | (hinted ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING);
  gboolean loaded = FT_Load_Glyph(self->face, (FT_UInt)glyph, flags) == 0;
  return loaded && self->face->glyph->format == FT_GLYPH_FORMAT_OUTLINE ? &self->face->glyph->outline : NULL;
}

static Mask *render_mask(InclineTypeface *self, gulong glyph, double size, guint phase) {
  FT_Outline *outline = load_outline(self, glyph, size, size >= smallest_hinted);
  if (outline)
    FT_Outline_Translate(outline, phase * FIXED_ONE / PHASES, 0);
  FT_GlyphSlot slot = self->face->glyph;
  if (!outline || FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL))
    return g_new0(Mask, 1);
  gsize width = slot->bitmap.width, height = slot->bitmap.rows;
  Mask *mask = g_malloc(sizeof(Mask) + width * height);
  *mask =
      (Mask){.left = slot->bitmap_left, .top = -slot->bitmap_top, .width = (int)width, .height = (int)height};
  for (gsize y = 0; y < height && width > 0; y++)
    memcpy(mask->coverage + y * width, slot->bitmap.buffer + (gssize)y * slot->bitmap.pitch, width);
  return mask;
}

static const Mask *get_mask(InclineTypeface *self, gulong glyph, guint steps, guint phase) {
  guint64 key = ((guint64)glyph << 12 | steps) * PHASES + phase;
  Mask *mask = g_hash_table_lookup(self->masks, &key);
  if (mask)
    return mask;
  if (self->mask_bytes > CACHE_BYTES) {
    g_hash_table_remove_all(self->masks);
    self->mask_bytes = 0;
  }
  mask = render_mask(self, glyph, (double)steps / SIZE_STEPS, phase);
  mask->key = key;
  self->mask_bytes += sizeof(Mask) + (gsize)mask->width * (gsize)mask->height;
  g_hash_table_add(self->masks, mask);
  return mask;
}

static void add_mask(cairo_surface_t *strip, const Mask *mask, int x, int y) {
  int first = MAX(0, -x), end = MIN(mask->width, cairo_image_surface_get_width(strip) - x);
  int stride = cairo_image_surface_get_stride(strip), height = cairo_image_surface_get_height(strip);
  guint8 *pixels = cairo_image_surface_get_data(strip);
  for (int row = MAX(0, -y); row < MIN(mask->height, height - y); row++) {
    const guint8 *from = mask->coverage + (gssize)row * mask->width;
    guint8 *to = pixels + (gssize)(y + row) * stride;
    for (int i = first; i < end; i++)
      to[x + i] = (guint8)MIN(to[x + i] + from[i], G_MAXUINT8);
  }
}

/* Gathers the glyphs in one strip, since each call of cairo costs more than a glyph does. */
static void show_masks(InclineTypeface *self, cairo_t *cr, double size, const cairo_glyph_t *glyphs,
                       guint n_glyphs) {
  /* In sizes of the text: how far a glyph may reach from its origin. */
  const double left = 1, right = 2, above = 1.2, below = 0.5;
  double x0 = INFINITY, y0 = INFINITY, x1 = -INFINITY, y1 = -INFINITY, clip[4];
  for (const cairo_glyph_t *glyph = glyphs; glyph < glyphs + n_glyphs; glyph++) {
    x0 = MIN(x0, glyph->x - left * size), x1 = MAX(x1, glyph->x + right * size);
    y0 = MIN(y0, glyph->y - above * size), y1 = MAX(y1, glyph->y + below * size);
  }
  cairo_clip_extents(cr, &clip[0], &clip[1], &clip[2], &clip[3]);
  x0 = floor(MAX(x0, clip[0])), y0 = floor(MAX(y0, clip[1]));
  x1 = ceil(MIN(x1, clip[2])), y1 = ceil(MIN(y1, clip[3]));
  if (x0 >= x1 || y0 >= y1)
    return;
  cairo_surface_t *strip = cairo_image_surface_create(CAIRO_FORMAT_A8, (int)(x1 - x0), (int)(y1 - y0));
  g_mutex_lock(&lock);
  for (const cairo_glyph_t *glyph = glyphs; glyph < glyphs + n_glyphs; glyph++) {
    double place = floor(glyph->x * PHASES + 0.5), x = floor(place / PHASES);
    const Mask *mask =
        get_mask(self, glyph->index, (guint)lround(size * SIZE_STEPS), (guint)(place - x * PHASES));
    add_mask(strip, mask, (int)(x - x0) + mask->left, (int)(floor(glyph->y + 0.5) - y0) + mask->top);
  }
  g_mutex_unlock(&lock);
  cairo_surface_mark_dirty(strip);
  cairo_mask_surface(cr, strip, x0, y0);
  cairo_surface_destroy(strip);
}

static int move_to(const FT_Vector *to, void *cr) {
  cairo_move_to(cr, (double)to->x, (double)to->y);
  return 0;
}

static int line_to(const FT_Vector *to, void *cr) {
  cairo_line_to(cr, (double)to->x, (double)to->y);
  return 0;
}

static int conic_to(const FT_Vector *handle, const FT_Vector *to, void *cr) {
  double x = 0, y = 0, hx = 2.0 * (double)handle->x, hy = 2.0 * (double)handle->y;
  cairo_get_current_point(cr, &x, &y);
  cairo_curve_to(cr, (x + hx) / 3, (y + hy) / 3, ((double)to->x + hx) / 3, ((double)to->y + hy) / 3,
                 (double)to->x, (double)to->y);
  return 0;
}

static int cubic_to(const FT_Vector *first, const FT_Vector *second, const FT_Vector *to, void *cr) {
  cairo_curve_to(cr, (double)first->x, (double)first->y, (double)second->x, (double)second->y, (double)to->x,
                 (double)to->y);
  return 0;
}

static void show_outlines(InclineTypeface *self, cairo_t *cr, double size, const cairo_glyph_t *glyphs,
                          guint n_glyphs) {
  static const FT_Outline_Funcs tracer = {
      .move_to = move_to, .line_to = line_to, .conic_to = conic_to, .cubic_to = cubic_to};
  double unit = size / OUTLINE_SIZE / FIXED_ONE, clip[4];
  cairo_matrix_t saved;
  cairo_get_matrix(cr, &saved);
  cairo_clip_extents(cr, &clip[0], &clip[1], &clip[2], &clip[3]);
  for (const cairo_glyph_t *glyph = glyphs; glyph < glyphs + n_glyphs; glyph++) {
    if (glyph->x + 2 * size < clip[0] || glyph->x - size > clip[2])
      continue;
    cairo_transform(cr, &(cairo_matrix_t){.xx = unit, .yy = -unit, .x0 = glyph->x, .y0 = glyph->y});
    g_mutex_lock(&lock);
    FT_Outline *outline = load_outline(self, glyph->index, OUTLINE_SIZE, FALSE);
    if (outline)
      FT_Outline_Decompose(outline, &tracer, cr);
    g_mutex_unlock(&lock);
    cairo_set_matrix(cr, &saved);
    cairo_fill(cr);
  }
}

/* Masks would be blurred by that. */
static gboolean is_turned(cairo_t *cr) {
  cairo_matrix_t matrix;
  cairo_get_matrix(cr, &matrix);
  return matrix.xy != 0;
}

void incline_typeface_show(InclineTypeface *self, cairo_t *cr, double size, const cairo_glyph_t *glyphs,
                           guint n_glyphs) {
  cairo_surface_type_t type = cairo_surface_get_type(cairo_get_target(cr));
  if (type == CAIRO_SURFACE_TYPE_PDF) {
    cairo_set_font_face(cr, self->for_pdf);
    cairo_set_font_size(cr, size);
    cairo_show_glyphs(cr, glyphs, (int)n_glyphs);
  } else if (size > largest_mask || type == CAIRO_SURFACE_TYPE_SVG || is_turned(cr)) {
    show_outlines(self, cr, size, glyphs, n_glyphs);
  } else {
    show_masks(self, cr, size, glyphs, n_glyphs);
  }
}
