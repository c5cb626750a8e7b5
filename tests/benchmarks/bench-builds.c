/* Times the command line on projects with a compile database and on awkward shapes, in milliseconds, at one
 * size and at ten times that. */
#include "generate.h"
#include "support.h"
#include "timing.h"

enum { INCLUDE_PATHS = 300, INCLUDES_IN_A_DENSE_FILE = 20 };

/* Writes a project of this size into a scratch folder. */
typedef void ProjectWriter(const char *folder, guint size);

static void write_layers(const char *folder, guint n_files) {
  g_autoptr(Model) model = model_new(SHAPE_LAYERS, n_files, 2027);
  model_write_sources(model, scratch_path(folder));
  model_write_database(model, scratch_path(folder));
}

static void append_include_paths(GString *command, GRand *shuffler) {
  guint order[INCLUDE_PATHS];
  for (guint i = 0; i < INCLUDE_PATHS; i++) {
    guint place = shuffler ? (guint)g_rand_int_range(shuffler, 0, (gint32)i + 1) : i;
    order[i] = i;
    order[i] = order[place];
    order[place] = i;
  }
  for (guint i = 0; i < INCLUDE_PATHS; i++)
    g_string_append_printf(command, " -Ilib%u", order[i]);
}

/* Each include path has one header, which includes that of half its number. */
static void write_commands(const char *folder, guint n_commands, GRand *shuffler) {
  for (guint i = 0; i < INCLUDE_PATHS; i++) {
    g_autofree char *name = g_strdup_printf("%s/lib%u/lib%u.h", folder, i, i);
    g_autofree char *text = g_strdup_printf("#pragma once\n#include <lib%u.h>\n", i / 2);
    write_scratch(name, i > 0 ? text : "#pragma once\n");
  }
  g_autoptr(GString) database = g_string_new("[");
  for (guint i = 0; i < n_commands; i++) {
    g_autofree char *name = g_strdup_printf("%s/source%u.c", folder, i);
    g_autofree char *text = g_strdup_printf("#include <lib%u.h>\n", i % INCLUDE_PATHS);
    write_scratch(name, text);
    g_string_append_printf(database, "%s{\"directory\": \"%s\", \"file\": \"source%u.c\", \"command\": \"cc",
                           i > 0 ? ",\n" : "", scratch_path(folder), i);
    append_include_paths(database, shuffler);
    g_string_append_printf(database, " -c source%u.c\"}", i);
  }
  g_autofree char *name = g_build_filename(folder, "compile_commands.json", NULL);
  write_scratch(name, g_string_append(database, "]\n")->str);
}

static void write_one_order(const char *folder, guint n_commands) {
  write_commands(folder, n_commands, NULL);
}

static void write_mixed_orders(const char *folder, guint n_commands) {
  g_autoptr(GRand) shuffler = g_rand_new_with_seed(2027);
  write_commands(folder, n_commands, shuffler);
}

/* So many sources include one header, which includes as many. */
static void write_hourglass(const char *folder, guint n_sources) {
  g_autoptr(GString) waist = g_string_new(NULL);
  for (guint i = 0; i < n_sources; i++) {
    g_autofree char *source = g_strdup_printf("%s/source%u.c", folder, i);
    g_autofree char *header = g_strdup_printf("%s/header%u.h", folder, i);
    write_scratch(source, "#include \"all.h\"\n");
    write_scratch(header, "int function(void);\n");
    g_string_append_printf(waist, "#include \"header%u.h\"\n", i);
  }
  g_autofree char *name = g_build_filename(folder, "all.h", NULL);
  write_scratch(name, waist->str);
}

/* A ring of headers with random includes across it, and a source for every tenth. */
static void write_dense_cycle(const char *folder, guint n_headers, guint32 seed) {
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  for (guint i = 0; i < n_headers; i++) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "#include \"header%u.h\"\n", (i + 1) % n_headers);
    g_autofree char *source = g_strdup_printf("%s/source%u.c", folder, i);
    if (i % 10 == 0)
      write_scratch(source, text->str);
    for (guint n = 1; n < INCLUDES_IN_A_DENSE_FILE; n++)
      g_string_append_printf(text, "#include \"header%d.h\"\n",
                             g_rand_int_range(random, 0, (gint32)n_headers));
    g_autofree char *header = g_strdup_printf("%s/header%u.h", folder, i);
    write_scratch(header, text->str);
  }
}

static void write_two_dense_cycles(const char *folder, guint n_headers) {
  g_autofree char *old_folder = g_strconcat(folder, "-old", NULL);
  write_dense_cycle(old_folder, n_headers, 2026);
  write_dense_cycle(folder, n_headers, 2027);
}

/* On all cores, as Incline runs it. */
#define COMPILE_EACH(option)                                                                                 \
  "find \"$1\" -name '*.c' | xargs -n 1 -P \"$(nproc)\" cc -w " option " -o /dev/null"

/* Rows that follow each other with the same writer share its projects. */
static const struct {
  const char *title;
  ProjectWriter *write;
  guint size;
  const char *command;
} rows[] = {
    {"`cuts` with a database of 50 files", write_layers, 50, CLI "cuts \"$1/compile_commands.json\""},
    {"`cuts --compiler`", write_layers, 50, CLI "cuts --compiler \"$1\""},
    {"`cc -E` of each source", write_layers, 50, COMPILE_EACH("-E")},
    {"`cuts --verify`", write_layers, 50, CLI "cuts --verify \"$1\""},
    {"`cc -c` of each source", write_layers, 50, COMPILE_EACH("-c")},
    {"`cuts`, 200 commands with 300 include paths", write_one_order, 200, CLI "cuts \"$1\""},
    {"the same, each in another order", write_mixed_orders, 200, CLI "cuts \"$1\""},
    {"`cuts`, 2,000 sources reach 2,000 headers through one", write_hourglass, 2000, CLI "cuts \"$1\""},
    {"`cuts`, a dense cycle of 2,000 files", write_two_dense_cycles, 2000, CLI "cuts \"$1\""},
    {"`diff` of two such cycles", write_two_dense_cycles, 2000, CLI "diff \"$1-old\" \"$1\""},
};

typedef struct {
  const char *project, *command;
} Run;

static gboolean run(gpointer data) {
  const Run *self = data;
  run_command(self->project, self->command);
  return TRUE;
}

static void measure(void) {
  static const guint factors[] = {1, 10};
  const char *projects[G_N_ELEMENTS(factors)] = {0};
  g_print("| ms | As stated | Ten times that |\n");
  for (guint row = 0; row < G_N_ELEMENTS(rows); row++) {
    g_print("| %s |", rows[row].title);
    for (guint column = 0; column < G_N_ELEMENTS(factors); column++) {
      if (row == 0 || rows[row].write != rows[row - 1].write) {
        g_autofree char *folder = g_strdup_printf("%u-%u/project", row, column);
        rows[row].write(folder, rows[row].size * factors[column]);
        projects[column] = scratch_path(folder);
      }
      print_best_time(run, &(Run){projects[column], rows[row].command});
      g_print(" |");
    }
    g_print("\n");
  }
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/bench/builds", measure);
  return g_test_run();
}
