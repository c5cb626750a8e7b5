/* The navigator's way from a file to that file's own map. */
#include "incline-navigator-private.h"

#include "incline-companions.h"
#include "incline-describe.h"
#include "incline-job.h"

typedef struct {
  InclineDocument *document;
  guint node;
  InclineOwnMap which;
} Search;

static void search_free(gpointer search) {
  incline_document_unref(((Search *)search)->document);
  g_free(search);
}

static void find_map_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const Search *search = data;
  const InclineGraph *graph = search->document->graph;
  InclineDirection first = search->which == INCLINE_OWN_EITHER ? incline_kind_outward(graph->kind)
                                                               : (InclineDirection)search->which;
  char *path = incline_companions_find_map(graph, search->node, first);
  if (!path && search->which == INCLINE_OWN_EITHER)
    path = incline_companions_find_map(graph, search->node, incline_direction_reverse(first));
  g_task_return_pointer(task, path, g_free);
}

static void on_map_found(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GError) error = NULL;
  g_autofree char *path = g_task_propagate_pointer(G_TASK(result), &error);
  if (error)
    return;
  InclineNavigator *self = data;
  const Search *search = g_task_get_task_data(G_TASK(result));
  const InclineGraph *graph = search->document->graph;
  g_clear_object(&self->job);
  if (path) {
    incline_navigator_go(self, &(InclinePlace){.map = path});
  } else if (self->shown->project &&
             incline_document_find_twin(self->shown->project, &graph->nodes[search->node]) != INCLINE_NONE) {
    incline_navigator_show_in_index(self, &graph->nodes[search->node], NULL);
  } else {
    g_autofree char *name = incline_describe_name(graph, search->node, FALSE);
    g_autofree char *message = g_strdup_printf(
        _("No such map of %s lies in this folder. Doxygen draws none for a file that has no neighbours or very many."),
        name);
    incline_view_state_report(self->state, message);
    incline_navigator_announce(self);
  }
}

void incline_navigator_open_own_map(InclineNavigator *self, InclineDocument *document, guint node,
                                    InclineOwnMap which) {
  Search *search = g_new(Search, 1);
  *search = (Search){incline_document_ref(document), node, which};
  g_clear_pointer(&self->destination, incline_place_free);
  self->trip = INCLINE_TRIP_NEW;
  incline_job_run(&self->job, find_map_in_thread, search, search_free, on_map_found, self);
}
