#include "incline-store.h"

#include "incline-files.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

/* A new key needs no new format, since readers pass over what they do not know. */
enum { FORMAT = 1, MOST_BYTES = INCLINE_MOST_RECORD_KIB * 1024 };

/* This group comes last, so that a record that ends too early lacks it. */
static const char format_group[] = "Incline", format_key[] = "format";

char *incline_store_get_folder(void) {
  return g_build_filename(g_get_user_state_dir(), "incline", NULL);
}

static char *locate(InclineRecordKind kind, const char *path) {
  static const char *const folders[] = {
      [INCLINE_RECORD_PLACE] = "places", [INCLINE_RECORD_WHAT_IF] = "what-ifs"};
  g_autofree char *top = incline_store_get_folder();
  g_autofree char *real_path = incline_file_follow_links(path);
  g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, real_path ? real_path : path, -1);
  return g_build_filename(top, folders[kind], name, NULL);
}

/* The format. */

char *incline_store_print(GKeyFile *record) {
  g_key_file_set_integer(record, format_group, format_key, FORMAT);
  return g_key_file_to_data(record, NULL, NULL);
}

GKeyFile *incline_store_parse(GBytes *text, GError **error) {
  gsize size = 0;
  const char *bytes = g_bytes_get_data(text, &size);
  g_autoptr(GKeyFile) record = g_key_file_new();
  gboolean is_text = size > 0 && size <= MOST_BYTES && g_utf8_validate_len(bytes, size, NULL);
  int format = 0;
  if (is_text && g_key_file_load_from_data(record, bytes, size, G_KEY_FILE_NONE, NULL))
    format = g_key_file_get_integer(record, format_group, format_key, NULL);
  if (format == FORMAT)
    return g_steal_pointer(&record);
  if (format > FORMAT)
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                        _("A later release of Incline has written it."));
  else
    g_set_error_literal(error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_PARSE, _("The stored file is damaged."));
  return NULL;
}

/* Nothing is left that a key file would take for a separator, an escape or padding. */
static char *escape(const char *text) {
  return g_uri_escape_string(text, "/:,*", FALSE);
}

void incline_record_set_text(GKeyFile *record, const char *group, const char *key, const char *text) {
  g_autofree char *value = text ? escape(text) : NULL;
  if (value)
    g_key_file_set_value(record, group, key, value);
}

char *incline_record_get_text(GKeyFile *record, const char *group, const char *key) {
  g_autofree char *value = g_key_file_get_value(record, group, key, NULL);
  return g_uri_unescape_string(value, NULL);
}

void incline_record_set_list(GKeyFile *record, const char *group, const char *key, const char *const *list) {
  if (!list)
    return;
  g_autoptr(GString) value = g_string_new(NULL);
  for (; *list; list++) {
    g_autofree char *item = escape(*list);
    g_string_append_printf(value, "%s;", item);
  }
  g_key_file_set_value(record, group, key, value->str);
}

GStrv incline_record_get_list(GKeyFile *record, const char *group, const char *key) {
  g_autofree char *value = g_key_file_get_value(record, group, key, NULL);
  if (!value)
    return NULL;
  g_autoptr(GStrvBuilder) list = g_strv_builder_new();
  for (const char *start = value, *end = strchr(start, ';'); end; start = end + 1, end = strchr(start, ';')) {
    g_autofree char *item = g_uri_unescape_segment(start, end, NULL);
    if (!item)
      return NULL;
    g_strv_builder_add(list, item);
  }
  return g_strv_builder_end(list);
}

/* Reading. */

static GKeyFile *read_file(const char *file, GError **error) {
  if (!g_file_test(file, G_FILE_TEST_EXISTS))
    return NULL;
  g_autoptr(GBytes) text = incline_file_read(file, MOST_BYTES + 1, error);
  return text ? incline_store_parse(text, error) : NULL;
}

GKeyFile *incline_store_read(InclineRecordKind kind, const char *path, GError **error) {
  g_return_val_if_fail(path, NULL);
  incline_store_wait();
  g_autofree char *file = locate(kind, path);
  return read_file(file, error);
}

/* Writing. */

typedef struct {
  char *file;
  gint64 written; /* in nanoseconds */
} Dated;

static void dated_clear(gpointer dated) {
  g_free(((Dated *)dated)->file);
}

static int compare_newest_first(gconstpointer a, gconstpointer b) {
  return INCLINE_COMPARE(((const Dated *)b)->written, ((const Dated *)a)->written);
}

static void delete_oldest(const char *folder) {
  enum { NANOSECONDS_PER_SECOND = 1000000000 };
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  if (!dir)
    return;
  g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(Dated));
  g_array_set_clear_func(files, dated_clear);
  for (const char *name = g_dir_read_name(dir); name; name = g_dir_read_name(dir)) {
    Dated dated = {.file = g_build_filename(folder, name, NULL)};
    GStatBuf status;
    if (g_stat(dated.file, &status) == 0)
      dated.written = (gint64)status.st_mtim.tv_sec * NANOSECONDS_PER_SECOND + status.st_mtim.tv_nsec;
    g_array_append_val(files, dated);
  }
  g_array_sort(files, compare_newest_first);
  for (guint i = INCLINE_MOST_RECORDS; i < files->len; i++)
    g_unlink(g_array_index(files, Dated, i).file);
}

static gboolean is_of_later_release(const char *file) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GKeyFile) record = read_file(file, &error);
  return !record && g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED);
}

static gboolean replace_file(const char *file, const char *text, GError **error) {
  if (is_of_later_release(file))
    return TRUE;
  if (!text)
    return g_unlink(file) == 0 || errno == ENOENT || incline_file_fail(errno, error);
  if (strlen(text) > MOST_BYTES) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NO_SPACE, _("It takes more than %d KiB."),
                INCLINE_MOST_RECORD_KIB);
    return FALSE;
  }
  g_autofree char *folder = g_path_get_dirname(file);
  if (g_mkdir_with_parents(folder, 0700) != 0) {
    incline_file_fail(errno, error);
    incline_file_blame(folder, error);
    return FALSE;
  }
  gboolean is_new = !g_file_test(file, G_FILE_TEST_EXISTS);
  if (!g_file_set_contents_full(file, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, error))
    return FALSE;
  if (is_new)
    delete_oldest(folder);
  return TRUE;
}

typedef struct {
  InclineRecordKind kind;
  char *path, *text;
} Writing;

static void writing_free(gpointer data) {
  Writing *writing = data;
  g_free(writing->path);
  g_free(writing->text);
  g_free(writing);
}

/* The lock guards both the pool, which has one thread, and the count of writings that it has yet to finish.
 */
static GMutex lock;
static GCond all_written;
static GThreadPool *writer;
static guint n_unfinished;

static void write_in_thread(gpointer data, gpointer unused) {
  g_autoptr(GTask) task = data;
  const Writing *writing = g_task_get_task_data(task);
  g_autofree char *file = locate(writing->kind, writing->path);
  GError *error = NULL;
  if (replace_file(file, writing->text, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
  g_mutex_lock(&lock);
  n_unfinished--;
  g_cond_broadcast(&all_written);
  g_mutex_unlock(&lock);
}

void incline_store_write(InclineRecordKind kind, const char *path, const char *text,
                         GCancellable *cancellable, GAsyncReadyCallback done, gpointer owner) {
  g_return_if_fail(path);
  Writing *writing = g_new(Writing, 1);
  *writing = (Writing){kind, g_strdup(path), g_strdup(text)};
  GTask *task = g_task_new(NULL, cancellable, done, owner);
  g_task_set_task_data(task, writing, writing_free);
  g_mutex_lock(&lock);
  if (!writer)
    writer = g_thread_pool_new(write_in_thread, NULL, 1, FALSE, NULL);
  n_unfinished++;
  g_thread_pool_push(writer, task, NULL);
  g_mutex_unlock(&lock);
}

void incline_store_wait(void) {
  g_mutex_lock(&lock);
  while (n_unfinished > 0)
    g_cond_wait(&all_written, &lock);
  g_mutex_unlock(&lock);
}
