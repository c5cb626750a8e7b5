#include "incline-assembly.h"

#include "incline-words.h"

struct InclineAssembly {
  GStringChunk *names;
  GHashTable *contents; /* symbol → hash of its code or data, and of its visibility */
  /* Sets of symbols. */
  GHashTable *effects; /* that it exports, or uses at start-up */
  GHashTable *defined, *used;
  GHashTable
      *offered; /* that are there for others, but not exported as usual: weak, or in a special section */
};

/* A symbol's code or data names a numbered label, which may be that of a string or another constant. */
typedef struct {
  const char *symbol, *label;
} LabelUse;

typedef struct {
  InclineAssembly *assembly;
  GHashTable *weak, *local; /* sets of symbols */
  GHashTable *constants;    /* numbered label → hash of its data */
  GArray *label_uses;       /* LabelUse */
  const char *symbol;       /* whose code or data is being read, or NULL */
  const char *constant;     /* the numbered label whose data is being read instead, or NULL */
  gboolean follows_symbol;  /* nothing has come since the symbol's label */
  gboolean lists_start_up;  /* the section is one of the functions that run before or after main() */
  gboolean is_special_section;
} Reader;

static const char *keep(const Reader *self, const char *name, gsize length) {
  g_autofree char *copy = g_strndup(name, length);
  return g_string_chunk_insert_const(self->assembly->names, copy);
}

static gboolean starts_with_any(const char *text, const char *const *starts) {
  for (; *starts; starts++)
    if (g_str_has_prefix(text, *starts))
      return TRUE;
  return FALSE;
}

static guint64 get_hash(GHashTable *hashes, const char *name) {
  return GPOINTER_TO_SIZE(g_hash_table_lookup(hashes, name));
}

static void set_hash(GHashTable *hashes, const char *name, guint64 hash) {
  g_hash_table_insert(hashes, (gpointer)name, GSIZE_TO_POINTER(hash));
}

/* Such names as ".L12" and "count.3" shift when a header goes. */
static gboolean is_numbered(const char *name) {
  return strchr(name, '.') || g_str_has_prefix(name, "GCC_except_table");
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

static gboolean is_at_end_or_comment(const char *at) {
  return !*at || (at[0] == '#' && at[1] == ' ') || (at[0] == '/' && at[1] == '/');
}

static gboolean is_string(const char *line) {
  return g_str_has_prefix(line, ".asci") || g_str_has_prefix(line, ".string");
}

/* Leaves out comments, and the numbers in numbered names. In a string all counts, even a blank. */
static guint64 hash_line(guint64 hash, const char *line) {
  if (is_string(line))
    return incline_hash_add_number(incline_hash_add_text(hash, line, strlen(line)), g_str_hash(line));
  gboolean follows_dot = FALSE;
  for (const char *at = line; !is_at_end_or_comment(at); at++) {
    if (*at == '.' && at > line)
      follows_dot = TRUE;
    else if (!g_ascii_isalnum(*at) && *at != '_')
      follows_dot = FALSE;
    if (!follows_dot || !(g_ascii_isdigit(*at) || *at == '.'))
      hash = incline_hash_add_text(hash, at, 1);
  }
  return hash;
}

/* A "$" may stand inside a name; before one it marks a constant, as "%" marks a register. */
static void note_uses(const Reader *self, const char *operand) {
  static const char name_characters[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.$";
  for (const char *at = operand; !is_at_end_or_comment(at);) {
    gsize length = *at == '$' ? 0 : strspn(at, name_characters);
    gboolean is_name = length > 0 && !g_ascii_isdigit(*at) && (at == operand || at[-1] != '%');
    const char *name = is_name ? keep(self, at, length) : NULL;
    if (name && !is_numbered(name))
      g_hash_table_add(self->assembly->used, (gpointer)name);
    else if (name && self->symbol && !self->constant)
      g_array_append_val(self->label_uses, ((LabelUse){self->symbol, name}));
    at += MAX(length, 1);
  }
}

static void read_code_or_data(Reader *self, const char *line, const char *operand) {
  if (line[0] != '.')
    self->constant = NULL;
  self->follows_symbol = FALSE;
  if (!is_string(line))
    note_uses(self, operand);
  if (self->constant) {
    set_hash(self->constants, self->constant, hash_line(get_hash(self->constants, self->constant), line));
  } else if (self->lists_start_up || (self->symbol && is_start_up_code(self->symbol))) {
    if (!is_start_up_code(operand))
      incline_words_scan(operand, strlen(operand), note_start_up_word, self);
  } else if (self->symbol) {
    GHashTable *contents = self->assembly->contents;
    set_hash(contents, self->symbol, hash_line(get_hash(contents, self->symbol), line));
  }
}

static void enter_section(Reader *self, const char *name) {
  static const char *const usual[] = {".text", ".data",  ".bss",  ".rodata",  ".rdata", ".tdata",
                                      ".tbss", ".sdata", ".sbss", ".srodata", NULL};
  static const char *const start_up[] = {".init_array", ".preinit_array", ".fini_array",
                                         ".ctors",      ".dtors",         NULL};
  self->lists_start_up = starts_with_any(name, start_up);
  self->is_special_section = !starts_with_any(name, usual);
  self->constant = NULL;
}

/* The directives that say something of the symbol with which their operand begins. */
static void read_declaration(const Reader *self, const char *line, const char *operand) {
  InclineAssembly *assembly = self->assembly;
  gsize length = strcspn(operand, ", \t");
  const char *name = keep(self, operand, length);
  if (g_str_has_prefix(line, ".glob") || g_str_has_prefix(line, ".comm")) {
    if (!g_hash_table_contains(self->local, name))
      g_hash_table_add(assembly->effects, (gpointer)name);
  } else if (g_str_has_prefix(line, ".weak")) {
    g_hash_table_add(self->weak, (gpointer)name);
  } else if (g_str_has_prefix(line, ".local")) {
    g_hash_table_add(self->local, (gpointer)name);
  } else if (g_str_has_prefix(line, ".set")) {
    g_hash_table_add(assembly->defined, (gpointer)name);
    note_uses(self, operand + length);
  } else {
    set_hash(assembly->contents, name, hash_line(get_hash(assembly->contents, name), line));
  }
}

/* `line` is what follows the indentation. */
static void read_statement(Reader *self, const char *line) {
  static const char *const declarations[] = {".glob", ".comm",   ".weak",      ".local",
                                             ".set",  ".hidden", ".protected", NULL};
  static const char *const sections[] = {".text", ".data", ".bss", NULL};
  static const char *const data[] = {".byte", ".short", ".value", ".hword", ".word",   ".long",
                                     ".quad", ".xword", ".zero",  ".asci",  ".string", NULL};
  const char *operand = line + strcspn(line, " \t");
  operand += strspn(operand, " \t");
  if (is_at_end_or_comment(line))
    return;
  if (line[0] != '.' || starts_with_any(line, data))
    read_code_or_data(self, line, operand);
  else if (starts_with_any(line, declarations))
    read_declaration(self, line, operand);
  else if (g_str_has_prefix(line, ".section"))
    enter_section(self, operand);
  else if (g_strv_contains(sections, line))
    enter_section(self, line);
  else if (g_str_has_prefix(line, ".size"))
    self->symbol = NULL;
}

static void read_label(Reader *self, const char *line) {
  gsize length = strcspn(line, ": \t");
  if (line[length] != ':')
    return;
  const char *name = keep(self, line, length);
  if (is_numbered(name) && (name[0] == '.' || !is_start_up_code(name))) {
    /* Right after a symbol's label, it is a second name for that. */
    self->constant = self->follows_symbol || self->lists_start_up ? NULL : name;
    return;
  }
  self->symbol = name;
  self->constant = NULL;
  self->follows_symbol = TRUE;
  if (is_start_up_code(name))
    return;
  g_hash_table_add(self->assembly->defined, (gpointer)name);
  if (self->is_special_section)
    g_hash_table_add(self->assembly->offered, (gpointer)name);
}

/* An inline variable that is constructed at start-up has such a guard, and may register itself. Those of the
 * standard library do not. */
static gboolean guards_own_variable(const char *symbol) {
  return g_str_has_prefix(symbol, "_ZGV") && !g_str_has_prefix(symbol, "_ZGVNSt");
}

/* A weak symbol that this file uses is an inline function or a template's, and any other file that needs it
 * has its own. One that it does not use has been defined for the others. */
static void sort_out_weak_symbols(const Reader *self) {
  InclineAssembly *assembly = self->assembly;
  GHashTableIter each;
  g_hash_table_iter_init(&each, self->weak);
  for (gpointer name; g_hash_table_iter_next(&each, &name, NULL);) {
    if (!guards_own_variable(name))
      g_hash_table_remove(assembly->effects, name);
    if (g_hash_table_contains(assembly->contents, name) && !g_hash_table_contains(assembly->used, name))
      g_hash_table_add(assembly->offered, name);
  }
}

static void add_constants_to_their_users(const Reader *self) {
  GHashTable *contents = self->assembly->contents;
  for (guint i = 0; i < self->label_uses->len; i++) {
    LabelUse use = g_array_index(self->label_uses, LabelUse, i);
    if (g_hash_table_contains(self->constants, use.label) && !is_start_up_code(use.symbol))
      set_hash(contents, use.symbol,
               incline_hash_add_number(get_hash(contents, use.symbol), get_hash(self->constants, use.label)));
  }
}

static GHashTable *new_table(void) {
  return g_hash_table_new(g_str_hash, g_str_equal);
}

InclineAssembly *incline_assembly_new(const char *text, gsize length) {
  InclineAssembly *self = g_new(InclineAssembly, 1);
  *self = (InclineAssembly){.names = g_string_chunk_new(1 << 14),
                            .contents = new_table(),
                            .effects = new_table(),
                            .defined = new_table(),
                            .used = new_table(),
                            .offered = new_table()};
  g_autoptr(GHashTable) weak = new_table();
  g_autoptr(GHashTable) local = new_table();
  g_autoptr(GHashTable) constants = new_table();
  g_autoptr(GArray) label_uses = g_array_new(FALSE, FALSE, sizeof(LabelUse));
  Reader reader = {
      .assembly = self, .weak = weak, .local = local, .constants = constants, .label_uses = label_uses};
  g_autofree char *lines = g_strndup(length > 0 ? text : "", length);
  char *rest = NULL;
  for (char *line = strtok_r(lines, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
    /* clang does not indent ".set". */
    if (g_ascii_isspace(line[0]) || g_str_has_prefix(line, ".set "))
      read_statement(&reader, line + strspn(line, " \t"));
    else
      read_label(&reader, line);
  sort_out_weak_symbols(&reader);
  add_constants_to_their_users(&reader);
  return self;
}

void incline_assembly_free(InclineAssembly *self) {
  g_hash_table_unref(self->contents);
  g_hash_table_unref(self->effects);
  g_hash_table_unref(self->defined);
  g_hash_table_unref(self->used);
  g_hash_table_unref(self->offered);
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

/* The compiler takes it on trust that another file defines a template which it has only seen declared. */
static const char *find_lost_definition(const InclineAssembly *before, const InclineAssembly *after) {
  const char *first = NULL;
  GHashTableIter each;
  g_hash_table_iter_init(&each, before->defined);
  for (gpointer name; g_hash_table_iter_next(&each, &name, NULL);) {
    gboolean is_wanted =
        g_hash_table_contains(after->used, name) || g_hash_table_contains(before->offered, name);
    if (is_wanted && !g_hash_table_contains(after->defined, name))
      first = choose_first(first, name);
  }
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
    first = find_lost_definition(before, after);
  if (!first)
    first = find_effect_not_in(before, after);
  return first ? first : find_effect_not_in(after, before);
}
