/* Tells ThreadSanitizer what happens within GLib, which is not built with it and whose locks are futexes that
 * it cannot see. Without this, all that a GMutex guards is reported as a race, and a race on a hash table is
 * not.
 *
 * Each function here takes the place of GLib's, for the program and for GIO and Pango, and calls the real
 * one. "Release" and "acquire" are as in C11: what a thread did before it released an address happens before
 * what another does after it has acquired that address. */
#include <dlfcn.h>
#include <gio/gio.h>
#include <sanitizer/tsan_interface.h>

static void release(const volatile void *address) {
  __tsan_release((void *)address);
}

static void acquire(const volatile void *address) {
  __tsan_acquire((void *)address);
}

/* The relaxed atomics order nothing, so that remembering the function hides no race. */
static void *find_real(void **remembered, const char *name) {
  if (!__atomic_load_n(remembered, __ATOMIC_RELAXED))
    __atomic_store_n(remembered, dlsym(RTLD_NEXT, name), __ATOMIC_RELAXED);
  return __atomic_load_n(remembered, __ATOMIC_RELAXED);
}

#define REAL(function)                                                                                       \
  ({                                                                                                         \
    static void *remembered;                                                                                 \
    (__typeof__(&(function)))find_real(&remembered, #function);                                              \
  })

/* Locks. */

void g_mutex_lock(GMutex *mutex) {
  REAL(g_mutex_lock)(mutex);
  acquire(mutex);
}

gboolean g_mutex_trylock(GMutex *mutex) {
  gboolean is_locked = REAL(g_mutex_trylock)(mutex);
  if (is_locked)
    acquire(mutex);
  return is_locked;
}

void g_mutex_unlock(GMutex *mutex) {
  release(mutex);
  REAL(g_mutex_unlock)(mutex);
}

void g_rec_mutex_lock(GRecMutex *rec_mutex) {
  REAL(g_rec_mutex_lock)(rec_mutex);
  acquire(rec_mutex);
}

void g_rec_mutex_unlock(GRecMutex *rec_mutex) {
  release(rec_mutex);
  REAL(g_rec_mutex_unlock)(rec_mutex);
}

void g_cond_wait(GCond *cond, GMutex *mutex) {
  release(mutex);
  REAL(g_cond_wait)(cond, mutex);
  acquire(mutex);
}

gboolean g_cond_wait_until(GCond *cond, GMutex *mutex, gint64 end_time) {
  release(mutex);
  gboolean was_signalled = REAL(g_cond_wait_until)(cond, mutex, end_time);
  acquire(mutex);
  return was_signalled;
}

/* The parentheses keep GLib's macros of the same names away. */
gboolean(g_once_init_enter)(volatile void *location) {
  gboolean is_first = REAL(g_once_init_enter)(location);
  acquire(location);
  return is_first;
}

void(g_once_init_leave)(volatile void *location, gsize result) {
  release(location);
  REAL(g_once_init_leave)(location, result);
}

/* Handing work to another thread, and its result back. */

void g_async_queue_push(GAsyncQueue *queue, gpointer data) {
  release(data);
  REAL(g_async_queue_push)(queue, data);
}

gpointer g_async_queue_try_pop(GAsyncQueue *queue) {
  gpointer data = REAL(g_async_queue_try_pop)(queue);
  if (data)
    acquire(data);
  return data;
}

/* A function with its data. One for a pool lives as long as the process, as the pools do. */
typedef struct {
  GCallback function;
  gpointer data;
} Call;

static Call *call_new(GCallback function, gpointer data) {
  Call *call = g_new(Call, 1);
  *call = (Call){function, data};
  release(call);
  return call;
}

static void run_in_pool(gpointer item, gpointer data) {
  const Call *call = data;
  acquire(call);
  acquire(item);
  ((GFunc)call->function)(item, call->data);
}

GThreadPool *g_thread_pool_new(GFunc func, gpointer user_data, int max_threads, gboolean exclusive,
                               GError **error) {
  return REAL(g_thread_pool_new)(run_in_pool, call_new(G_CALLBACK(func), user_data), max_threads, exclusive,
                                 error);
}

gboolean g_thread_pool_push(GThreadPool *pool, gpointer data, GError **error) {
  release(data);
  return REAL(g_thread_pool_push)(pool, data, error);
}

/* A GTask comes back to its main context as a source that the worker attaches. */
guint g_source_attach(GSource *source, GMainContext *context) {
  release(source);
  return REAL(g_source_attach)(source, context);
}

static void finish_task(GObject *source_object, GAsyncResult *result, gpointer data) {
  g_autofree Call *call = data;
  if (g_main_current_source())
    acquire(g_main_current_source());
  ((GAsyncReadyCallback)call->function)(source_object, result, call->data);
}

GTask *g_task_new(gpointer source_object, GCancellable *cancellable, GAsyncReadyCallback callback,
                  gpointer callback_data) {
  if (!callback)
    return REAL(g_task_new)(source_object, cancellable, NULL, NULL);
  return REAL(g_task_new)(source_object, cancellable, finish_task,
                          call_new(G_CALLBACK(callback), callback_data));
}

/* Reference counts. Whoever drops the last reference may free all that the other owners have used. */

static void before_unref(gconstpointer counted) {
  release(counted);
  acquire(counted);
}

/* The box that this thread is releasing, and what is to clear it. */
static _Thread_local GDestroyNotify clear_box;

static void acquire_and_clear(gpointer box) {
  acquire(box);
  clear_box(box);
}

void g_atomic_rc_box_release_full(gpointer mem_block, GDestroyNotify clear_func) {
  release(mem_block);
  clear_box = clear_func;
  REAL(g_atomic_rc_box_release_full)(mem_block, clear_func ? acquire_and_clear : NULL);
}

void g_object_unref(gpointer object) {
  before_unref(object);
  REAL(g_object_unref)(object);
}

/* Containers. Reading or rewriting a container's first byte shows ThreadSanitizer how it is being used. */

static void note_read(gconstpointer container) {
  (void)*(const volatile char *)container;
}

static void note_write(gpointer container) {
  volatile char *first = container;
  *first = *first;
}

gpointer g_hash_table_lookup(GHashTable *hash_table, gconstpointer key) {
  note_read(hash_table);
  return REAL(g_hash_table_lookup)(hash_table, key);
}

gboolean g_hash_table_contains(GHashTable *hash_table, gconstpointer key) {
  note_read(hash_table);
  return REAL(g_hash_table_contains)(hash_table, key);
}

gboolean g_hash_table_insert(GHashTable *hash_table, gpointer key, gpointer value) {
  note_write(hash_table);
  return REAL(g_hash_table_insert)(hash_table, key, value);
}

gboolean g_hash_table_add(GHashTable *hash_table, gpointer key) {
  note_write(hash_table);
  return REAL(g_hash_table_add)(hash_table, key);
}

GArray *g_array_append_vals(GArray *array, gconstpointer data, guint len) {
  note_write(array);
  return REAL(g_array_append_vals)(array, data, len);
}

void g_ptr_array_add(GPtrArray *array, gpointer data) {
  note_write(array);
  REAL(g_ptr_array_add)(array, data);
}
