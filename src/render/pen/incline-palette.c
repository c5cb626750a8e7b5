#include "incline-palette.h"

static const InclinePalette light = {
    .background = 0xffffff,
    .edge = 0x7d8796,
    .cycle = 0xc0267f,
    .warning = 0xcc2929,
    .linked = {0xffffff, 0x566173, 0x161b24},
    .unlinked = {0xeef0f3, 0xc6ccd5, 0x444c59},
    .root = {0xdde2ea, 0x28303d, 0x161b24},
    .outgoing = {0xe3efff, 0x1666c9, 0x0a2f63},
    .incoming = {0xffedd9, 0xbf5700, 0x5c2700},
    .selected = {0x232a36, 0x232a36, 0xffffff},
    .chain = {0xf0e9fd, 0x7446c8, 0x33176b},
    .match = {0xffee8c, 0x8a6d00, 0x2b2200},
    .calm_edge = 0x667fa6,
    .band = 0xf2f5fa,
    .frame = 0xccd4e0,
    .folder = {0xe9eef6, 0x5a6f91, 0x16233a},
    .added = {0xe0f6e6, 0x1a7f37, 0x0b3d1a},
    .removed = {0xffe9e7, 0xcc2929, 0x7a1515},
    .moved = {0xe2f5f7, 0x0b7a87, 0x063b42},
    .heavy = {0x7fd6c2, 0x0f7b6a, 0x06241f},
    .calm = 0.4,
    .calm_fade = 0.69,
    .fade = 0.58,
};

static const InclinePalette dark = {
    .background = 0x1b1d24,
    .edge = 0x7b8594,
    .cycle = 0xf272b9,
    .warning = 0xff7b72,
    .linked = {0x272c35, 0x96a1b2, 0xeef1f6},
    .unlinked = {0x24272e, 0x454c58, 0xd3d9e2},
    .root = {0x424b5a, 0xdbe1ea, 0xffffff},
    .outgoing = {0x16304f, 0x66adff, 0xdcecff},
    .incoming = {0x48290c, 0xffa64d, 0xffe9d1},
    .selected = {0xeef1f6, 0xeef1f6, 0x14171c},
    .chain = {0x32264f, 0xb79aff, 0xece3ff},
    .match = {0x5c4c00, 0xffdc3d, 0xfff8d1},
    .calm_edge = 0x879dc2,
    .band = 0x232732,
    .frame = 0x3d4556,
    .folder = {0x2b3547, 0x93a9cc, 0xeef3fb},
    .added = {0x14361f, 0x56d364, 0xd9fbe0},
    .removed = {0x431c1c, 0xff7b72, 0xffd9d6},
    .moved = {0x11363b, 0x4fd0df, 0xd8f8fc},
    .heavy = {0x12695c, 0x4fd6bd, 0xf0fffb},
    .calm = 0.24, /* thin lines are harder to see on a dark ground */
    .calm_fade = 0.69,
    .fade = 0.58,
};

static const InclinePalette light_contrast = {
    .background = 0xffffff,
    .edge = 0x000000,
    .cycle = 0x99005c,
    .warning = 0xb00000,
    .linked = {0xffffff, 0x000000, 0x000000},
    .unlinked = {0xe6e6e6, 0x555555, 0x000000},
    .root = {0xcccccc, 0x000000, 0x000000},
    .outgoing = {0xdcebff, 0x003f9e, 0x000000},
    .incoming = {0xffe6c7, 0x943f00, 0x000000},
    .selected = {0x000000, 0x000000, 0xffffff},
    .chain = {0xece0ff, 0x4b1aa8, 0x000000},
    .match = {0xffee00, 0x000000, 0x000000},
    .calm_edge = 0x000000,
    .band = 0xefefef,
    .frame = 0x555555,
    .folder = {0xdfe7f5, 0x000000, 0x000000},
    .added = {0xd5f5dd, 0x005a1c, 0x000000},
    .removed = {0xffdede, 0xb00000, 0x000000},
    .moved = {0xd5f3f7, 0x00535e, 0x000000},
    .heavy = {0x7fd6c2, 0x000000, 0x000000},
    .calm = 0.2,
    .calm_fade = 0.8,
    .fade = 0.7,
};

static const InclinePalette dark_contrast = {
    .background = 0x000000,
    .edge = 0xffffff,
    .cycle = 0xff8fd0,
    .warning = 0xff9090,
    .linked = {0x000000, 0xffffff, 0xffffff},
    .unlinked = {0x262626, 0xaaaaaa, 0xffffff},
    .root = {0x4d4d4d, 0xffffff, 0xffffff},
    .outgoing = {0x00224d, 0x85c0ff, 0xffffff},
    .incoming = {0x3d1f00, 0xffb866, 0xffffff},
    .selected = {0xffffff, 0xffffff, 0x000000},
    .chain = {0x26134d, 0xcdb5ff, 0xffffff},
    .match = {0xffee00, 0xffffff, 0x000000},
    .calm_edge = 0xffffff,
    .band = 0x1a1a1a,
    .frame = 0xaaaaaa,
    .folder = {0x1c2940, 0xffffff, 0xffffff},
    .added = {0x00300f, 0x7ff08f, 0xffffff},
    .removed = {0x400000, 0xff9090, 0xffffff},
    .moved = {0x002d33, 0x7fe9f5, 0xffffff},
    .heavy = {0x0b5449, 0xffffff, 0xffffff},
    .calm = 0.2,
    .calm_fade = 0.8,
    .fade = 0.7,
};

const InclinePalette *incline_palette_get(gboolean is_dark, gboolean high_contrast) {
  if (high_contrast)
    return is_dark ? &dark_contrast : &light_contrast;
  return is_dark ? &dark : &light;
}

static double channel(InclineColour colour, int shift) {
  return (colour >> shift & 0xff) / 255.0;
}

void incline_colour_use(cairo_t *cr, InclineColour colour, double opacity) {
  cairo_set_source_rgba(cr, channel(colour, 16), channel(colour, 8), channel(colour, 0), opacity);
}

InclineColour incline_colour_mix(InclineColour a, InclineColour b, double share) {
  InclineColour mixed = 0;
  for (int shift = 0; shift <= 16; shift += 8)
    mixed |= (InclineColour)(255 * (channel(a, shift) * (1 - share) + channel(b, shift) * share)) << shift;
  return mixed;
}
