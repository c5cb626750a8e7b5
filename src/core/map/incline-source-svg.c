/* Edges, routes, names and missing boxes from the SVG beside the map. */
#include "incline-drawing-merge.h"
#include "incline-source.h"

#include <string.h>

static gboolean holds(GBytes *bytes, const char *text) {
  return g_bytes_get_size(bytes) > 0 &&
         memmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), text, strlen(text));
}

/* A user may well export a picture under the map's own name. Graphviz's SVG has titles, and cairo's has none.
 */
static gboolean is_an_export(GBytes *svg) {
  return holds(svg, "</svg>") && !holds(svg, "<title>");
}

gboolean incline_source_svg(InclineDraft *draft, const InclineSourceContext *context) {
  /* The first is Graphviz's own; Doxygen may have wrapped the second in its zooming controls. */
  static const char *const endings[] = {"_org.svg", ".svg"};
  g_autofree char *rejected = NULL;
  for (guint i = 0; i < G_N_ELEMENTS(endings); i++) {
    g_autofree char *name = g_strconcat(context->companion_stem, endings[i], NULL);
    g_autofree char *path = incline_site_locate(context->site, name);
    if (!path)
      continue;
    g_autoptr(GBytes) svg = incline_site_read(context->site, name, NULL);
    if (svg && is_an_export(svg))
      continue;
    incline_draft_add_input(draft, incline_site_get_folder(context->site), name);
    g_autoptr(InclineDrawing) drawing = svg ? incline_drawing_read(svg, context->cancellable) : NULL;
    if (drawing && incline_drawing_merge(drawing, draft, TRUE))
      return TRUE;
    g_free(rejected);
    rejected = g_filename_display_basename(path);
  }
  if (rejected)
    incline_draft_add_stale_notice(draft, rejected);
  return FALSE;
}
