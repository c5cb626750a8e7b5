#include "incline-statements.h"

#include "incline-page-name.h"
#include "incline-path.h"
#include "incline-system-headers.h"

enum { STRING_BLOCK = 256 };

typedef struct {
  InclineStatements *out; /* NULL where entries are only read */
  GStringChunk *strings;
  InclineNameLookup *lookup;
  const InclineFileList *list;
  guint file;
} Maker;

/* One directive on its way to a statement and an include. */
typedef struct {
  InclineNameQuestion question;
  InclineLink link; /* only if it leads to no file of the list; borrowed */
  const char *link_key;
  const GArray *repeats; /* as in InclineStatement */
} Entry;

static const char *keep(const Maker *self, const char *text) {
  return g_string_chunk_insert(self->strings, text);
}

static const char *get_bare_name(const Maker *self, const InclineDirective *directive) {
  const char *spelling = directive->spelling;
  gsize length = strlen(spelling);
  gboolean is_enclosed = length >= 2 && (spelling[0] == '"' || spelling[0] == '<');
  return is_enclosed ? g_string_chunk_insert_len(self->strings, spelling + 1, (gssize)length - 2) : spelling;
}

static const char *get_key(const Maker *self, guint file) {
  return file == INCLINE_NONE ? NULL : incline_file_list_get(self->list, file)->key;
}

static const char *get_href(const Maker *self, guint file) {
  const InclineListedFile *listed = file == INCLINE_NONE ? NULL : incline_file_list_get(self->list, file);
  if (!listed)
    return NULL;
  return listed->page ? listed->page : listed->listing;
}

/* Old versions can link the name of a header to the source file of the same stem. */
static gboolean link_fits(const InclineNameQuestion *question, const char *target) {
  const char *base = incline_path_base(question->name), *backslash = strrchr(base, '\\');
  return !target || question->directive->kind == INCLINE_DIRECTIVE_MODULE ||
         g_ascii_strcasecmp(incline_path_base(target), backslash ? backslash + 1 : base) == 0;
}

static Entry read_entry(const Maker *self, const InclineDirective *directive, InclineLink link,
                        gboolean is_listed) {
  Entry entry = {.question = {.includer = self->file,
                              .directive = directive,
                              .name = get_bare_name(self, directive),
                              .linked = INCLINE_NONE,
                              .is_listed = is_listed}};
  if (!link.href)
    return entry;
  g_autofree char *key = incline_page_stem(link.href, NULL);
  guint linked = link.external ? INCLINE_NONE : incline_file_list_find(self->list, key);
  const char *path = incline_name_lookup_get_path(self->lookup, linked);
  g_autofree char *decoded = path ? NULL : incline_page_stem_decode(key);
  if (!link_fits(&entry.question, path ? path : decoded)) {
    entry.question.is_listed = FALSE;
  } else if (path) {
    entry.question.linked = linked;
  } else {
    entry.link = link;
    entry.link_key = keep(self, key);
  }
  return entry;
}

/* Returns the include, which is valid until the next is added. */
static InclineInclude *add_include(const Maker *self, const Entry *entry, InclineAnswer active) {
  const InclineDirective *directive = entry->question.directive;
  InclineInclude include = {.active = active,
                            .spelling = directive->spelling,
                            .line = directive->line,
                            .condition = directive->condition,
                            .branch_path = directive->branch_path};
  InclineCompilerChoice choice = {.file = INCLINE_NONE};
  /* A main page's link to a file whose own pages are elsewhere, or lost, is all that is known of it. */
  if (!entry->link.href || !entry->question.is_listed)
    choice = incline_name_lookup_ask_compiler(self->lookup, &entry->question);
  if (choice.file == INCLINE_NONE && entry->link.href) {
    include.key = entry->link_key;
    include.href = entry->link.href;
    include.external = entry->link.external;
    include.is_guess = !include.external && incline_directive_is_angled(directive) &&
                       incline_is_system_header(entry->question.name);
  } else {
    include.key = get_key(self, choice.file);
    include.href = get_href(self, choice.file);
    include.is_guess = choice.is_guess;
    include.is_unread = choice.is_unread;
  }
  g_autofree char *name =
      choice.file == INCLINE_NONE
          ? incline_include_name_outside(incline_name_lookup_get_path(self->lookup, self->file), directive)
          : NULL;
  include.name = name ? keep(self, name) : entry->question.name;
  g_array_append_val(self->out->includes, include);
  return &g_array_index(self->out->includes, InclineInclude, self->out->includes->len - 1);
}

static void add_statement(const Maker *self, InclineStatement statement, const InclineInclude *meant) {
  gboolean is_same = g_strcmp0(statement.key, meant->key) == 0;
  InclineAnswer agreement = is_same ? INCLINE_YES : INCLINE_NO;
  statement.holds = meant->is_guess ? INCLINE_UNKNOWN : agreement;
  statement.meant_key = is_same ? NULL : meant->key;
  g_array_append_val(self->out->statements, statement);
}

/* `doubt` is that of the #if which it stands under. */
static void add_statements(const Maker *self, const Entry *entry, guint doubt, const InclineInclude *meant) {
  const InclineDirective *directive = entry->question.directive;
  InclineStatement statement = {.spelling = entry->question.name,
                                .doubt = doubt,
                                .directive = incline_directive_for_edge(directive),
                                .repeats = entry->repeats};
  InclineDoxygenChoice choice = incline_name_lookup_ask_doxygen(self->lookup, &entry->question);
  if (entry->link.href && (entry->question.is_listed || choice.n_files == 0)) {
    statement.key = entry->link_key;
    statement.href = entry->link.href;
    statement.external = entry->link.external;
    add_statement(self, statement, meant);
    return;
  }
  self->out->closed &= !choice.has_more;
  for (guint i = 0; i < choice.n_files; i++) {
    InclineStatement candidate = statement;
    candidate.key = get_key(self, choice.files[i]);
    candidate.href = get_href(self, choice.files[i]);
    candidate.doubt = choice.is_sure ? doubt : ++self->out->n_doubts;
    add_statement(self, candidate, meant);
  }
  if (choice.is_sure && choice.n_files > 0)
    return;
  statement.namesake = get_key(self, choice.namesake);
  statement.doubt = choice.is_sure ? doubt : ++self->out->n_doubts;
  add_statement(self, statement, meant);
}

/* Names, whatever their quotes, to their directives (GPtrArray). The first of those is one that stands under
 * no #if, if there is any. */
static GHashTable *index_directives(const Maker *self, const InclineDirectives *directives) {
  GHashTable *by_name =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
  for (guint i = 0; directives && i < directives->length; i++) {
    const InclineDirective *directive = &directives->items[i];
    if (directive->kind == INCLINE_DIRECTIVE_MACRO)
      continue;
    const char *name = get_bare_name(self, directive);
    GPtrArray *known = g_hash_table_lookup(by_name, name);
    if (!known) {
      known = g_ptr_array_new();
      g_hash_table_insert(by_name, (gpointer)name, known);
    }
    const InclineDirective *first = known->len > 0 ? known->pdata[0] : NULL;
    gboolean is_better = first && first->condition && !directive->condition;
    g_ptr_array_insert(known, is_better ? 0 : -1, (gpointer)directive);
  }
  return by_name;
}

/* The directives that are spelled just like the first mean the same file, so what the page says of that
 * holds for them too. Adds them to `taken`, and returns them (InclineEdgeDirective), or NULL. */
static const GArray *take_repeats(const Maker *self, const GPtrArray *namesakes, GHashTable *taken) {
  if (!namesakes || namesakes->len == 1)
    return NULL;
  const InclineDirective *first = namesakes->pdata[0];
  GArray *repeats = g_array_new(FALSE, FALSE, sizeof(InclineEdgeDirective));
  g_ptr_array_add(self->out->repeat_lists, repeats);
  for (guint i = 1; i < namesakes->len; i++) {
    const InclineDirective *other = namesakes->pdata[i];
    if (other->kind != first->kind || strcmp(other->spelling, first->spelling) != 0)
      continue;
    InclineEdgeDirective repeat = incline_directive_for_edge(other);
    g_array_append_val(repeats, repeat);
    g_hash_table_add(taken, (gpointer)other);
  }
  return repeats;
}

static void add_repeated_includes(const Maker *self, InclineInclude include, const GArray *repeats) {
  for (guint i = 0; repeats && i < repeats->len; i++) {
    InclineEdgeDirective repeat = g_array_index(repeats, InclineEdgeDirective, i);
    include.line = repeat.line;
    include.condition = repeat.condition;
    include.branch_path = repeat.branch_path;
    g_array_append_val(self->out->includes, include);
  }
}

static guint count_macros(const InclineDirectives *directives) {
  guint count = 0;
  for (guint i = 0; directives && i < directives->length; i++)
    count += directives->items[i].kind == INCLINE_DIRECTIVE_MACRO;
  return count;
}

/* Takes Doxygen's own list, with lines and conditions from the listing. Adds the names to `taken`. Returns
 * how many of them the listing lacks: with MACRO_EXPANSION, those are what its macros stand for. */
static guint take_page(const Maker *self, const InclinePage *page, const InclineDirectives *written,
                       GHashTable *taken) {
  g_autoptr(GHashTable) by_name = index_directives(self, written);
  gboolean may_lack_some = !written || count_macros(written) > 0;
  guint n_lacking = 0;
  for (guint i = 0; i < page->includes->len; i++) {
    Entry entry = read_entry(self, &g_array_index(page->includes, InclineDirective, i),
                             g_array_index(page->links, InclineLink, i), TRUE);
    const GPtrArray *namesakes = g_hash_table_lookup(by_name, entry.question.name);
    const InclineDirective *directive = namesakes ? namesakes->pdata[0] : NULL;
    entry.repeats = take_repeats(self, namesakes, taken);
    if (directive)
      entry.question.directive = directive;
    n_lacking += !directive;
    /* A page lists only the first of the names that Doxygen takes for one file, such as "util/time.h" and
     * <time.h>. */
    if (!written && incline_name_lookup_is_named_like_system(self->lookup, entry.question.linked))
      self->out->gaps |= INCLINE_GAP_GUESSED;
    g_hash_table_add(taken, (gpointer)entry.question.directive);
    InclineInclude *include = add_include(self, &entry, INCLINE_YES);
    include->is_guess |= !directive && !may_lack_some;
    add_statements(self, &entry, 0, include);
    add_repeated_includes(self, *include, entry.repeats);
  }
  return n_lacking;
}

/* Takes what the page has not told. `taken` is NULL if there is no page. */
static void take_listing(const Maker *self, const InclineListing *listing, GHashTable *taken) {
  for (guint i = 0; i < listing->directives->length; i++) {
    const InclineDirective *directive = &listing->directives->items[i];
    gboolean is_next = directive->kind == INCLINE_DIRECTIVE_INCLUDE_NEXT;
    /* Doxygen's versions differ in whether they follow #include_next and imports. */
    if (!taken && directive->kind != INCLINE_DIRECTIVE_INCLUDE)
      self->out->closed = FALSE;
    self->out->gaps |= is_next ? INCLINE_GAP_UNFOLLOWED : 0;
    if (directive->kind == INCLINE_DIRECTIVE_MACRO || (taken && g_hash_table_contains(taken, directive)))
      continue;
    Entry entry = read_entry(self, directive, listing->links[i], FALSE);
    /* A page lists all that Doxygen took to be active. */
    InclineAnswer under_if = taken ? INCLINE_NO : INCLINE_UNKNOWN;
    InclineAnswer active = directive->condition ? under_if : INCLINE_YES;
    const InclineInclude *include = add_include(self, &entry, active);
    if (!taken && directive->kind == INCLINE_DIRECTIVE_INCLUDE)
      add_statements(self, &entry, directive->branch, include);
  }
}

InclineStatements *incline_statements_new(InclineNameLookup *lookup, const InclineFileList *list, guint file,
                                          const InclinePage *page, const InclineListing *listing) {
  g_return_val_if_fail(lookup && list, NULL);
  g_return_val_if_fail(!listing || listing->directives, NULL);
  const InclineDirectives *written = listing ? listing->directives : NULL;
  InclineStatements *out = g_new(InclineStatements, 1);
  guint n_listed = page ? page->includes->len : 0;
  *out =
      (InclineStatements){.statements = g_array_sized_new(FALSE, FALSE, sizeof(InclineStatement), n_listed),
                          .n_doubts = written && !page ? written->n_branches : 0,
                          .closed = page || listing,
                          .includes = g_array_sized_new(FALSE, FALSE, sizeof(InclineInclude), n_listed),
                          .is_read = page || listing,
                          .gaps = page || listing ? 0 : INCLINE_GAP_UNREAD_FILE,
                          .strings = g_string_chunk_new(STRING_BLOCK),
                          .repeat_lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
  Maker self = {.out = out, .strings = out->strings, .lookup = lookup, .list = list, .file = file};
  g_autoptr(GHashTable) taken = page ? g_hash_table_new(NULL, NULL) : NULL;
  guint n_expanded = page ? take_page(&self, page, written, taken) : 0;
  if (listing)
    take_listing(&self, listing, taken);
  /* A module's implementation imports its interface without saying "import", and no page lists that. */
  if (count_macros(written) > n_expanded || (page && page->is_in_module && !listing))
    out->gaps |= INCLINE_GAP_UNFOLLOWED;
  for (guint i = 0; i < out->includes->len; i++) {
    const InclineInclude *include = &g_array_index(out->includes, InclineInclude, i);
    out->gaps |=
        (include->is_guess ? INCLINE_GAP_GUESSED : 0) | (include->is_unread ? INCLINE_GAP_UNREAD_FILE : 0);
  }
  return out;
}

static gboolean is_among(GHashTable *keys, const char *key) {
  return key && g_hash_table_contains(keys, key);
}

gboolean incline_statements_may_name(InclineNameLookup *lookup, const InclineFileList *list, guint file,
                                     const InclinePage *page, GHashTable *keys) {
  g_autoptr(GStringChunk) strings = g_string_chunk_new(STRING_BLOCK);
  Maker self = {.strings = strings, .lookup = lookup, .list = list, .file = file};
  gboolean may = FALSE;
  for (guint i = 0; i < page->includes->len && !may; i++) {
    Entry entry = read_entry(&self, &g_array_index(page->includes, InclineDirective, i),
                             g_array_index(page->links, InclineLink, i), TRUE);
    InclineDoxygenChoice choice = incline_name_lookup_ask_doxygen(lookup, &entry.question);
    may =
        choice.has_more || is_among(keys, entry.link_key) || is_among(keys, get_key(&self, choice.namesake));
    for (guint k = 0; k < choice.n_files; k++)
      may |= is_among(keys, get_key(&self, choice.files[k]));
  }
  return may;
}

void incline_statements_free(InclineStatements *self) {
  g_array_unref(self->statements);
  g_array_unref(self->includes);
  g_string_chunk_free(self->strings);
  g_ptr_array_unref(self->repeat_lists);
  g_free(self);
}
