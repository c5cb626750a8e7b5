#include "incline-resume.h"

#include "incline-job.h"
#include "incline-place-record.h"
#include "incline-recall.h"
#include "incline-store.h"
#include "incline-text.h"
#include "incline-what-if-requests.h"

/* A burst of changes is written once, and a crash loses no more than this. */
enum { DELAY_MS = 1000 };

struct _InclineResume {
  GObject parent;
  InclineNavigator *navigator;
  InclineViewState *state;   /* the navigator's */
  const InclineShown *shown; /* the state's */

  GCancellable *recalling;
  InclineRecall *recall; /* of the input that is being opened, or NULL */
  char *opened_path;     /* as the user has last named one, or NULL */
  GHashTable *opened;    /* all that the user has named */
  gboolean is_arriving;

  guint delay;
  GHashTable *places, *what_ifs; /* the text that each record was last given, by its path; "" for none */
  GCancellable *writing;
  gboolean has_complained;
};

G_DEFINE_FINAL_TYPE(InclineResume, incline_resume, G_TYPE_OBJECT)

static guint notice_signal;

/* Storing. */

static void on_written(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GError) error = NULL;
  if (g_task_propagate_boolean(G_TASK(result), &error) || incline_job_was_cancelled(error))
    return;
  InclineResume *self = data;
  /* Translators: %s gives the cause. */
  g_autofree char *text =
      g_strdup_printf(_("Your work could not be stored for next time. %s"), error->message);
  if (!self->has_complained)
    incline_view_state_report(self->state, text);
  self->has_complained = TRUE;
}

/* A NULL `record` deletes it. */
static void store_if_changed(InclineResume *self, InclineRecordKind kind, const char *path,
                             GKeyFile *record) {
  GHashTable *stored = kind == INCLINE_RECORD_PLACE ? self->places : self->what_ifs;
  g_autofree char *text = record ? incline_store_print(record) : g_strdup("");
  if (g_strcmp0(text, g_hash_table_lookup(stored, path)) == 0)
    return;
  incline_store_write(kind, path, record ? text : NULL, self->writing, on_written, self);
  g_hash_table_insert(stored, g_strdup(path), g_steal_pointer(&text));
}

/* The list of recent files may name an input by another path than the user did. */
static void store_place(InclineResume *self, const InclinePlace *place, InclineInputRole role,
                        const InclineDocument *document) {
  g_autoptr(GKeyFile) record = incline_place_to_record(place);
  store_if_changed(self, INCLINE_RECORD_PLACE, place->readings[role]->path, record);
  store_if_changed(self, INCLINE_RECORD_PLACE, document->graph->file, record);
}

/* A map opens by itself, and never on another one. */
static InclinePlace *copy_for_map_alone(const InclinePlace *place, const char *path) {
  InclinePlace *first = NULL, **link = &first;
  for (; place; place = place->behind) {
    const InclineReading *map = place->readings[INCLINE_OPEN_MAP];
    if (!map || !g_str_equal(map->path, path))
      break;
    InclinePlace alone = *place;
    alone.readings[INCLINE_OPEN_PROJECT] = NULL;
    alone.behind = NULL;
    *link = incline_place_copy(&alone);
    link = &(*link)->behind;
  }
  return first;
}

/* The maps that one passes in a Doxygen folder would crowd all else out of the store. */
static gboolean is_worth_storing(InclineResume *self, const InclineReading *map) {
  return g_hash_table_contains(self->opened, map->path) ||
         !self->shown->presentation->map->graph->has_project;
}

static void store_places(InclineResume *self) {
  const InclinePresentation *presentation = self->shown->presentation;
  g_autoptr(InclinePlace) place = incline_navigator_get_place(self->navigator);
  if (!place->compares)
    incline_place_set_reading(place, INCLINE_OPEN_OLD, NULL);
  if (presentation->project && place->readings[INCLINE_OPEN_PROJECT])
    store_place(self, place, INCLINE_OPEN_PROJECT, presentation->project);
  const InclineReading *map = place->readings[INCLINE_OPEN_MAP];
  if (presentation->map && map && is_worth_storing(self, map)) {
    g_autoptr(InclinePlace) alone = copy_for_map_alone(place, map->path);
    store_place(self, alone, INCLINE_OPEN_MAP, presentation->map);
  }
}

/* Only what this window has changed, since another may show the same input. */
static void store_what_if(InclineResume *self) {
  const InclineDocument *document = self->shown->project_or_map;
  InclineWhatIf *what_if = incline_navigator_get_what_if(self->navigator);
  if (!incline_what_if_was_changed(what_if, document) && !document->stored_what_if.fault)
    return;
  g_autoptr(GKeyFile) record = incline_what_if_to_record(what_if, document);
  store_if_changed(self, INCLINE_RECORD_WHAT_IF, incline_what_if_get_path(document->graph), record);
}

void incline_resume_store(InclineResume *self) {
  g_clear_handle_id(&self->delay, g_source_remove);
  if (!self->shown->document)
    return;
  store_places(self);
  store_what_if(self);
}

static void on_delay_ended(gpointer data) {
  InclineResume *self = data;
  self->delay = 0;
  incline_resume_store(self);
}

static void store_soon(InclineResume *self) {
  if (!self->delay)
    self->delay = g_timeout_add_once(DELAY_MS, on_delay_ended, self);
}

static void on_leaving(InclineResume *self) {
  incline_resume_store(self);
  g_signal_emit(self, notice_signal, 0, NULL);
}

static void on_state_changed(InclineResume *self, InclineChange changes) {
  if (changes & INCLINE_CHANGE_WHAT_IF && !self->is_arriving)
    g_signal_emit(self, notice_signal, 0, NULL);
  self->is_arriving = FALSE;
  store_soon(self);
}

/* Opening. */

typedef struct {
  InclineReading *asked;
  gboolean wants_place;
} Question;

static void question_free(gpointer question) {
  incline_reading_free(((Question *)question)->asked);
  g_free(question);
}

static void recall_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const Question *question = data;
  g_task_return_pointer(task, incline_recall_new(question->asked, question->wants_place),
                        (GDestroyNotify)incline_recall_free);
}

static void on_recalled(GObject *source, GAsyncResult *result, gpointer data) {
  InclineRecall *recall = g_task_propagate_pointer(G_TASK(result), NULL);
  if (!recall)
    return;
  InclineResume *self = data;
  self->recall = recall;
  incline_navigator_resume(self->navigator, recall->place);
}

static void forget_recall(InclineResume *self) {
  incline_job_cancel(&self->recalling);
  g_clear_pointer(&self->recall, incline_recall_free);
}

void incline_resume_open(InclineResume *self, const InclineOpening *opening) {
  g_return_if_fail(INCLINE_IS_RESUME(self) && opening && opening->reading.path);
  incline_resume_store(self);
  forget_recall(self);
  g_hash_table_add(self->opened, g_strdup(opening->reading.path));
  g_free(self->opened_path);
  self->opened_path = g_strdup(opening->reading.path);
  InclineReading asked = incline_reading_without_compiler(&opening->reading);
  gboolean names_a_place = opening->against || opening->select_name || opening->has_layout || opening->fit;
  Question *question = g_new(Question, 1);
  *question = (Question){incline_reading_copy(&asked), !names_a_place};
  incline_job_run(&self->recalling, recall_in_thread, question, question_free, on_recalled, self);
  InclineOpening held = *opening;
  held.awaits_resume = TRUE;
  incline_navigator_open(self->navigator, &held);
}

static void on_not_resumed(InclineResume *self, const char *cause) {
  g_string_truncate(self->recall->readings, 0);
  g_autofree char *text = g_strdup_printf(_("Where you left off could not be brought back. %s"), cause);
  incline_text_add_sentence(self->recall->losses, text);
}

static void on_opened(InclineResume *self, const InclineDocument *document) {
  g_autoptr(InclineRecall) recall = g_steal_pointer(&self->recall);
  self->is_arriving = TRUE;
  if (!recall)
    return;
  const InclineStoredWhatIf *stored = &document->stored_what_if;
  if (stored->includes && incline_mask_removes_any(document->analysis->mask))
    incline_text_add_sentence(recall->readings, _("Your what-if still applies."));
  g_autoptr(GString) text = g_string_new(recall->losses->str);
  if (stored->fault) {
    /* Translators: %s is a sentence that gives the cause. */
    g_autofree char *loss = g_strdup_printf(_("Your what-if could not be brought back. %s"), stored->fault);
    incline_text_add_sentence(text, loss);
  }
  if (recall->readings->len > 0) {
    incline_text_add_sentence(text, _("This is how you left it."));
    incline_text_add_sentence(text, recall->readings->str);
  }
  if (text->len > 0)
    g_signal_emit(self, notice_signal, 0, text->str);
}

void incline_resume_start_afresh(InclineResume *self) {
  g_return_if_fail(INCLINE_IS_RESUME(self));
  if (!self->opened_path || !self->shown->document)
    return;
  forget_recall(self);
  incline_what_if_request_reset(self->navigator);
  incline_navigator_open(self->navigator, &(InclineOpening){.reading.path = self->opened_path});
}

/* The object. */

static void incline_resume_finalize(GObject *object) {
  InclineResume *self = INCLINE_RESUME(object);
  g_clear_handle_id(&self->delay, g_source_remove);
  incline_job_cancel(&self->writing);
  forget_recall(self);
  g_free(self->opened_path);
  g_hash_table_unref(self->opened);
  g_hash_table_unref(self->places);
  g_hash_table_unref(self->what_ifs);
  g_object_unref(self->navigator);
  G_OBJECT_CLASS(incline_resume_parent_class)->finalize(object);
}

static void incline_resume_class_init(InclineResumeClass *class) {
  G_OBJECT_CLASS(class)->finalize = incline_resume_finalize;
  notice_signal = g_signal_new("notice", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void incline_resume_init(InclineResume *self) {
  self->opened = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  self->places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  self->what_ifs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  self->writing = g_cancellable_new();
}

InclineResume *incline_resume_new(InclineNavigator *navigator) {
  g_return_val_if_fail(INCLINE_IS_NAVIGATOR(navigator), NULL);
  InclineResume *self = g_object_new(INCLINE_TYPE_RESUME, NULL);
  self->navigator = g_object_ref(navigator);
  self->state = incline_navigator_get_state(navigator);
  self->shown = incline_view_state_observe(self->state, G_CALLBACK(on_state_changed), self);
  incline_viewport_observe(self->shown->viewport, G_CALLBACK(store_soon), self);
  g_signal_connect_object(navigator, "leaving", G_CALLBACK(on_leaving), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(navigator, "opened", G_CALLBACK(on_opened), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(navigator, "not-resumed", G_CALLBACK(on_not_resumed), self, G_CONNECT_SWAPPED);
  return self;
}
