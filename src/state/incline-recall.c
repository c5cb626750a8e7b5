#include "incline-recall.h"

#include "incline-place-record.h"
#include "incline-store.h"
#include "incline-text.h"

#include <string.h>

/* Takes `sentence`. */
static void say_once(GString *text, char *sentence) {
  if (!strstr(text->str, sentence))
    incline_text_add_sentence(text, sentence);
  g_free(sentence);
}

/* If not, it says so. NULL is there. */
static gboolean is_still_there(InclineRecall *self, const char *path) {
  if (!path || g_file_test(path, G_FILE_TEST_EXISTS))
    return TRUE;
  g_autofree char *name = g_filename_display_name(path);
  say_once(self->losses, g_strdup_printf(_("%s was used last time, but is no longer there."), name));
  return FALSE;
}

/* The stored options, apart from folders that have gone, beneath those that are asked for. It borrows. */
static InclineReadOptions merge_options(InclineRecall *self, const InclineReadOptions *stored,
                                        const InclineReadOptions *asked) {
  InclineReadOptions merged = *asked;
  if (!merged.docs_folder && is_still_there(self, stored->docs_folder))
    merged.docs_folder = stored->docs_folder;
  if (!merged.sources_folder && is_still_there(self, stored->sources_folder))
    merged.sources_folder = stored->sources_folder;
  if (!merged.maps)
    merged.maps = stored->maps;
  if (!merged.shown_map)
    merged.shown_map = stored->shown_map;
  if (!merged.excludes)
    merged.excludes = stored->excludes;
  gboolean has_include_folders = !merged.include_folders && stored->include_folders;
  for (guint i = 0; has_include_folders && stored->include_folders[i]; i++)
    has_include_folders = is_still_there(self, stored->include_folders[i]);
  if (has_include_folders)
    merged.include_folders = stored->include_folders;
  merged.as_tree |= stored->as_tree;
  if (!merged.has_direction) {
    merged.has_direction = stored->has_direction;
    merged.outward = stored->outward;
  }
  return merged;
}

static char *display_list(const char *const *list) {
  g_autofree char *joined = g_strjoinv(", ", (GStrv)list);
  return g_filename_display_name(joined);
}

static void describe_reading(GString *text, const InclineReadOptions *now, const InclineReadOptions *asked) {
  if (now->docs_folder && !asked->docs_folder) {
    g_autofree char *name = g_filename_display_name(now->docs_folder);
    say_once(text, g_strdup_printf(_("The documentation is in %s."), name));
  }
  if (now->sources_folder && !asked->sources_folder) {
    g_autofree char *name = g_filename_display_name(now->sources_folder);
    say_once(text, g_strdup_printf(_("The sources are in %s."), name));
  }
  if (now->excludes && !asked->excludes) {
    g_autofree char *globs = display_list(now->excludes);
    say_once(text, g_strdup_printf(_("Left out: %s."), globs));
  }
  if (now->include_folders && !asked->include_folders)
    incline_text_add_sentence(text, _("The include paths are those given before."));
  if (now->as_tree && !asked->as_tree)
    incline_text_add_sentence(text, _("The folder is read as source code."));
  if (now->has_direction && !asked->has_direction)
    incline_text_add_sentence(text, _("The arrows run the way that you chose."));
}

/* FALSE if one of its inputs has gone. */
static gboolean fit_readings(InclineRecall *self, InclinePlace *place) {
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++) {
    if (!place->readings[role])
      continue;
    InclineReading reading = *place->readings[role];
    if (!is_still_there(self, reading.path))
      return FALSE;
    reading.options = merge_options(self, &reading.options, &(InclineReadOptions){0});
    incline_place_set_reading(place, role, &reading);
  }
  return TRUE;
}

/* The same for the places behind it too, which end before one whose input has gone. */
static gboolean fit_places(InclineRecall *self, InclinePlace *first) {
  if (!fit_readings(self, first))
    return FALSE;
  for (InclinePlace *place = first; place && place->behind; place = place->behind) {
    gboolean fits = fit_readings(self, place->behind);
    if (!fits)
      g_clear_pointer(&place->behind, incline_place_unref);
  }
  return TRUE;
}

static void fit(InclineRecall *self, InclinePlace *stored, const InclineReading *asked,
                gboolean wants_place) {
  InclineInputRole role = stored->readings[INCLINE_OPEN_PROJECT] ? INCLINE_OPEN_PROJECT : INCLINE_OPEN_MAP;
  g_autoptr(InclineReading) own = incline_reading_copy(stored->readings[role]);
  InclineReading reading = {.path = asked->path,
                            .options = merge_options(self, &own->options, &asked->options)};
  describe_reading(self->readings, &reading.options, &asked->options);
  /* The place may hold a map and an old version, which were read to go with the stored options. */
  gboolean asks_for_other_options = !incline_read_options_equal(&asked->options, &(InclineReadOptions){0}) &&
                                    !incline_read_options_equal(&reading.options, &own->options);
  if (wants_place && !asks_for_other_options && fit_places(self, stored)) {
    self->place = incline_place_copy(stored);
  } else {
    self->place = incline_place_copy(&(InclinePlace){0});
    incline_place_set_reading(self->place, role, &reading);
  }
}

InclineRecall *incline_recall_new(const InclineReading *asked, gboolean wants_place) {
  g_return_val_if_fail(asked && asked->path, NULL);
  InclineRecall *self = g_new(InclineRecall, 1);
  *self = (InclineRecall){.losses = g_string_new(NULL), .readings = g_string_new(NULL)};
  if (!g_file_test(asked->path, G_FILE_TEST_EXISTS))
    return self;
  g_autoptr(GError) error = NULL;
  g_autoptr(GKeyFile) record = incline_store_read(INCLINE_RECORD_PLACE, asked->path, &error);
  g_autoptr(InclinePlace) stored = record ? incline_place_from_record(record) : NULL;
  if (stored)
    fit(self, stored, asked, wants_place);
  else if (error)
    /* Translators: %s is a sentence that gives the cause. */
    say_once(self->losses,
             g_strdup_printf(_("Where you left off could not be brought back. %s"), error->message));
  return self;
}

void incline_recall_free(InclineRecall *self) {
  g_clear_pointer(&self->place, incline_place_unref);
  g_string_free(self->losses, TRUE);
  g_string_free(self->readings, TRUE);
  g_free(self);
}
