/* The records in which the user's work outlasts a window: key files in the user's state folder, one of each
 * kind for each input. They are bounded in size and number, and replaced at one stroke. */
#pragma once

#include <gio/gio.h>

typedef enum { INCLINE_RECORD_PLACE, INCLINE_RECORD_WHAT_IF } InclineRecordKind;

/* Past these, a record is refused, and those of a kind that were written longest ago are deleted. */
enum { INCLINE_MOST_RECORD_KIB = 256, INCLINE_MOST_RECORDS = 200 };

/* Where they are. The caller frees it. */
char *incline_store_get_folder(void);

/* The text of a record, with the version of the format. It changes `record`. The caller frees it. */
char *incline_store_print(GKeyFile *record);

/* G_KEY_FILE_ERROR_PARSE if it is damaged, and G_IO_ERROR_NOT_SUPPORTED if a later release wrote it. */
GKeyFile *incline_store_parse(GBytes *text, GError **error);

/* The record for the input at `path`; NULL without an error if there is none. Blocks, also until all that has
 * been given to incline_store_write() is written. */
GKeyFile *incline_store_read(InclineRecordKind kind, const char *path, GError **error);

/* Replaces a record with a printed one, or for NULL deletes it: in the background, and in the order of the
 * calls. Cancelling stops only the report. The result is a GTask's boolean. */
void incline_store_write(InclineRecordKind kind, const char *path, const char *text,
                         GCancellable *cancellable, GAsyncReadyCallback done, gpointer owner);

/* Blocks until all is written. */
void incline_store_wait(void);

/* Values that may hold any bytes, as file names do. NULL is a missing key. The caller frees what it gets. */
void incline_record_set_text(GKeyFile *record, const char *group, const char *key, const char *text);
char *incline_record_get_text(GKeyFile *record, const char *group, const char *key);
void incline_record_set_list(GKeyFile *record, const char *group, const char *key, const char *const *list);
GStrv incline_record_get_list(GKeyFile *record, const char *group, const char *key);
