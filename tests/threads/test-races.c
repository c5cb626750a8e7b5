/* ThreadSanitizer, as the tests set it up, reports a planted race and accepts the same work under a lock. */
#include "incline-job.h"
#include "support.h"

typedef struct Shared Shared;

typedef struct {
  const char *name;
  void (*change)(Shared *shared);
} Change;

struct Shared {
  const Change *change;
  GMutex *lock; /* NULL plants the race */
  guint counter;
  GHashTable *table;
  GArray *array;
  int n_started; /* atomic */
  guint n_finished;
};

enum { N_JOBS = 2 };

static void count(Shared *shared) {
  shared->counter++;
}

static void insert(Shared *shared) {
  g_hash_table_insert(shared->table, g_thread_self(), NULL);
}

static void append(Shared *shared) {
  g_array_append_vals(shared->array, "x", 1);
}

/* Relaxed atomics make the jobs take turns, each on a thread of its own, without ordering their memory. */
static void wait_for_count(const int *counter, int wanted) {
  while (__atomic_load_n(counter, __ATOMIC_RELAXED) < wanted)
    g_thread_yield();
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  static int n_changed;
  Shared *shared = data;
  int turn = __atomic_fetch_add(&shared->n_started, 1, __ATOMIC_RELAXED);
  wait_for_count(&shared->n_started, N_JOBS);
  wait_for_count(&n_changed, turn);
  if (shared->lock)
    g_mutex_lock(shared->lock);
  shared->change->change(shared);
  if (shared->lock)
    g_mutex_unlock(shared->lock);
  __atomic_fetch_add(&n_changed, 1, __ATOMIC_RELAXED);
  wait_for_count(&n_changed, N_JOBS);
  g_task_return_boolean(task, TRUE);
}

static void on_finished(GObject *source, GAsyncResult *result, gpointer data) {
  ((Shared *)data)->n_finished++;
}

static void run_jobs(const Change *change, GMutex *lock) {
  g_autoptr(GHashTable) table = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) array = g_array_new(FALSE, FALSE, 1);
  Shared shared = {.change = change, .lock = lock, .table = table, .array = array};
  GCancellable *jobs[N_JOBS] = {NULL};
  for (guint i = 0; i < N_JOBS; i++)
    incline_job_run(&jobs[i], work, &shared, NULL, on_finished, &shared);
  while (shared.n_finished < N_JOBS)
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpuint(shared.counter + g_hash_table_size(table) + array->len, ==, N_JOBS);
  for (guint i = 0; i < N_JOBS; i++)
    g_object_unref(jobs[i]);
}

static void test_race_is_reported(gconstpointer change) {
  if (g_test_subprocess()) {
    run_jobs(change, NULL);
    return;
  }
  g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_failed();
  g_test_trap_assert_stderr("*ThreadSanitizer: data race*test-races.c*");
}

static void test_lock_is_seen(gconstpointer change) {
  static GMutex lock;
  if (g_test_subprocess()) {
    run_jobs(change, &lock);
    return;
  }
  g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_passed();
  g_test_trap_assert_stderr_unmatched("*ThreadSanitizer*");
}

int main(int argc, char **argv) {
  static const Change changes[] = {{"counter", count}, {"hash-table", insert}, {"array", append}};
  support_init(&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS(changes); i++) {
    g_autofree char *racing = g_strconcat("/races/reported/", changes[i].name, NULL);
    g_autofree char *locked = g_strconcat("/races/locked/", changes[i].name, NULL);
    g_test_add_data_func(racing, &changes[i], test_race_is_reported);
    g_test_add_data_func(locked, &changes[i], test_lock_is_seen);
  }
  return g_test_run();
}
