/* The one writer of JSON. Numbers never follow the locale. The two outer levels get a line for each entry. */
#pragma once

#include <glib.h>

typedef struct {
  GString *text;
  guint depth;
  gboolean follows_entry; /* the next entry needs a comma */
} InclineJson;

/* Starts a document, which is an object. */
InclineJson incline_json_begin(void);

/* Ends it. The text stays the writer's. */
const GString *incline_json_finish(InclineJson *json);
void incline_json_clear(InclineJson *json);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclineJson, incline_json_clear)

/* Each of these adds a member with this key, which needs no escaping; or with NULL, an element of an array.
 */
void incline_json_begin_object(InclineJson *json, const char *key);
void incline_json_begin_array(InclineJson *json, const char *key);
void incline_json_add_string(InclineJson *json, const char *key, const char *text); /* NULL is null */
void incline_json_add_count(InclineJson *json, const char *key, guint64 count);
void incline_json_add_number(InclineJson *json, const char *key, double number);
void incline_json_add_boolean(InclineJson *json, const char *key, gboolean value);
void incline_json_add_null(InclineJson *json, const char *key);

void incline_json_end_object(InclineJson *json);
void incline_json_end_array(InclineJson *json);
