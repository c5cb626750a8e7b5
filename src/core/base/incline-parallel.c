#include "incline-parallel.h"

enum { MAX_THREADS = 16 };

/* Reference-counted, because a thread of a busy pool may come to it after the caller has left. */
typedef struct {
  void (*work)(guint, gpointer);
  gpointer data;
  guint count;
  int next; /* atomic */
  GMutex lock;
  GCond finished;
  guint n_done;
} Loop;

static void loop_clear(gpointer data) {
  Loop *loop = data;
  g_mutex_clear(&loop->lock);
  g_cond_clear(&loop->finished);
}

static void take_share(Loop *loop) {
  guint n_done = 0;
  for (guint i; (i = (guint)g_atomic_int_add(&loop->next, 1)) < loop->count; n_done++)
    loop->work(i, loop->data);
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&loop->lock);
  loop->n_done += n_done;
  g_cond_signal(&loop->finished);
}

static void run_in_pool(gpointer loop, gpointer unused) {
  take_share(loop);
  g_atomic_rc_box_release_full(loop, loop_clear);
}

guint incline_parallel_get_width(void) {
  static gsize width;
  if (g_once_init_enter(&width)) {
    guint cores = g_get_num_processors();
    g_once_init_leave(&width, MIN(cores, MAX_THREADS));
  }
  return (guint)width;
}

static GThreadPool *get_pool(void) {
  static GThreadPool *pool;
  if (g_once_init_enter(&pool))
    g_once_init_leave(
        &pool, g_thread_pool_new(run_in_pool, NULL, (int)incline_parallel_get_width() - 1, FALSE, NULL));
  return pool;
}

void incline_parallel_for(guint count, void (*work)(guint index, gpointer data), gpointer data) {
  g_return_if_fail(work && count < G_MAXINT - MAX_THREADS);
  Loop *loop = g_atomic_rc_box_new0(Loop);
  *loop = (Loop){.work = work, .data = data, .count = count};
  g_mutex_init(&loop->lock);
  g_cond_init(&loop->finished);
  for (guint i = 1; i < count && i < incline_parallel_get_width(); i++)
    g_thread_pool_push(get_pool(), g_atomic_rc_box_acquire(loop), NULL);
  take_share(loop);
  g_mutex_lock(&loop->lock);
  while (loop->n_done < count)
    g_cond_wait(&loop->finished, &loop->lock);
  g_mutex_unlock(&loop->lock);
  g_atomic_rc_box_release_full(loop, loop_clear);
}
