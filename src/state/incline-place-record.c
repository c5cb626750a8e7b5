#include "incline-place-record.h"

#include "incline-store.h"

#include <math.h>

/* A table, the close-up behind that, and the whole picture behind both. */
enum { MOST_PLACES = 3 };

/* No box lies farther out. */
static const double farthest = 1e9;

/* A view with a scale beyond these cannot have been on show. */
static const double least_scale = 1e-6, most_scale = 100;

/* Later releases must go on reading these names and keys. */
static const char *const kind_names[] = {
    [INCLINE_SHOWING_NOTHING] = "first",   [INCLINE_SHOWING_MAP] = "map",
    [INCLINE_SHOWING_FOCUS] = "focus",     [INCLINE_SHOWING_CYCLE] = "cycle",
    [INCLINE_SHOWING_WAYS] = "ways",       [INCLINE_SHOWING_FILE_GRAPH] = "file-graph",
    [INCLINE_SHOWING_FOLDERS] = "folders", [INCLINE_SHOWING_COMPARISON] = "comparison",
    [INCLINE_SHOWING_HEADERS] = "headers", [INCLINE_SHOWING_CUTS] = "cuts",
};
static const char *const role_names[] = {
    [INCLINE_OPEN_MAP] = "map", [INCLINE_OPEN_PROJECT] = "project", [INCLINE_OPEN_OLD] = "old"};

typedef enum { FIELD_TEXT, FIELD_PATH, FIELD_LIST, FIELD_FLAG, FIELD_INWARD, FIELD_NUMBER } FieldType;

typedef struct {
  const char *key; /* NULL ends a table */
  FieldType type;
  gsize offset;
} Field;

static const Field place_fields[] = {
    {"centre", FIELD_TEXT, offsetof(InclinePlace, centre)},
    {"start", FIELD_TEXT, offsetof(InclinePlace, start)},
    {"included-by", FIELD_INWARD, offsetof(InclinePlace, outward)},
    {"opened", FIELD_LIST, offsetof(InclinePlace, opened)},
    {"subsystem", FIELD_TEXT, offsetof(InclinePlace, subsystem)},
    {"shows-tests", FIELD_FLAG, offsetof(InclinePlace, shows_tests)},
    {"compares", FIELD_FLAG, offsetof(InclinePlace, compares)},
    {"lists-cycles", FIELD_FLAG, offsetof(InclinePlace, lists_cycles)},
    {"selected", FIELD_TEXT, offsetof(InclinePlace, selection.node)},
    {"selected-target", FIELD_TEXT, offsetof(InclinePlace, selection.target)},
    {"anchor", FIELD_TEXT, offsetof(InclinePlace, selection.anchor)},
    {"scale", FIELD_NUMBER, offsetof(InclinePlace, view.scale)},
    {"x", FIELD_NUMBER, offsetof(InclinePlace, view.centre.x)},
    {"y", FIELD_NUMBER, offsetof(InclinePlace, view.centre.y)},
    {"height", FIELD_NUMBER, offsetof(InclinePlace, view.height)},
    {"fitted", FIELD_FLAG, offsetof(InclinePlace, view.fitted)},
    {NULL},
};

static const Field reading_fields[] = {
    {"path", FIELD_PATH, offsetof(InclineReading, path)},
    {"newer", FIELD_PATH, offsetof(InclineReading, newer_path)},
    {"docs", FIELD_PATH, offsetof(InclineReading, options.docs_folder)},
    {"sources", FIELD_PATH, offsetof(InclineReading, options.sources_folder)},
    {"maps", FIELD_LIST, offsetof(InclineReading, options.maps)},
    {"shown-map", FIELD_PATH, offsetof(InclineReading, options.shown_map)},
    {"include-paths", FIELD_LIST, offsetof(InclineReading, options.include_folders)},
    {"exclude", FIELD_LIST, offsetof(InclineReading, options.excludes)},
    {"tree", FIELD_FLAG, offsetof(InclineReading, options.as_tree)},
    {"has-direction", FIELD_FLAG, offsetof(InclineReading, options.has_direction)},
    {"included-by", FIELD_INWARD, offsetof(InclineReading, options.outward)},
    {NULL},
};

/* What is zero is left out. */
static void write_field(GKeyFile *record, const char *group, const Field *field, gconstpointer value) {
  switch (field->type) {
  case FIELD_TEXT:
  case FIELD_PATH:
    incline_record_set_text(record, group, field->key, *(const char *const *)value);
    break;
  case FIELD_LIST:
    incline_record_set_list(record, group, field->key, *(const char *const *const *)value);
    break;
  case FIELD_FLAG:
    if (*(const gboolean *)value)
      g_key_file_set_boolean(record, group, field->key, TRUE);
    break;
  case FIELD_INWARD:
    if (*(const InclineDirection *)value == INCLINE_IN)
      g_key_file_set_boolean(record, group, field->key, TRUE);
    break;
  case FIELD_NUMBER:
    if (*(const double *)value != 0)
      g_key_file_set_double(record, group, field->key, *(const double *)value);
    break;
  }
}

static void read_field(GKeyFile *record, const char *group, const Field *field, gpointer value) {
  switch (field->type) {
  case FIELD_TEXT:
    *(char **)value = incline_record_get_text(record, group, field->key);
    break;
  case FIELD_PATH: {
    g_autofree char *path = incline_record_get_text(record, group, field->key);
    *(char **)value = path && g_path_is_absolute(path) ? g_steal_pointer(&path) : NULL;
    break;
  }
  case FIELD_LIST:
    *(GStrv *)value = incline_record_get_list(record, group, field->key);
    break;
  case FIELD_FLAG:
    *(gboolean *)value = g_key_file_get_boolean(record, group, field->key, NULL);
    break;
  case FIELD_INWARD:
    *(InclineDirection *)value =
        g_key_file_get_boolean(record, group, field->key, NULL) ? INCLINE_IN : INCLINE_OUT;
    break;
  case FIELD_NUMBER: {
    double number = g_key_file_get_double(record, group, field->key, NULL);
    *(double *)value = fabs(number) <= farthest ? number : 0;
    break;
  }
  }
}

static void write_fields(GKeyFile *record, const char *group, const Field *fields, gconstpointer owner) {
  for (; fields->key; fields++)
    write_field(record, group, fields, (const char *)owner + fields->offset);
}

/* `owner` holds nothing yet, and owns what it gets. */
static void read_fields(GKeyFile *record, const char *group, const Field *fields, gpointer owner) {
  for (; fields->key; fields++)
    read_field(record, group, fields, (char *)owner + fields->offset);
}

/* The place on show has the number 1, and the one behind it 2. */
static char *name_group(guint number) {
  return g_strdup_printf("Place %u", number);
}

static char *name_reading_group(const char *place_group, InclineInputRole role) {
  return g_strdup_printf("%s %s", place_group, role_names[role]);
}

static void write_place(GKeyFile *record, guint number, const InclinePlace *place) {
  g_autofree char *group = name_group(number);
  g_key_file_set_value(record, group, "kind", kind_names[place->kind]);
  g_key_file_set_value(record, group, "layout", incline_layout_get_info(place->layout)->name);
  write_fields(record, group, place_fields, place);
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++) {
    g_autofree char *reading_group = name_reading_group(group, role);
    if (place->readings[role])
      write_fields(record, reading_group, reading_fields, place->readings[role]);
  }
}

GKeyFile *incline_place_to_record(const InclinePlace *place) {
  g_return_val_if_fail(place, NULL);
  GKeyFile *record = g_key_file_new();
  for (guint number = 1; place && number <= MOST_PLACES; number++, place = place->behind)
    write_place(record, number, place);
  return record;
}

static InclinePlace *read_place(GKeyFile *record, guint number) {
  g_autofree char *group = name_group(number);
  g_autoptr(InclinePlace) place = incline_place_copy(&(InclinePlace){0});
  g_autofree char *kind = g_key_file_get_value(record, group, "kind", NULL);
  for (guint i = 0; kind && i < G_N_ELEMENTS(kind_names); i++)
    if (g_strcmp0(kind, kind_names[i]) == 0)
      place->kind = i;
  g_autofree char *layout = g_key_file_get_value(record, group, "layout", NULL);
  incline_layout_parse(layout, &place->layout);
  read_fields(record, group, place_fields, place);
  if (place->view.scale < least_scale || place->view.scale > most_scale)
    place->view = (InclineView){0};
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++) {
    g_autofree char *reading_group = name_reading_group(group, role);
    g_autoptr(InclineReading) reading = g_new0(InclineReading, 1);
    read_fields(record, reading_group, reading_fields, reading);
    place->readings[role] = reading->path ? g_steal_pointer(&reading) : NULL;
  }
  gboolean has_input = place->readings[INCLINE_OPEN_MAP] || place->readings[INCLINE_OPEN_PROJECT];
  return has_input ? g_steal_pointer(&place) : NULL;
}

InclinePlace *incline_place_from_record(GKeyFile *record) {
  g_return_val_if_fail(record, NULL);
  InclinePlace *first = read_place(record, 1);
  InclinePlace *place = first;
  for (guint number = 2; place && number <= MOST_PLACES; number++) {
    place->behind = read_place(record, number);
    place = place->behind;
  }
  return first;
}
