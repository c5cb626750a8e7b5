#include "incline-words.h"

typedef enum { AT_LINE_START, AFTER_HASH, IN_OTHER_DIRECTIVE, IN_WORDS } Stage;

typedef struct {
  const char *at, *end;
  guint line;
  Stage stage;
  InclineWordPlace place; /* of the next word, once the stage is IN_WORDS */
  const char *parameters,
      *parameters_end; /* of the macro that this line defines; each NULL until it is reached */
} Scanner;

static gboolean is_at(const Scanner *self, const char *text) {
  return (gsize)(self->end - self->at) >= strlen(text) && memcmp(self->at, text, strlen(text)) == 0;
}

static gboolean is_word_character(char c) {
  return g_ascii_isalnum(c) || c == '_';
}

static void step(Scanner *self) {
  if (self->at < self->end)
    self->line += *self->at++ == '\n';
}

static void skip_block_comment(Scanner *self) {
  self->at += strlen("/*");
  while (self->at < self->end && !is_at(self, "*/"))
    step(self);
  step(self);
  step(self);
}

/* A quote that is never closed ends with its line, as in the text of an #error. */
static void skip_literal(Scanner *self) {
  char quote = *self->at++;
  for (; self->at < self->end && *self->at != quote && *self->at != '\n'; step(self))
    if (*self->at == '\\')
      step(self);
  if (self->at < self->end && *self->at == quote)
    step(self);
}

static void begin_directive(Scanner *self, const InclineWord *word) {
  gboolean defines = incline_word_is(word, "define") || incline_word_is(word, "undef");
  gboolean tests = (word->length >= 2 && memcmp(word->text, "if", 2) == 0) ||
                   (word->length >= 4 && memcmp(word->text, "elif", 4) == 0);
  self->stage = defines || tests ? IN_WORDS : IN_OTHER_DIRECTIVE;
  self->place = defines ? INCLINE_WORD_DEFINED : INCLINE_WORD_IN_CONDITION;
}

static gboolean is_parameter(const Scanner *self, const InclineWord *word) {
  if (!self->parameters)
    return FALSE;
  if (!self->parameters_end)
    return TRUE;
  for (const char *at = self->parameters; at + word->length <= self->parameters_end; at++)
    if (!is_word_character(at[-1]) && memcmp(at, word->text, word->length) == 0 &&
        !is_word_character(at[word->length]))
      return TRUE;
  return FALSE;
}

static void read_word(Scanner *self, InclineWordListener listener, gpointer data) {
  InclineWord word = {.text = self->at, .line = self->line, .place = self->place};
  gboolean is_number = g_ascii_isdigit(*self->at);
  while (self->at < self->end && (is_word_character(*self->at) || (is_number && *self->at == '\'')))
    self->at++;
  word.length = (gsize)(self->at - word.text);
  if (self->stage == AFTER_HASH) {
    begin_directive(self, &word);
  } else if (self->stage != IN_OTHER_DIRECTIVE && !is_number) {
    word.is_parameter = is_parameter(self, &word);
    listener(&word, data);
    if (self->place == INCLINE_WORD_DEFINED && is_at(self, "("))
      self->parameters = self->at + 1;
    if (self->place == INCLINE_WORD_DEFINED)
      self->place = INCLINE_WORD_IN_MACRO;
  }
}

void incline_words_scan(const char *text, gsize length, InclineWordListener listener, gpointer data) {
  Scanner self = {.at = text, .end = text + length, .line = 1};
  while (self.at < self.end) {
    char c = *self.at;
    if (c == '/' && is_at(&self, "/*")) {
      skip_block_comment(&self);
    } else if (c == '/' && is_at(&self, "//")) {
      while (self.at < self.end && *self.at != '\n')
        self.at++;
    } else if (c == '\\' && (is_at(&self, "\\\n") || is_at(&self, "\\\r\n"))) {
      self.at += self.at[1] == '\r' ? 3 : 2;
      self.line++;
    } else if (c == '\n') {
      self = (Scanner){.at = self.at + 1, .end = self.end, .line = self.line + 1};
    } else if (g_ascii_isspace(c)) {
      self.at++;
    } else {
      if (self.stage == AT_LINE_START)
        self.stage = c == '#' || is_at(&self, "%:") ? AFTER_HASH : IN_WORDS;
      if (c == ')' && self.parameters && !self.parameters_end)
        self.parameters_end = self.at;
      if (is_word_character(c))
        read_word(&self, listener, data);
      else if (c == '"' || c == '\'')
        skip_literal(&self);
      else
        self.at++;
    }
  }
}

gboolean incline_word_is_keyword(const InclineWord *word) {
  static const char *const keywords[] = {
      "auto", "break", "case", "char", "const", "continue", "default", "do", "double", "else", "enum",
      "extern", "float", "for", "goto", "if", "inline", "int", "long", "register", "return", "short",
      "signed", "sizeof", "static", "struct", "switch", "typedef", "union", "unsigned", "void", "volatile",
      "while",
      /* Those of the preprocessor and of the common compilers. */
      "defined", "__asm", "__asm__", "__attribute__", "__declspec", "__extension__", "__typeof__"};
  for (guint i = 0; i < G_N_ELEMENTS(keywords); i++)
    if (incline_word_is(word, keywords[i]))
      return TRUE;
  return FALSE;
}

/* The multiplier of the 64-bit FNV hash. */
#define HASH_PRIME G_GUINT64_CONSTANT(0x100000001b3)

guint64 incline_hash_add_text(guint64 hash, const char *text, gsize length) {
  for (gsize i = 0; i < length; i++)
    if ((guchar)text[i] > ' ')
      hash = (hash ^ (guchar)text[i]) * HASH_PRIME;
  return hash;
}

guint64 incline_hash_add_number(guint64 hash, guint64 number) {
  guint64 product = ((hash + 1) * HASH_PRIME ^ number) * HASH_PRIME;
  return product ^ (product >> 32);
}
