#include "incline-cell-look.h"

#include <math.h>

/* Shares of a hue in a cell's fill. One include against the layers matters more than one along them. */
static const double faintest = 0.12, faintest_against = 0.3, strongest = 0.9, changed = 0.16;

InclineCellKind incline_cell_get_kind(const InclineDependency *cell, gboolean is_of_comparison) {
  if (!is_of_comparison && cell->n_removed > 0)
    return INCLINE_CELL_CUT;
  if (!is_of_comparison)
    return cell->to < cell->from ? INCLINE_CELL_AGAINST_LAYERS : INCLINE_CELL_PLAIN;
  if (incline_dependency_is_new(cell))
    return INCLINE_CELL_NEW;
  if (incline_dependency_is_gone(cell))
    return INCLINE_CELL_GONE;
  if (cell->n_added == cell->n_removed)
    return INCLINE_CELL_EVEN;
  return cell->n_added > cell->n_removed ? INCLINE_CELL_GROWN : INCLINE_CELL_SHRUNK;
}

/* Relative luminance as WCAG has it, with the 0.05 that its contrast ratios add. */
static double get_brightness(InclineColour colour) {
  const double gamma = 2.2;
  return 0.05 + 0.2126 * pow((colour >> 16 & 0xff) / 255.0, gamma) +
         0.7152 * pow((colour >> 8 & 0xff) / 255.0, gamma) + 0.0722 * pow((colour & 0xff) / 255.0, gamma);
}

static double get_contrast(InclineColour a, InclineColour b) {
  return fabs(log(get_brightness(a) / get_brightness(b)));
}

static InclineBoxColours tint(const InclinePalette *palette, InclineColour hue, double share) {
  InclineColour fill = incline_colour_mix(palette->background, hue, share), text = palette->linked.text;
  gboolean needs_reverse = get_contrast(fill, palette->background) > get_contrast(fill, text);
  return (InclineBoxColours){fill, fill, needs_reverse ? palette->background : text};
}

static InclineBoxColours tint_change(const InclinePalette *palette, const InclineBoxColours *mark) {
  InclineBoxColours colours = tint(palette, mark->border, changed);
  colours.text = mark->text;
  return colours;
}

InclineBoxColours incline_cell_get_colours(const InclinePalette *palette, InclineCellKind kind, double weight,
                                           InclineRole role) {
  if (role == INCLINE_ROLE_SELECTED)
    return palette->selected;
  switch (kind) {
  case INCLINE_CELL_AGAINST_LAYERS:
    return tint(palette, palette->cycle, faintest_against + weight * (strongest - faintest_against));
  case INCLINE_CELL_CUT:
    return palette->removed;
  case INCLINE_CELL_NEW:
    return tint(palette, palette->added.border, 1);
  case INCLINE_CELL_GONE:
    return tint(palette, palette->removed.border, 1);
  case INCLINE_CELL_GROWN:
    return tint_change(palette, &palette->added);
  case INCLINE_CELL_SHRUNK:
    return tint_change(palette, &palette->removed);
  case INCLINE_CELL_EVEN:
    return tint_change(palette, &palette->folder);
  default:
    break;
  }
  InclineColour hue = palette->outgoing.border;
  if (role == INCLINE_ROLE_INCOMING)
    hue = palette->incoming.border;
  else if (role == INCLINE_ROLE_CHAIN)
    hue = palette->chain.border;
  return tint(palette, hue, faintest + weight * (strongest - faintest));
}

InclineColour incline_cell_get_neighbour_colour(const InclinePalette *palette) {
  const double share = 0.11;
  return incline_colour_mix(palette->background, palette->match.border, share);
}
