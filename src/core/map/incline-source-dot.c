/* Edges and names from the DOT file beside the map, which Graphviz reads for us. */
#include "incline-drawing-merge.h"
#include "incline-graphviz.h"
#include "incline-source.h"

static gboolean lacks_nothing(const InclineDraft *draft) {
  for (guint i = 0; i < draft->nodes->len; i++)
    if (!incline_draft_node(draft, i)->name)
      return FALSE;
  return draft->has_all_arrows;
}

gboolean incline_source_dot(InclineDraft *draft, const InclineSourceContext *context) {
  if (draft->origins & INCLINE_ORIGIN_SVG || (draft->origins & INCLINE_ORIGIN_PAGES && lacks_nothing(draft)))
    return FALSE;
  g_autofree char *name = g_strconcat(context->companion_stem, ".dot", NULL);
  g_autofree char *path = incline_site_locate(context->site, name);
  if (!path)
    return FALSE;
  incline_draft_add_input(draft, incline_site_get_folder(context->site), name);
  g_autofree char *display_name = g_filename_display_basename(path);
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) dot = incline_site_read(context->site, name, &error);
  g_autoptr(InclineDrawing) drawing = dot ? incline_graphviz_draw(dot, context->cancellable, &error) : NULL;
  if (drawing && incline_drawing_merge(drawing, draft, FALSE))
    return TRUE;
  if (error)
    /* Translators: a file name, then the cause. */
    incline_draft_add_notice(draft, _("%s was ignored: %s"), display_name, error->message);
  else
    incline_draft_add_stale_notice(draft, display_name);
  return FALSE;
}
