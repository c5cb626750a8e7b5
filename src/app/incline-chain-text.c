#include "incline-chain-text.h"

#include "incline-text.h"
#include "incline-words.h"

/* Of a longer chain, only the ends are shown. */
enum { CHAIN_END = 5 };

typedef struct {
  const InclineGraph *graph;
  const GArray *nodes; /* or NULL */
} Chain;

static Chain get_chain(const InclineShown *shown) {
  return shown->origin ? (Chain){shown->project->graph, shown->origin}
                       : (Chain){shown->document->graph, shown->chain};
}

const char *incline_chain_text_heading(const InclineShown *shown) {
  if (shown->selected == INCLINE_NONE)
    return NULL;
  if (shown->is_loop)
    return _("Shortest loop");
  if (shown->anchor != INCLINE_NONE)
    return _("Shortest chain");
  Chain chain = get_chain(shown);
  if (chain.graph->kind == INCLINE_KIND_PROJECT)
    return chain.nodes ? _("Why it is included") : NULL;
  return chain.graph->root == INCLINE_NONE || chain.graph->root == shown->selected ? NULL
                                                                                   : _("Why it is here");
}

static gboolean is_probable_step(Chain chain, guint index) {
  return index > 0 && !incline_edge_is_certain(
                          &chain.graph->edges[incline_graph_find_step(chain.graph, chain.nodes, index)]);
}

char *incline_chain_text_markup(const InclineShown *shown) {
  Chain chain = get_chain(shown);
  guint length = chain.nodes ? chain.nodes->len : 0;
  if (length < 2)
    return NULL;
  GString *markup = g_string_new(NULL);
  for (guint i = 0; i < length; i++) {
    if (i == CHAIN_END && length > 2 * CHAIN_END + 1) {
      guint skipped = length - 2 * CHAIN_END;
      g_autofree char *gap = g_strdup_printf(ngettext("%u more", "%u more", skipped), skipped);
      g_string_append_printf(markup, " › (%s)", gap);
      i += skipped;
    }
    guint node = g_array_index(chain.nodes, guint, i);
    g_autofree char *name = incline_words_name(chain.graph, node, FALSE);
    g_autofree char *start = incline_text_shorten(name);
    g_autofree char *link = g_markup_printf_escaped("<a href=\"%u\">%s</a>", node, start);
    if (i > 0)
      g_string_append(markup, is_probable_step(chain, i) ? "\u00a0›? " : "\u00a0› ");
    g_string_append(markup, link);
  }
  return g_string_free(markup, FALSE);
}

const char *incline_chain_text_caveat(const InclineShown *shown) {
  if (shown->anchor == shown->selected)
    return _("Select another file to trace the chain to it.");
  Chain chain = get_chain(shown);
  return shown->is_loop ? NULL : incline_words_chain_caveat(chain.graph, chain.nodes);
}

char *incline_chain_text_plain(const InclineShown *shown) {
  Chain chain = get_chain(shown);
  GString *text = g_string_new(NULL);
  for (guint i = 0; chain.nodes && i < chain.nodes->len; i++) {
    g_autofree char *name = incline_words_name(chain.graph, g_array_index(chain.nodes, guint, i), TRUE);
    g_string_append(g_string_append(text, i ? " → " : ""), name);
    if (is_probable_step(chain, i))
      g_string_append_printf(text, " [%s]", incline_words_evidence(INCLINE_PROBABLE));
  }
  return g_string_free(text, text->len == 0);
}
