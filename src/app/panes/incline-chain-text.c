#include "incline-chain-text.h"

#include "incline-chain.h"
#include "incline-describe.h"
#include "incline-namesakes.h"
#include "incline-text.h"

/* Of a long chain only so many files at each end are shown, which leaves room for the lists beneath it. */
enum { CHAIN_END = 5 };

typedef struct {
  const InclineGraph *graph;
  const GArray *nodes; /* or NULL */
} Chain;

static Chain get_chain(const InclineShown *shown) {
  return shown->project_chain ? (Chain){shown->project->graph, shown->project_chain}
                              : (Chain){shown->document->graph, shown->chain};
}

const char *incline_chain_text_heading(const InclineShown *shown) {
  if (shown->selection.node == INCLINE_NONE ||
      (shown->document->folders && shown->selection.anchor == INCLINE_NONE && !shown->project_chain))
    return NULL;
  if (shown->chain_meaning == INCLINE_CHAIN_LOOP)
    return _("Shortest loop");
  if (shown->selection.anchor != INCLINE_NONE)
    return _("Shortest chain");
  Chain chain = get_chain(shown);
  if (chain.graph->kind == INCLINE_KIND_PROJECT)
    return chain.nodes ? _("Why it is included") : NULL;
  return chain.graph->root == INCLINE_NONE || chain.graph->root == shown->selection.node
             ? NULL
             : _("Why it is here");
}

static gboolean is_probable_step(Chain chain, guint index) {
  return index > 0 && !incline_edge_is_certain(
                          &chain.graph->edges[incline_graph_find_step(chain.graph, chain.nodes, index)]);
}

G_GNUC_PRINTF(2, 3) static void append_markup(GString *markup, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *escaped = g_markup_vprintf_escaped(format, arguments);
  va_end(arguments);
  g_string_append(markup, escaped);
}

static gboolean is_shown_whole(const GArray *nodes) {
  return nodes->len <= 2 * CHAIN_END + 1;
}

char *incline_chain_text_markup(const InclineShown *shown) {
  Chain chain = get_chain(shown);
  if (!chain.nodes || chain.nodes->len < 2)
    return NULL;
  guint skipped = is_shown_whole(chain.nodes) ? 0 : chain.nodes->len - 2 * CHAIN_END;
  g_autoptr(GArray) ends = g_array_copy((GArray *)chain.nodes);
  if (skipped > 0)
    g_array_remove_range(ends, CHAIN_END, skipped);
  g_auto(GStrv) names = incline_namesakes_tell_apart(chain.graph, ends);
  GString *markup = g_string_new(NULL);
  for (guint i = 0; i < ends->len; i++) {
    if (i == CHAIN_END && skipped > 0) {
      g_autofree char *gap = incline_describe_count(ngettext("%s more", "%s more", skipped), skipped);
      append_markup(markup, "\n<span alpha=\"66%%\">→ %s</span>", gap);
    }
    g_autofree char *name = incline_text_shorten(names[i]);
    append_markup(markup, "%s<a href=\"%u\">%s</a>", i > 0 ? "\n→ " : "", g_array_index(ends, guint, i),
                  name);
    if (is_probable_step(chain, i < CHAIN_END ? i : i + skipped))
      append_markup(markup, "  <span size=\"90%%\" alpha=\"66%%\">%s</span>",
                    incline_describe_evidence(INCLINE_PROBABLE));
  }
  return g_string_free(markup, FALSE);
}

const char *incline_chain_text_caveat(const InclineShown *shown) {
  if (shown->selection.anchor == shown->selection.node)
    return _("Select another file to trace the chain to it.");
  Chain chain = get_chain(shown);
  gboolean marks_probable_steps = chain.nodes && is_shown_whole(chain.nodes) &&
                                  incline_chain_get_evidence(chain.graph, chain.nodes) == INCLINE_PROBABLE;
  if (shown->chain_meaning == INCLINE_CHAIN_LOOP || marks_probable_steps)
    return NULL;
  return incline_describe_chain_caveat(chain.graph, chain.nodes);
}

char *incline_chain_text_plain(const InclineShown *shown) {
  Chain chain = get_chain(shown);
  GString *text = g_string_new(NULL);
  for (guint i = 0; chain.nodes && i < chain.nodes->len; i++) {
    g_autofree char *name = incline_describe_name(chain.graph, g_array_index(chain.nodes, guint, i), TRUE);
    g_string_append(g_string_append(text, i ? " → " : ""), name);
    if (is_probable_step(chain, i))
      g_string_append_printf(text, " [%s]", incline_describe_evidence(INCLINE_PROBABLE));
  }
  return g_string_free(text, text->len == 0);
}
