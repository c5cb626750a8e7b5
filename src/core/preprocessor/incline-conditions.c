#include "incline-conditions.h"

#include "incline-branch-path.h"

#include <string.h>

/* In bytes. A longer condition is shortened, so that deep nests and long #elif chains take linear space. */
enum { LONGEST_CONDITION = 400 };

/* The lines from one of #if, #elif and #else to the next. */
typedef struct {
  guint parent;
  const char *test;       /* NULL if it holds whenever its parent does */
  const char *tests_path; /* the part of its branch path that its own #if and #elifs make; NULL if too long */
  const char *condition, *branch_path;
  guint branch;
  gboolean is_described;
} Place;

/* An #if that is open. */
typedef struct {
  guint outer;
  const char *failed;      /* says that the earlier tests have failed, or NULL */
  const char *failed_path; /* the same, as a part of a branch path */
  gboolean is_decided;     /* one of them surely held */
} Chain;

struct InclineConditions {
  GArray *places, *chains;
  guint place;
  GStringChunk *strings;
  GString *scratch;
  gboolean has_effects; /* something has been defined, included or declared */
  struct {
    const char *macro; /* NULL while no #ifndef may be a guard */
    guint place;
    gboolean is_first, is_defined, is_closed;
  } guard;
};

static Place *get_place(const InclineConditions *self, guint index) {
  return &g_array_index(self->places, Place, index);
}

InclineConditions *incline_conditions_new(void) {
  InclineConditions *self = g_new0(InclineConditions, 1);
  self->places = g_array_sized_new(FALSE, FALSE, sizeof(Place), 8);
  self->chains = g_array_sized_new(FALSE, FALSE, sizeof(Chain), 4);
  self->strings = g_string_chunk_new(512);
  self->scratch = g_string_sized_new(256);
  g_array_append_val(self->places, ((Place){.branch_path = "", .is_described = TRUE}));
  return self;
}

void incline_conditions_free(InclineConditions *self) {
  g_array_unref(self->places);
  g_array_unref(self->chains);
  g_string_chunk_free(self->strings);
  g_string_free(self->scratch, TRUE);
  g_free(self);
}

static gsize word_length(const char *text) {
  gsize length = 0;
  while (g_ascii_isalnum(text[length]) || text[length] == '_')
    length++;
  return length;
}

static const char *keep_scratch(InclineConditions *self) {
  GString *text = self->scratch;
  if (text->len > LONGEST_CONDITION) {
    gsize length = LONGEST_CONDITION;
    while (length > 0 && (text->str[length] & 0xc0) == 0x80)
      length--;
    g_string_append(g_string_truncate(text, length), "…");
  }
  return g_string_chunk_insert_len(self->strings, text->str, (gssize)text->len);
}

static const char *keep_parts(InclineConditions *self, const char *before, const char *text,
                              const char *after) {
  g_string_append(g_string_append(g_string_assign(self->scratch, before), text), after);
  return keep_scratch(self);
}

/* Whether one of `operators` stands outside all parentheses. */
static gboolean has_loose(const char *test, const char *operators) {
  int depth = 0;
  for (const char *found; (found = strpbrk(test, operators)); test++) {
    for (; test < found; test++)
      depth += (*test == '(') - (*test == ')');
    if (depth <= 0)
      return TRUE;
  }
  return FALSE;
}

static void append_operand(GString *out, const char *test) {
  gboolean is_loose = has_loose(test, "|?");
  g_string_append(g_string_append(g_string_append(out, is_loose ? "(" : ""), test), is_loose ? ")" : "");
}

/* Either may be NULL, which holds always. */
static const char *conjoin(InclineConditions *self, const char *left, const char *right) {
  if (!left || !right)
    return left ? left : right;
  if (strlen(left) > LONGEST_CONDITION)
    return left;
  append_operand(g_string_truncate(self->scratch, 0), left);
  append_operand(g_string_append(self->scratch, " && "), right);
  return keep_scratch(self);
}

static const char *negate(InclineConditions *self, const char *test) {
  if (has_loose(test, "&|?<>=+-*/%^"))
    return keep_parts(self, "!(", test, ")");
  return test[0] == '!' ? test + 1 + strspn(test + 1, " ") : keep_parts(self, "!", test, "");
}

typedef enum { HOLDS_NEVER, HOLDS_ALWAYS, HOLDS_MAYBE } Holds;

static Holds judge_literal(const char *test) {
  const char *word = test + strspn(test, "( ");
  gsize length = word_length(word);
  const char *after = word + length + strspn(word + length, ") ");
  if ((length == 1 && word[0] == '0') || (length == strlen("false") && g_str_has_prefix(word, "false")))
    return !*after || (g_str_has_prefix(after, "&&") && !strpbrk(after, "|?") && word == test) ? HOLDS_NEVER
                                                                                               : HOLDS_MAYBE;
  return length == 1 && word[0] == '1' && !*after ? HOLDS_ALWAYS : HOLDS_MAYBE;
}

/* The test is numbered like the place that it opens, which is about to be added. */
static const char *extend_path(InclineConditions *self, const char *path, gboolean holds) {
  g_autofree char *longer = incline_branch_path_extend(path, self->places->len, holds);
  return longer ? g_string_chunk_insert(self->strings, longer) : NULL;
}

/* `form` is what follows "if" in the directive's word. */
static const char *word_test(InclineConditions *self, const char *form, const char *rest) {
  if (*form)
    return keep_parts(self, form[0] == 'n' ? "!defined(" : "defined(", rest, ")");
  return keep_parts(self, "", *rest ? rest : "?", "");
}

static void enter_branch(InclineConditions *self, const char *form, const char *rest) {
  Chain *chain = &g_array_index(self->chains, Chain, self->chains->len - 1);
  Holds holds = *form ? HOLDS_MAYBE : judge_literal(rest);
  if (chain->outer == INCLINE_NONE || chain->is_decided || holds == HOLDS_NEVER) {
    self->place = INCLINE_NONE;
    return;
  }
  Place place = {.parent = chain->outer, .test = chain->failed, .tests_path = chain->failed_path};
  chain->is_decided = holds == HOLDS_ALWAYS;
  if (holds == HOLDS_MAYBE) {
    const char *test = word_test(self, form, rest);
    place.test = conjoin(self, chain->failed, test);
    chain->failed = conjoin(self, chain->failed, negate(self, test));
    place.tests_path = extend_path(self, chain->failed_path, TRUE);
    chain->failed_path = extend_path(self, chain->failed_path, FALSE);
  }
  self->place = self->places->len;
  g_array_append_val(self->places, place);
}

/* Takes note of an outermost "#ifndef X" or "#if !defined(X)". */
static void suspect_guard(InclineConditions *self) {
  const char *test = get_place(self, self->place)->test;
  if (!test || test[0] != '!')
    return;
  test += strspn(test, "! (");
  if (!g_str_has_prefix(test, "defined"))
    return;
  const char *macro = test + strlen("defined") + strspn(test + strlen("defined"), " (");
  gsize length = word_length(macro);
  if (length == 0 || macro[length + strspn(macro + length, " )")])
    return;
  self->guard.macro = g_string_chunk_insert_len(self->strings, macro, (gssize)length);
  self->guard.place = self->place;
  self->guard.is_first = !self->has_effects;
  self->guard.is_defined = self->guard.is_closed = FALSE;
}

static gboolean is_named_like_guard(const char *macro) {
  static const char *const words[] = {"H", "HH", "HPP", "HXX", "IPP", "INL", "INCLUDED", "GUARD", "HEADER"};
  if (g_str_has_prefix(macro, "HAVE_"))
    return FALSE;
  for (const char *part = macro; *part; part += *part == '_') {
    gsize length = strcspn(part, "_");
    for (guint i = 0; i < G_N_ELEMENTS(words); i++)
      if (length == strlen(words[i]) && g_ascii_strncasecmp(part, words[i], length) == 0)
        return TRUE;
    part += length;
  }
  return FALSE;
}

/* An #ifndef that defines its macro is a guard if the name says so, or else if it encloses the whole text. */
static void take_definition(InclineConditions *self, const char *rest) {
  gsize length = word_length(rest);
  if (!self->guard.macro || self->place != self->guard.place || length != strlen(self->guard.macro) ||
      strncmp(rest, self->guard.macro, length) != 0)
    return;
  self->guard.is_defined = TRUE;
  if (is_named_like_guard(self->guard.macro)) {
    get_place(self, self->place)->test = NULL;
    self->guard.macro = NULL;
  } else if (!self->guard.is_first) {
    self->guard.macro = NULL;
  }
}

void incline_conditions_take_code(InclineConditions *self) {
  self->has_effects = TRUE;
  if (self->guard.is_closed)
    self->guard.macro = NULL;
}

static void close_chain(InclineConditions *self) {
  self->place = g_array_index(self->chains, Chain, self->chains->len - 1).outer;
  g_array_set_size(self->chains, self->chains->len - 1);
  if (self->chains->len > 0)
    return;
  self->guard.is_closed = TRUE;
  if (!self->guard.is_defined)
    self->guard.macro = NULL;
}

void incline_conditions_take(InclineConditions *self, const char *word, const char *rest) {
  if (strcmp(word, "if") == 0 || strcmp(word, "ifdef") == 0 || strcmp(word, "ifndef") == 0) {
    g_array_append_val(self->chains, ((Chain){.outer = self->place, .failed_path = ""}));
    enter_branch(self, word + strlen("if"), rest);
    if (self->chains->len == 1 && self->place != INCLINE_NONE)
      suspect_guard(self);
  } else if (strcmp(word, "elif") == 0 || strcmp(word, "elifdef") == 0 || strcmp(word, "elifndef") == 0) {
    if (self->chains->len > 0)
      enter_branch(self, word + strlen("elif"), rest);
  } else if (strcmp(word, "else") == 0) {
    if (self->chains->len > 0)
      enter_branch(self, "", "1");
  } else if (strcmp(word, "endif") == 0) {
    if (self->chains->len > 0)
      close_chain(self);
  } else if (strcmp(word, "define") == 0) {
    take_definition(self, rest);
    incline_conditions_take_code(self);
  } else if (g_str_has_prefix(word, "include") || strcmp(word, "import") == 0) {
    incline_conditions_take_code(self);
  }
}

gboolean incline_conditions_await_guard(const InclineConditions *self) {
  return self->guard.macro != NULL;
}

guint incline_conditions_get_place(const InclineConditions *self) {
  return self->place;
}

guint incline_conditions_get_depth(const InclineConditions *self) {
  return self->chains->len;
}

guint incline_conditions_count_places(const InclineConditions *self) {
  return self->places->len;
}

static const char *join_paths(InclineConditions *self, const char *outer, const char *inner) {
  g_autofree char *path = incline_branch_path_join(outer, inner);
  return path ? g_string_chunk_insert(self->strings, path) : NULL;
}

const char *incline_conditions_get_branch_path(const InclineConditions *self, guint place) {
  g_return_val_if_fail(place < self->places->len, NULL);
  return get_place(self, place)->branch_path;
}

const char *incline_conditions_describe(InclineConditions *self, guint place, guint *branch) {
  g_return_val_if_fail(place < self->places->len, NULL);
  if (self->guard.macro && self->guard.is_defined)
    get_place(self, self->guard.place)->test = NULL;
  /* A parent comes before its children, so those that are described always form the array's start. */
  guint next = place;
  while (!get_place(self, next)->is_described)
    next--;
  while (++next <= place) {
    Place *it = get_place(self, next);
    const Place *parent = get_place(self, it->parent);
    it->condition = conjoin(self, parent->condition, it->test);
    it->branch = it->test ? next : parent->branch;
    it->branch_path = it->test ? join_paths(self, parent->branch_path, it->tests_path) : parent->branch_path;
    it->is_described = TRUE;
  }
  *branch = get_place(self, place)->branch;
  return get_place(self, place)->condition;
}
