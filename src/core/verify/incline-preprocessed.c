#include "incline-preprocessed.h"

#include "incline-compiler-output.h"
#include "incline-files.h"
#include "incline-path.h"

typedef struct {
  guint number;
  gboolean is_macro;
  guint64 hash;
} Line;

/* What one file gave in one compilation. */
typedef struct {
  guint64 hash; /* of all the rest; first, because the store looks texts up by it */
  const char *path;
  guint node;
  gboolean is_read_again; /* as stddef.h is, to give another part each time */
  GArray *lines;          /* Line */
  GArray *includes;       /* Line, with the hash of its spelling: the active ones of a project's file */
  GHashTable *words;      /* a set of the hashes of those in its code, and of the names of its macros */
} Text;

struct InclineTextStore {
  GMutex lock;
  GHashTable *texts;
};

static void text_free(gpointer data) {
  Text *text = data;
  g_array_unref(text->lines);
  g_array_unref(text->includes);
  g_hash_table_unref(text->words);
  g_free(text);
}

InclineTextStore *incline_text_store_new(void) {
  InclineTextStore *self = g_new0(InclineTextStore, 1);
  g_mutex_init(&self->lock);
  self->texts = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, text_free);
  return self;
}

void incline_text_store_free(InclineTextStore *self) {
  g_hash_table_unref(self->texts);
  g_mutex_clear(&self->lock);
  g_free(self);
}

/* Reading. */

static void collect_line(const InclineOutputLine *line, gpointer lines) {
  g_array_append_vals(lines, line, 1);
}

static void add_word(const InclineWord *word, gpointer words) {
  if (word->place == INCLINE_WORD_IN_CODE || word->place == INCLINE_WORD_DEFINED)
    incline_hash_set_add(words, incline_word_hash(word));
}

/* gcc breaks a line around a system header's macro, so pieces with one number are joined again. */
static void add_piece(Text *text, const InclineOutputLine *piece) {
  if (text->lines->len == 0 ||
      g_array_index(text->lines, Line, text->lines->len - 1).number != piece->number) {
    Line line = {.number = piece->number, .is_macro = piece->is_macro};
    g_array_append_val(text->lines, line);
  }
  Line *last = &g_array_index(text->lines, Line, text->lines->len - 1);
  last->hash = incline_hash_add_text(last->hash, piece->text, piece->length);
}

static guint64 hash_spelling(const char *spelling) {
  return incline_hash_add_text(0, spelling, strlen(spelling));
}

static guint64 hash_lines(guint64 hash, const GArray *lines) {
  for (guint i = 0; i < lines->len; i++) {
    const Line *line = &g_array_index(lines, Line, i);
    hash = incline_hash_add_number(hash, line->hash + line->number);
  }
  return hash;
}

/* Takes `text`, and returns the store's own. Finding the words takes longest, so only new texts get them. */
static Text *keep_text(InclineTextStore *store, Text *text, const GPtrArray *pieces) {
  text->hash = incline_hash_add_number(GPOINTER_TO_SIZE(text->path), (guint64)text->is_read_again);
  text->hash = hash_lines(hash_lines(text->hash, text->lines), text->includes);
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&store->lock);
  Text *known = g_hash_table_lookup(store->texts, text);
  if (known) {
    text_free(text);
    return known;
  }
  for (guint i = 0; i < pieces->len; i++) {
    const InclineOutputLine *piece = pieces->pdata[i];
    incline_words_scan(piece->text, piece->length, add_word, text->words);
  }
  g_hash_table_add(store->texts, text);
  return text;
}

/* A text that is being read, which several names of the output may mean. */
typedef struct {
  Text *text;
  GPtrArray *pieces; /* InclineOutputLine */
  guint n_entries;
} Draft;

static Draft *find_or_add_draft(GHashTable *drafts, const char *path, guint node) {
  Draft *draft = g_hash_table_lookup(drafts, path);
  if (!draft) {
    draft = g_new(Draft, 1);
    *draft = (Draft){.text = g_new(Text, 1), .pieces = g_ptr_array_new()};
    *draft->text = (Text){.path = path,
                          .node = node,
                          .lines = g_array_new(FALSE, FALSE, sizeof(Line)),
                          .includes = g_array_new(FALSE, FALSE, sizeof(Line)),
                          .words = g_hash_table_new(NULL, NULL)};
    g_hash_table_insert(drafts, (gpointer)path, draft);
  }
  return draft;
}

static void add_include(Draft *const *draft_of_file, const InclineOutputInclude *include) {
  Text *includer = draft_of_file[include->from]->text;
  if (include->to != INCLINE_NONE)
    draft_of_file[include->to]->n_entries++;
  if (includer->node != INCLINE_NONE && include->directive.spelling) {
    Line line = {.number = include->directive.line, .hash = hash_spelling(include->directive.spelling)};
    g_array_append_val(includer->includes, line);
  }
}

static void keep_drafts(InclinePreprocessed *self, GHashTable *drafts, InclineTextStore *store) {
  GHashTableIter each;
  g_hash_table_iter_init(&each, drafts);
  for (Draft *draft; g_hash_table_iter_next(&each, NULL, (gpointer *)&draft);) {
    draft->text->is_read_again = draft->n_entries > 1;
    Text *text = keep_text(store, draft->text, draft->pieces);
    g_hash_table_insert(self->texts, (gpointer)text->path, text);
    g_ptr_array_unref(draft->pieces);
  }
}

InclinePreprocessed *incline_preprocessed_new(const GByteArray *output, InclineTextStore *store,
                                              InclinePrivateCopy *copy, InclineCheck check) {
  InclinePreprocessed *self = g_new(InclinePreprocessed, 1);
  *self = (InclinePreprocessed){.texts = g_hash_table_new(NULL, NULL), .uncopied = INCLINE_NONE};
  g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(InclineOutputLine));
  g_autoptr(InclineCompilerOutput) parsed =
      incline_compiler_output_parse_lines((const char *)output->data, output->len, collect_line, pieces);
  g_autoptr(GHashTable) drafts = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  g_autofree Draft **draft_of_file = g_new0(Draft *, parsed->files->len + 1);
  for (guint i = 0; i < parsed->files->len; i++) {
    const InclineOutputFile *file = &g_array_index(parsed->files, InclineOutputFile, i);
    InclineOriginal original = incline_private_copy_find_original(copy, check, file->name);
    draft_of_file[i] =
        find_or_add_draft(drafts, original.path ? original.path : g_intern_string(file->name), original.node);
    self->lines += draft_of_file[i] == draft_of_file[0] ? 0 : file->lines;
    if (original.node != INCLINE_NONE && !original.is_copy)
      self->uncopied = original.node;
  }
  for (guint i = 0; i < parsed->includes->len; i++)
    add_include(draft_of_file, &g_array_index(parsed->includes, InclineOutputInclude, i));
  /* A lost macro may leave the code as it is, and still bring a warning of the preprocessor. */
  guint64 macros_hash = 0;
  for (guint i = 0; i < pieces->len; i++) {
    InclineOutputLine *piece = &g_array_index(pieces, InclineOutputLine, i);
    add_piece(draft_of_file[piece->file]->text, piece);
    g_ptr_array_add(draft_of_file[piece->file]->pieces, piece);
    if (piece->is_macro)
      macros_hash += incline_hash_add_text(0, piece->text, piece->length);
    else
      self->hash = incline_hash_add_text(self->hash, piece->text, piece->length);
  }
  self->hash = incline_hash_add_number(self->hash, macros_hash);
  keep_drafts(self, drafts, store);
  return self;
}

void incline_preprocessed_free(InclinePreprocessed *self) {
  g_hash_table_unref(self->texts);
  g_free(self);
}

/* Comparing. */

static int compare_paths(gconstpointer a, gconstpointer b) {
  return strcmp((*(Text *const *)a)->path, (*(Text *const *)b)->path);
}

/* The texts of `self` that `other`, which may be NULL, does not have just so, by path. */
static GPtrArray *list_texts_not_in(const InclinePreprocessed *self, const InclinePreprocessed *other) {
  GPtrArray *texts = g_ptr_array_new();
  GHashTableIter each;
  g_hash_table_iter_init(&each, self->texts);
  for (Text *text; g_hash_table_iter_next(&each, NULL, (gpointer *)&text);)
    if (!other || g_hash_table_lookup(other->texts, text->path) != text)
      g_ptr_array_add(texts, text);
  g_ptr_array_sort(texts, compare_paths);
  return texts;
}

static guint find_first_difference(const GArray *a, const GArray *b) {
  for (guint i = 0; i < MAX(a->len, b->len); i++) {
    const Line *in_a = i < a->len ? &g_array_index(a, Line, i) : NULL;
    const Line *in_b = i < b->len ? &g_array_index(b, Line, i) : NULL;
    if (!in_a || !in_b || in_a->hash != in_b->hash || in_a->number != in_b->number)
      return MIN(in_a ? in_a->number : INCLINE_NONE, in_b ? in_b->number : INCLINE_NONE);
  }
  return INCLINE_NONE;
}

static gboolean is_edited(const Text *text, const Line *include, const GArray *edits) {
  for (guint i = 0; i < edits->len; i++) {
    const InclineEdit *edit = &g_array_index(edits, InclineEdit, i);
    if (edit->file != text->node)
      continue;
    if (incline_edit_adds(edit) ? hash_spelling(edit->spelling) == include->hash
                                : edit->line == include->number)
      return TRUE;
  }
  return FALSE;
}

static guint find_include_not_in(const Text *text, const Text *other, const GArray *edits) {
  g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < other->includes->len; i++)
    incline_hash_set_add(known, g_array_index(other->includes, Line, i).hash);
  for (guint i = 0; i < text->includes->len; i++) {
    const Line *include = &g_array_index(text->includes, Line, i);
    if (!incline_hash_set_has(known, include->hash) && !is_edited(text, include, edits))
      return include->number;
  }
  return INCLINE_NONE;
}

static guint find_change_in_own_file(const Text *old, const Text *new, const GArray *edits) {
  guint line = find_first_difference(old->lines, new->lines);
  guint lost_include = find_include_not_in(old, new, edits),
        new_include = find_include_not_in(new, old, edits);
  return MIN(line, MIN(lost_include, new_include));
}

static GHashTable *gather_lines(const GPtrArray *texts) {
  GHashTable *lines = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < texts->len; i++) {
    const Text *text = texts->pdata[i];
    for (guint j = 0; j < text->lines->len; j++)
      incline_hash_set_add(lines, g_array_index(text->lines, Line, j).hash);
  }
  return lines;
}

static guint find_line_not_in(const Text *text, GHashTable *lines) {
  for (guint i = 0; i < text->lines->len; i++) {
    const Line *line = &g_array_index(text->lines, Line, i);
    if (!line->is_macro && !incline_hash_set_has(lines, line->hash))
      return line->number;
  }
  return INCLINE_NONE;
}

/* Of the system's headers, whichever comes first declares what several share, such as off_t. So a line of
 * theirs has changed only if it stands in none of them on the other side. */
InclineTextPlace incline_preprocessed_find_change(const InclinePreprocessed *before,
                                                  const InclinePreprocessed *after, const GArray *edits) {
  g_autoptr(GPtrArray) old_texts = list_texts_not_in(before, after);
  g_autoptr(GPtrArray) new_texts = list_texts_not_in(after, before);
  g_autoptr(GHashTable) old_lines = gather_lines(old_texts);
  g_autoptr(GHashTable) new_lines = gather_lines(new_texts);
  InclineTextPlace outside = {0};
  for (guint i = 0; i < old_texts->len; i++) {
    const Text *old = old_texts->pdata[i], *new = g_hash_table_lookup(after->texts, old->path);
    guint line = INCLINE_NONE;
    if (new && old->node != INCLINE_NONE)
      line = find_change_in_own_file(old, new, edits);
    else if (new && !old->is_read_again && !new->is_read_again)
      line = MIN(find_line_not_in(old, new_lines), find_line_not_in(new, old_lines));
    if (line != INCLINE_NONE && old->node != INCLINE_NONE)
      return (InclineTextPlace){old->path, old->node, line};
    if (line != INCLINE_NONE && !outside.path)
      outside = (InclineTextPlace){old->path, INCLINE_NONE, line};
  }
  return outside;
}

static gboolean has_same_numbers(const GArray *a, const GArray *b) {
  if (a->len != b->len)
    return FALSE;
  for (guint i = 0; i < a->len; i++)
    if (g_array_index(a, Line, i).number != g_array_index(b, Line, i).number)
      return FALSE;
  return TRUE;
}

gboolean incline_preprocessed_has_same_active_lines(const InclinePreprocessed *a,
                                                    const InclinePreprocessed *b) {
  g_autoptr(GPtrArray) changed = list_texts_not_in(a, b);
  for (guint i = 0; i < changed->len; i++) {
    const Text *text = changed->pdata[i], *other = g_hash_table_lookup(b->texts, text->path);
    gboolean is_alike = other && has_same_numbers(text->lines, other->lines) &&
                        has_same_numbers(text->includes, other->includes);
    if (text->node != INCLINE_NONE && !is_alike)
      return FALSE;
  }
  return TRUE;
}

/* Files that are read no more. */

static GPtrArray *list_lost_texts(const InclinePreprocessed *before, const InclinePreprocessed *after) {
  GPtrArray *lost = list_texts_not_in(before, after);
  for (guint i = lost->len; i > 0; i--)
    if (g_hash_table_contains(after->texts, ((const Text *)lost->pdata[i - 1])->path))
      g_ptr_array_remove_index(lost, i - 1);
  return lost;
}

/* The compiler's own macros, which every compilation has, are no code. */
static gboolean has_outside_code(const InclinePreprocessed *self) {
  GHashTableIter each;
  g_hash_table_iter_init(&each, self->texts);
  for (Text *text; g_hash_table_iter_next(&each, NULL, (gpointer *)&text);)
    for (guint i = 0; text->node == INCLINE_NONE && i < text->lines->len; i++)
      if (!g_array_index(text->lines, Line, i).is_macro)
        return TRUE;
  return FALSE;
}

InclineTextPlace incline_preprocessed_find_lost_setting(const InclinePreprocessed *before,
                                                        const InclinePreprocessed *after,
                                                        const InclineCodebase *codebase) {
  g_autoptr(GPtrArray) lost = list_lost_texts(before, after);
  for (guint i = 0; i < lost->len; i++) {
    const Text *text = lost->pdata[i];
    guint line = text->node == INCLINE_NONE ? 0 : codebase->files[text->node]->line_of_system_setting;
    if (line > 0 && has_outside_code(after))
      return (InclineTextPlace){text->path, text->node, line};
  }
  return (InclineTextPlace){0};
}

/* Words that the compiler did not check. */

typedef struct {
  const InclineCodebase *codebase;
  GPtrArray *lost, *remaining; /* Text */
  const Text *text;            /* that is being searched */
  GHashTable *seen_words;
  InclineWord found;
} WordSearch;

static gboolean any_has_word(const GPtrArray *texts, guint64 word) {
  for (guint i = 0; i < texts->len; i++)
    if (incline_hash_set_has(((const Text *)texts->pdata[i])->words, word))
      return TRUE;
  return FALSE;
}

/* Other standard headers mention "vector" too, but only <vector> defines it. */
static gboolean is_name_of_lost_header(const WordSearch *self, const InclineWord *word) {
  for (guint i = 0; i < self->lost->len; i++)
    if (incline_word_is(word, incline_path_base(((const Text *)self->lost->pdata[i])->path)))
      return TRUE;
  return FALSE;
}

static gboolean may_be_declared_by_lost_file(const WordSearch *self, const InclineWord *word) {
  g_autofree char *name = g_strndup(word->text, word->length);
  for (guint i = 0; i < self->lost->len; i++) {
    guint node = ((const Text *)self->lost->pdata[i])->node;
    if (node != INCLINE_NONE && incline_source_file_may_declare(self->codebase->files[node], name))
      return TRUE;
  }
  return any_has_word(self->lost, incline_word_hash(word));
}

/* As "buf" is in "char *buf;". From there on the name is the file's own, whoever else has one like it. */
static gboolean is_declared_as_variable(const WordSearch *self, const InclineWord *word) {
  g_autofree char *pattern = g_strdup_printf("\\b(bool|char|short|int|long|unsigned|float|double|void|\\w+_t|"
                                             "(struct|union|enum)\\s+\\w+)[\\s*]+%.*s\\s*[;=[,)]",
                                             (int)word->length, word->text);
  return incline_span_matches(
      incline_source_file_get_line(self->codebase->files[self->text->node], word->line), pattern);
}

static void try_word(const InclineWord *word, gpointer data) {
  WordSearch *self = data;
  guint64 hash = incline_word_hash(word);
  gboolean is_checked = incline_hash_set_has(self->text->words, hash);
  if (self->found.text || is_checked || word->place == INCLINE_WORD_DEFINED || word->is_parameter ||
      incline_hash_set_has(self->seen_words, hash) || incline_word_is_keyword(word))
    return;
  incline_hash_set_add(self->seen_words, hash);
  gboolean may_be_lost = is_name_of_lost_header(self, word) ||
                         (!any_has_word(self->remaining, hash) && may_be_declared_by_lost_file(self, word));
  if (may_be_lost && !is_declared_as_variable(self, word))
    self->found = *word;
}

static void search_text(WordSearch *self, const Text *text) {
  g_autoptr(GHashTable) seen_words = g_hash_table_new(NULL, NULL);
  self->text = text;
  self->seen_words = seen_words;
  InclineTextSpan source = self->codebase->files[text->node]->text;
  incline_words_scan(source.text, source.length, try_word, self);
}

InclineTextPlace incline_preprocessed_find_unchecked_word(const InclinePreprocessed *before,
                                                          const InclinePreprocessed *after,
                                                          const InclineCodebase *codebase, InclineCheck check,
                                                          const GArray *edits, char **word) {
  g_autoptr(GPtrArray) lost = list_lost_texts(before, after);
  g_autoptr(GPtrArray) remaining = list_texts_not_in(after, NULL);
  WordSearch search = {.codebase = codebase, .lost = lost, .remaining = remaining};
  for (guint i = 0; lost->len > 0 && i < remaining->len; i++) {
    const Text *text = remaining->pdata[i];
    InclineCheck own = {check.compilation, text->node};
    if (text->node == INCLINE_NONE || incline_codebase_forecast(codebase, own, edits).edits_hash == 0)
      continue;
    search_text(&search, text);
    if (search.found.text) {
      *word = g_strndup(search.found.text, search.found.length);
      return (InclineTextPlace){text->path, text->node, search.found.line};
    }
  }
  return (InclineTextPlace){0};
}

/* Names that a file shares with a header. */

typedef struct {
  const Text *user, *header;
  gboolean is_found;
} SharedWordSearch;

static void look_for_shared_word(const InclineWord *word, gpointer data) {
  SharedWordSearch *self = data;
  guint64 hash = incline_word_hash(word);
  self->is_found |= incline_hash_set_has(self->user->words, hash) &&
                    incline_hash_set_has(self->header->words, hash) && !incline_word_is_keyword(word);
}

gboolean incline_preprocessed_uses_name_of_include(const InclinePreprocessed *self,
                                                   const InclineCodebase *codebase,
                                                   const InclineEdge *include) {
  const InclineSourceFile *file = codebase->files[include->from];
  const char *header_file = codebase->graph->nodes[include->to].file;
  g_autofree char *header = header_file ? incline_file_follow_links(header_file) : NULL;
  SharedWordSearch search = {.user = g_hash_table_lookup(self->texts, g_intern_string(file->path)),
                             .header = g_hash_table_lookup(self->texts, g_intern_string(header))};
  if (search.user && search.header)
    incline_words_scan(file->text.text, file->text.length, look_for_shared_word, &search);
  return search.is_found;
}
