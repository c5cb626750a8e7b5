#include "incline-assembly.h"

#include "incline-words.h"

struct InclineAssembly {
  GStringChunk *names;
  GHashTable *contents; /* symbol → hash of its code or data */
  GHashTable *effects;  /* a set of the symbols that it exports, or uses at start-up */
};

typedef struct {
  InclineAssembly *assembly;
  GHashTable *weak_symbols;
  const char *symbol;      /* whose code or data is being read, or NULL */
  gboolean lists_start_up; /* the section is one of the functions that run before or after main() */
} Reader;

static const char *keep(const Reader *self, const char *name, gsize length) {
  g_autofree char *copy = g_strndup(name, length);
  return g_string_chunk_insert_const(self->assembly->names, copy);
}

/* The functions that construct a file's static objects. They are numbered, and so cannot be paired. */
static gboolean is_start_up_code(const char *symbol) {
  return strstr(symbol, "_static_initialization_") || strstr(symbol, "_GLOBAL__sub_") ||
         strstr(symbol, "__cxx_global_");
}

/* Every file that includes <iostream> gets an object that sets the streams up, and needs it only to use them.
 */
static gboolean belongs_to_iostream(const char *symbol) {
  return strstr(symbol, "__ioinit") || strstr(symbol, "ios_base4Init");
}

static void note_start_up_word(const InclineWord *word, gpointer data) {
  const Reader *self = data;
  const char *name = keep(self, word->text, word->length);
  gboolean is_symbol = g_str_has_prefix(name, "_Z") || self->lists_start_up;
  if (is_symbol && !is_start_up_code(name) && !belongs_to_iostream(name))
    g_hash_table_add(self->assembly->effects, (gpointer)name);
}

/* Leaves out comments, and the numbers in such names as ".L12" and "count.3", which shift when a header goes.
 */
static guint64 hash_line(guint64 hash, const char *line) {
  gboolean is_numbered = FALSE;
  for (const char *at = line; *at && !g_str_has_prefix(at, "# ") && !g_str_has_prefix(at, "// "); at++) {
    if (*at == '.' && at > line)
      is_numbered = TRUE;
    else if (!g_ascii_isalnum(*at) && *at != '_')
      is_numbered = FALSE;
    if (!is_numbered || !(g_ascii_isdigit(*at) || *at == '.'))
      hash = incline_hash_add_text(hash, at, 1);
  }
  return hash;
}

static gboolean is_code_or_data(const char *line) {
  static const char *const data[] = {".byte", ".short", ".value", ".hword", ".word",  ".long",
                                     ".quad", ".xword", ".zero",  ".asci",  ".string"};
  for (guint i = 0; i < G_N_ELEMENTS(data); i++)
    if (g_str_has_prefix(line, data[i]))
      return TRUE;
  return line[0] != '.';
}

/* `line` is what follows the indentation. */
static void read_statement(Reader *self, const char *line) {
  static const char *const usual_sections[] = {".text", ".data", ".bss", NULL};
  const char *operand = line + strcspn(line, " \t");
  operand += strspn(operand, " \t");
  if (g_str_has_prefix(line, ".globl") || g_str_has_prefix(line, ".global")) {
    g_hash_table_add(self->assembly->effects, (gpointer)keep(self, operand, strcspn(operand, " \t")));
  } else if (g_str_has_prefix(line, ".weak")) {
    g_hash_table_add(self->weak_symbols, (gpointer)keep(self, operand, strcspn(operand, " \t")));
  } else if (g_str_has_prefix(line, ".section") || g_strv_contains(usual_sections, line)) {
    self->lists_start_up = strstr(operand, "init_array") || strstr(operand, "fini_array");
  } else if (g_str_has_prefix(line, ".size")) {
    self->symbol = NULL;
  } else if (!is_code_or_data(line)) {
    return;
  } else if (self->lists_start_up || (self->symbol && is_start_up_code(self->symbol))) {
    if (!is_start_up_code(operand))
      incline_words_scan(operand, strlen(operand), note_start_up_word, self);
  } else if (self->symbol) {
    gsize hash = GPOINTER_TO_SIZE(g_hash_table_lookup(self->assembly->contents, self->symbol));
    g_hash_table_insert(self->assembly->contents, (gpointer)self->symbol,
                        GSIZE_TO_POINTER(hash_line(hash, line)));
  }
}

/* A label with a dot is a numbered one. */
static void read_label(Reader *self, const char *line) {
  gsize length = strcspn(line, ": \t");
  if (line[length] != ':' || line[0] == '.')
    return;
  const char *name = keep(self, line, length);
  self->symbol = strchr(name, '.') && !is_start_up_code(name) ? NULL : name;
}

static gboolean is_in_set(gpointer name, gpointer value, gpointer set) {
  return g_hash_table_contains(set, name);
}

InclineAssembly *incline_assembly_new(const char *text, gsize length) {
  InclineAssembly *self = g_new(InclineAssembly, 1);
  *self = (InclineAssembly){.names = g_string_chunk_new(1 << 14),
                            .contents = g_hash_table_new(g_str_hash, g_str_equal),
                            .effects = g_hash_table_new(g_str_hash, g_str_equal)};
  g_autoptr(GHashTable) weak_symbols = g_hash_table_new(g_str_hash, g_str_equal);
  Reader reader = {.assembly = self, .weak_symbols = weak_symbols};
  g_autofree char *lines = g_strndup(length > 0 ? text : "", length);
  char *rest = NULL;
  for (char *line = strtok_r(lines, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
    if (g_ascii_isspace(line[0]))
      read_statement(&reader, line + strspn(line, " \t"));
    else
      read_label(&reader, line);
  /* Any other file that needs such a symbol has its own. */
  g_hash_table_foreach_remove(self->effects, is_in_set, weak_symbols);
  return self;
}

void incline_assembly_free(InclineAssembly *self) {
  g_hash_table_unref(self->contents);
  g_hash_table_unref(self->effects);
  g_string_chunk_free(self->names);
  g_free(self);
}

/* The first by name, so that the answer does not depend on the order of a hash table. */
static const char *choose_first(const char *known, const char *name) {
  return known && strcmp(known, name) < 0 ? known : name;
}

static const char *find_effect_not_in(const InclineAssembly *self, const InclineAssembly *other) {
  const char *first = NULL;
  GHashTableIter each;
  g_hash_table_iter_init(&each, self->effects);
  for (gpointer name; g_hash_table_iter_next(&each, &name, NULL);)
    if (!g_hash_table_contains(other->effects, name))
      first = choose_first(first, name);
  return first;
}

const char *incline_assembly_find_difference(const InclineAssembly *before, const InclineAssembly *after) {
  const char *first = NULL;
  GHashTableIter each;
  g_hash_table_iter_init(&each, before->contents);
  for (gpointer name, old, new; g_hash_table_iter_next(&each, &name, &old);)
    if (g_hash_table_lookup_extended(after->contents, name, NULL, &new) && new != old)
      first = choose_first(first, name);
  if (!first)
    first = find_effect_not_in(before, after);
  return first ? first : find_effect_not_in(after, before);
}
