#include "incline-directives.h"

#include "incline-conditions.h"
#include "incline-text.h"

#include <string.h>

enum {
  LONGEST_RAW_DELIMITER = 16, /* as C++ allows */
  LONGEST_WORD = 15,          /* longer than any directive's, so that a shortened word is none of them */
  LONGEST_SPELLING = 4096,    /* no path is longer */
  LONGEST_DIGIT_GROUP = 64,   /* between two separators of a number: all the bits of the widest type */
};

/* Directives stand near the top of a text, so a quick pass over all of it first finds where to stop. */

typedef guint8 Bytes __attribute__((vector_size(16)));
typedef guint64 Halves __attribute__((vector_size(16)));

static inline Bytes load_bytes(const char *at) {
  Bytes bytes;
  memcpy(&bytes, at, sizeof bytes);
  return bytes;
}

/* A compiler passes over NUL too, and refuses the other control characters. */
static inline gboolean is_blank(char c) {
  return (guint8)c <= ' ' && c != '\n';
}

static inline gboolean is_word_character(char c) {
  return g_ascii_isalnum(c) || c == '_' || (c & 0x80);
}

/* Whether "import" or "module" stands here, and may open a declaration. */
static gboolean may_declare(const char *text, const char *at, const char *end) {
  enum { LENGTH = sizeof "import" - 1 };
  if (end - at <= LENGTH || (memcmp(at, "import", LENGTH) != 0 && memcmp(at, "module", LENGTH) != 0) ||
      is_word_character(at[LENGTH]))
    return FALSE;
  while (at > text && is_blank(at[-1]))
    at--;
  /* Before it may stand only the end of a line, of a comment or of "export". */
  return at == text || at[-1] == '\n' || at[-1] == '/' || at[-1] == 't';
}

/* "%:" is another way to write "#". */
static inline gboolean is_digraph(const char *at, const char *end) {
  return at[0] == '%' && end - at > 1 && at[1] == ':';
}

static const char *find_last_rare_form(const char *text, const char *from, const char *to, const char *end,
                                       const char *last) {
  for (const char *at = from; at < to; at++)
    if (is_digraph(at, end) || ((*at == 'i' || *at == 'm') && may_declare(text, at, end)))
      last = at;
  return last;
}

/* Counts the line ends, and finds the last place that may declare or import a module, or has a "%:". */
static guint survey(const char *text, const char *end, const char **last) {
  /* A step looks at a block of bytes, and at the rest of a word that starts in it. */
  enum { REACH = sizeof(Bytes) + sizeof "module " };
  guint n_breaks = 0;
  const char *at = text;
  while (end - at >= REACH) {
    /* Each lane counts in one byte, so they are summed before one can overflow. */
    Bytes breaks = {0};
    for (guint i = 0; i < G_MAXUINT8 && end - at >= REACH; i++, at += sizeof(Bytes)) {
      Bytes first = load_bytes(at), third = load_bytes(at + 2), fourth = load_bytes(at + 3);
      breaks -= (Bytes)(first == '\n');
      Halves found = (Halves)(((first == 'i') & (third == 'p') & (fourth == 'o')) |
                              ((first == 'm') & (third == 'd') & (fourth == 'u')) |
                              ((first == '%') & (load_bytes(at + 1) == ':')));
      if (G_UNLIKELY(found[0] | found[1]))
        *last = find_last_rare_form(text, at, at + sizeof(Bytes), end, *last);
    }
    for (guint i = 0; i < sizeof(Bytes); i++)
      n_breaks += breaks[i];
  }
  *last = find_last_rare_form(text, at, end, end, *last);
  for (; at < end; at++)
    n_breaks += *at == '\n';
  return n_breaks;
}

/* The last "#" from `from` on that may open an #include or an #import, or NULL. */
static const char *find_last_include(const char *from, const char *end) {
  for (const char *hash = end; (hash = memrchr(from, '#', (gsize)(hash - from)));) {
    const char *word = hash + 1;
    while (word < end && is_blank(*word))
      word++;
    if (end - word > 1 && (*word == '/' || *word == '\\' || (*word == 'i' && word[1] != 'f')))
      return hash;
  }
  return NULL;
}

gboolean incline_directives_skim(const char *text, gsize length, guint *n_breaks) {
  g_return_val_if_fail(text && n_breaks, TRUE);
  const char *rare_form = NULL;
  *n_breaks = survey(text, text + length, &rare_form);
  return rare_form || find_last_include(text, text + length);
}

/* A directive whose strings are not in their final place yet. */
typedef struct {
  gsize spelling; /* in `spellings` */
  guint line, place;
  InclineDirectiveKind kind;
} Found;

typedef struct {
  const char *start, *at, *end;
  const char *counted; /* `line` is the line of this place */
  guint line;
  GString *rest; /* of the directive at hand */
  GString *spellings;
  GArray *found;
  InclineConditions *conditions;
  char *module;
  gboolean provides_module;
} Scanner;

/* Skips backslashes that join two lines. */
static inline const char *skip_joints(const char *at, const char *end) {
  while (at < end && *at == '\\') {
    const char *next = at + 1;
    while (next < end && is_blank(*next))
      next++;
    if (next == end || *next != '\n')
      break;
    at = next + 1;
  }
  return at;
}

/* Returns the line end that ends it. */
static const char *skip_line_comment(const char *at, const char *end) {
  for (const char *line_end; (line_end = memchr(at, '\n', (gsize)(end - at))); at = line_end + 1) {
    const char *last = line_end;
    while (last > at && is_blank(last[-1]))
      last--;
    if (last == at || last[-1] != '\\')
      return line_end;
  }
  return end;
}

static const char *skip_block_comment(const char *at, const char *end) {
  while ((at = memchr(at, '*', (gsize)(end - at)))) {
    at = skip_joints(at + 1, end);
    if (at < end && *at == '/')
      return at + 1;
  }
  return end;
}

/* From a slash. Returns `at` if no comment starts there. */
static const char *skip_comment(const char *at, const char *end) {
  const char *next = skip_joints(at + 1, end);
  if (next == end || (*next != '*' && *next != '/'))
    return at;
  return *next == '*' ? skip_block_comment(next + 1, end) : skip_line_comment(next + 1, end);
}

/* Stays within the logical line. */
static inline const char *skip_space(const char *at, const char *end) {
  for (;;) {
    while (at < end && is_blank(*at))
      at++;
    if (at == end || (*at != '/' && *at != '\\'))
      return at;
    const char *next = *at == '/' ? skip_comment(at, end) : skip_joints(at, end);
    if (next == at)
      return at;
    at = next;
  }
}

/* From the opening quote. One that is never closed ends with its line, as in the prose under an "#if 0". */
static const char *skip_literal(const char *at, const char *end) {
  char quote = *at++;
  gboolean is_escaped = FALSE;
  for (at = skip_joints(at, end); at < end && *at != '\n'; at = skip_joints(at + 1, end)) {
    if (*at == quote && !is_escaped)
      return at + 1;
    is_escaped = *at == '\\' && !is_escaped;
  }
  return at;
}

static const char *find_word_start(const char *start, const char *at, gsize most) {
  for (; at > start && most > 0 && is_word_character(at[-1]); most--)
    at--;
  return at;
}

/* From a double quote. NULL unless it opens a raw string. */
static const char *skip_raw_string(const Scanner *self, const char *quote) {
  static const char *const prefixes[] = {"R", "LR", "uR", "UR", "u8R", NULL};
  if (quote == self->start || quote[-1] != 'R')
    return NULL;
  char prefix[5] = {0}, closer[LONGEST_RAW_DELIMITER + 2] = {')'};
  const char *word = find_word_start(self->start, quote, sizeof prefix - 1);
  memcpy(prefix, word, (gsize)(quote - word));
  if (!g_strv_contains(prefixes, prefix))
    return NULL;
  gsize length = 1;
  const char *at = quote + 1;
  for (; at < self->end && *at != '('; at++) {
    if (length > LONGEST_RAW_DELIMITER || is_blank(*at) || strchr(")\\\n", *at))
      return NULL;
    closer[length++] = *at;
  }
  closer[length++] = '"';
  const char *found = memmem(at, (gsize)(self->end - at), closer, length);
  return found ? found + length : self->end;
}

/* As in 1'000 and 0xff'ff, but not in u8'a'. */
static gboolean separates_digits(const Scanner *self, const char *quote) {
  const char *word = find_word_start(self->start, quote, LONGEST_DIGIT_GROUP);
  return word < quote &&
         (g_ascii_isdigit(*word) || (word > self->start && word[-1] == '\'' && g_ascii_isxdigit(*word)));
}

/* From a slash, a backslash or a quote. */
static const char *skip_special(const Scanner *self, const char *at) {
  const char *next = NULL;
  if (*at == '"')
    next = skip_raw_string(self, at);
  if (!next && (*at == '"' || (*at == '\'' && !separates_digits(self, at))))
    next = skip_literal(at, self->end);
  if (!next)
    next = *at == '/' ? skip_comment(at, self->end) : skip_joints(at, self->end);
  return MAX(next, at + 1);
}

static const guint8 ends_plain_text[256] = {['\n'] = 1, ['/'] = 1, ['\\'] = 1, ['"'] = 1, ['\''] = 1};

/* Moves to the end of the logical line. */
static void skip_line(Scanner *self) {
  const char *at = self->at, *end = self->end;
  for (;;) {
    while (at < end && !ends_plain_text[(guint8)*at])
      at++;
    if (at == end || *at == '\n')
      break;
    at = skip_special(self, at);
  }
  self->at = at;
}

static inline gboolean is_plain(char c) {
  return !ends_plain_text[(guint8)c] && !is_blank(c);
}

/* The same, keeping the text in `rest` with its lines joined, and one blank for each run of space. */
static void read_line(Scanner *self) {
  GString *rest = g_string_truncate(self->rest, 0);
  const char *at = self->at, *end = self->end;
  for (at = skip_joints(at, end); at < end && *at != '\n'; at = skip_joints(at, end)) {
    const char *next = skip_space(at, end);
    if (next > at && rest->len > 0 && next < end && *next != '\n')
      g_string_append_c(rest, ' ');
    if (next == at && ends_plain_text[(guint8)*at]) {
      next = skip_special(self, at);
      for (at = skip_joints(at, next); at < next; at = skip_joints(at + 1, next))
        g_string_append_c(rest, *at);
    } else if (next == at) {
      /* Words with one space between them are copied at once. */
      while (next < end && is_plain(*next))
        next += end - next > 2 && next[1] == ' ' && is_plain(next[2]) ? 2 : 1;
      g_string_append_len(rest, at, next - at);
    }
    at = next;
  }
  self->at = at;
}

/* Reads "name" or <name> into `rest`. Comments and escapes mean nothing in them. */
static gboolean read_header_name(Scanner *self) {
  const char *at = self->at;
  if (at == self->end || (*at != '"' && *at != '<'))
    return FALSE;
  char closer = *at == '<' ? '>' : '"';
  g_string_truncate(self->rest, 0);
  for (const char *start = at++; self->rest->len < LONGEST_SPELLING;) {
    while (at < self->end && *at != closer && *at != '\\' && *at != '\n' && *at)
      at++;
    if (at == self->end || *at == '\n' || !*at)
      break;
    const char *next = skip_joints(at, self->end);
    g_string_append_len(self->rest, start, at - start + (next == at));
    if (*at == closer) {
      self->at = at + 1;
      return self->rest->len > 2;
    }
    start = at = MAX(next, at + 1);
  }
  return FALSE;
}

/* Reads an identifier and the space after it. One that is too long to matter is shortened. */
static void read_word(Scanner *self, char word[LONGEST_WORD + 1]) {
  gsize length = 0;
  const char *at = skip_joints(self->at, self->end);
  for (; at < self->end && is_word_character(*at); at = skip_joints(at + 1, self->end))
    if (length < LONGEST_WORD)
      word[length++] = *at;
  word[length] = '\0';
  self->at = skip_space(at, self->end);
}

static void add_found(Scanner *self, const char *where, InclineDirectiveKind kind, const char *spelling) {
  for (const char *at; (at = memchr(self->counted, '\n', (gsize)(where - self->counted)));
       self->counted = at + 1)
    self->line++;
  Found found = {.spelling = self->spellings->len,
                 .line = self->line,
                 .place = incline_conditions_get_place(self->conditions),
                 .kind = kind};
  if (found.place == INCLINE_NONE)
    return;
  g_string_append_len(self->spellings, spelling, (gssize)strlen(spelling) + 1);
  g_array_append_val(self->found, found);
}

static void read_directive(Scanner *self) {
  const char *hash = self->at;
  char word[LONGEST_WORD + 1];
  self->at = skip_space(hash + strlen(*hash == '#' ? "#" : "%:"), self->end);
  read_word(self, word);
  gboolean is_next = strcmp(word, "include_next") == 0;
  gboolean may_be_test = word[0] == 'i' || g_str_has_prefix(word, "el");
  gboolean may_define_guard = strcmp(word, "define") == 0 && incline_conditions_await_guard(self->conditions);
  if (is_next || strcmp(word, "include") == 0 || strcmp(word, "import") == 0) {
    if (read_header_name(self)) {
      add_found(self, hash, is_next ? INCLINE_DIRECTIVE_INCLUDE_NEXT : INCLINE_DIRECTIVE_INCLUDE,
                self->rest->str);
    } else if (self->at < self->end && is_word_character(*self->at)) {
      read_line(self);
      add_found(self, hash, INCLINE_DIRECTIVE_MACRO, self->rest->str);
    }
  } else if (may_be_test || may_define_guard) {
    read_line(self);
  }
  incline_conditions_take(self->conditions, word, self->rest->str);
}

/* Reads the "a.b:c" of "a.b : c;" into `rest`. */
static gboolean read_module_name(Scanner *self) {
  read_line(self);
  char *text = self->rest->str;
  gsize length = 0;
  const char *at = text;
  for (; is_word_character(*at) || *at == '.' || *at == ':' || *at == ' '; at++) {
    if (*at == ' ' && at > text && is_word_character(at[-1]) && is_word_character(at[1]))
      return FALSE;
    if (*at != ' ')
      text[length++] = *at;
  }
  gboolean is_declaration = length > 0 && (*at == ';' || g_str_has_prefix(at, "[["));
  g_string_truncate(self->rest, length);
  return is_declaration && !strstr(text, "::") && !g_ascii_isdigit(text[0]);
}

static void read_import(Scanner *self, const char *where) {
  if (read_header_name(self)) {
    self->at = skip_space(self->at, self->end);
    if (self->at < self->end && (*self->at == ';' || *self->at == '['))
      add_found(self, where, INCLINE_DIRECTIVE_INCLUDE, self->rest->str);
  } else if (read_module_name(self)) {
    if (self->rest->str[0] == ':' && self->module)
      g_string_prepend_len(self->rest, self->module, (gssize)strcspn(self->module, ":"));
    add_found(self, where, INCLINE_DIRECTIVE_MODULE, self->rest->str);
  }
}

/* Reads the start of a line of code, in case it is about modules. */
static void read_declaration(Scanner *self) {
  const char *where = self->at;
  char word[LONGEST_WORD + 1];
  read_word(self, word);
  gboolean is_exported = strcmp(word, "export") == 0;
  if (is_exported)
    read_word(self, word);
  if (strcmp(word, "import") == 0) {
    read_import(self, where);
  } else if (strcmp(word, "module") == 0 && read_module_name(self) && self->rest->str[0] != ':' &&
             !self->module && incline_conditions_get_place(self->conditions) != INCLINE_NONE) {
    self->module = g_strdup(self->rest->str);
    self->provides_module = is_exported || strchr(self->module, ':');
    if (!self->provides_module)
      add_found(self, where, INCLINE_DIRECTIVE_MODULE, self->module);
  }
}

static gboolean is_too_deep(const Scanner *self) {
  return incline_conditions_get_depth(self->conditions) > INCLINE_MAX_CONDITION_DEPTH;
}

/* `last` is where the last directive that matters may start. After it, only a guard's end is waited for. */
static void read_lines(Scanner *self, const char *last) {
  while (self->at <= last || (self->found->len > 0 && incline_conditions_await_guard(self->conditions))) {
    self->at = skip_space(self->at, self->end);
    if (self->at == self->end || is_too_deep(self))
      return;
    char first = *self->at;
    if (first == '#' || is_digraph(self->at, self->end))
      read_directive(self);
    else if (first != '\n')
      incline_conditions_take_code(self->conditions);
    if (first == 'i' || first == 'm' || first == 'e')
      read_declaration(self);
    skip_line(self);
    self->at += self->at < self->end;
  }
}

/* Where the texts of a branch are in `spellings`; 0 for none. */
typedef struct {
  gsize condition, path;
} BranchTexts;

static gsize append_text(Scanner *self, const char *text) {
  if (!text)
    return 0;
  gsize offset = self->spellings->len;
  g_string_append_len(self->spellings, text, (gssize)strlen(text) + 1);
  return offset;
}

/* Turns the place of each directive into its branch, and returns the texts of each branch. */
static BranchTexts *gather_branches(Scanner *self) {
  BranchTexts *texts = g_new0(BranchTexts, incline_conditions_count_places(self->conditions));
  for (guint i = 0; i < self->found->len; i++) {
    Found *found = &g_array_index(self->found, Found, i);
    const char *condition = incline_conditions_describe(self->conditions, found->place, &found->place);
    BranchTexts *own = &texts[found->place];
    if (condition && !own->condition) {
      own->condition = append_text(self, condition);
      own->path = append_text(self, incline_conditions_get_branch_path(self->conditions, found->place));
    }
  }
  return texts;
}

static InclineDirectives *pack(Scanner *self) {
  g_autofree BranchTexts *branches = gather_branches(self);
  gsize module = self->spellings->len, items_size = self->found->len * sizeof(InclineDirective);
  if (self->provides_module)
    g_string_append_len(self->spellings, self->module, (gssize)strlen(self->module) + 1);
  InclineDirectives *all = g_malloc(sizeof(InclineDirectives) + items_size + self->spellings->len);
  const char *strings = memcpy((char *)all->items + items_size, self->spellings->str, self->spellings->len);
  *all = (InclineDirectives){.module = self->provides_module ? strings + module : NULL,
                             .is_ascii = TRUE,
                             .length = self->found->len};
  for (gsize i = 0; i < self->spellings->len; i++)
    all->is_ascii &= (guint8)strings[i] <= SCHAR_MAX;
  for (guint i = 0; i < all->length; i++) {
    const Found *found = &g_array_index(self->found, Found, i);
    BranchTexts texts = branches[found->place];
    all->items[i] = (InclineDirective){.spelling = strings + found->spelling,
                                       .condition = texts.condition ? strings + texts.condition : NULL,
                                       .branch_path = texts.path ? strings + texts.path : NULL,
                                       .line = found->line,
                                       .branch = found->place,
                                       .kind = found->kind};
    all->n_branches = MAX(all->n_branches, found->place);
  }
  return all;
}

static InclineDirectives *scan_plain_text(const char *text, gsize length) {
  const char *end = text + length, *last = text;
  guint n_lines = survey(text, end, &last) + (length > 0 && end[-1] != '\n');
  const char *last_include = find_last_include(last, end);

  g_autoptr(GString) rest = g_string_sized_new(128);
  g_autoptr(GString) spellings = g_string_sized_new(512);
  g_autoptr(GArray) found = g_array_sized_new(FALSE, FALSE, sizeof(Found), 16);
  g_autoptr(InclineConditions) conditions = incline_conditions_new();
  Scanner scanner = {.start = text,
                     .at = text,
                     .end = end,
                     .counted = text,
                     .line = 1,
                     .rest = rest,
                     .spellings = spellings,
                     .found = found,
                     .conditions = conditions};
  read_lines(&scanner, last_include ? last_include : last);
  InclineDirectives *all = is_too_deep(&scanner) ? g_new0(InclineDirectives, 1) : pack(&scanner);
  all->is_too_deep = is_too_deep(&scanner);
  all->n_lines = n_lines;
  g_free(scanner.module);
  return all;
}

InclineDirectives *incline_directives_scan(const char *text, gsize length) {
  g_return_val_if_fail(text || length == 0, NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, length);
  g_autoptr(GBytes) decoded = incline_text_decode(bytes);
  text = g_bytes_get_data(decoded, &length);
  g_autofree char *with_line_feeds = NULL;
  if (length > 0 && !memchr(text, '\n', length) && memchr(text, '\r', length)) {
    with_line_feeds = g_malloc(length);
    for (gsize i = 0; i < length; i++)
      with_line_feeds[i] = (char)(text[i] == '\r' ? '\n' : text[i]);
    text = with_line_feeds;
  }
  return scan_plain_text(length > 0 ? text : "", length);
}

const char *incline_source_skip_line(const char *at, const char *end) {
  Scanner scanner = {.start = at, .at = at, .end = end};
  skip_line(&scanner);
  return scanner.at;
}
