#include "incline-edit.h"

enum { CONTEXT_LINES = 3 };

GArray *incline_edits_new(const GArray *edits) {
  return edits ? g_array_copy((GArray *)edits) : g_array_new(FALSE, FALSE, sizeof(InclineEdit));
}

gboolean incline_edits_add_include(const GArray *edits, guint file, guint target) {
  for (guint i = 0; i < edits->len; i++) {
    const InclineEdit *edit = &g_array_index(edits, InclineEdit, i);
    if (edit->file == file && edit->target == target)
      return TRUE;
  }
  return FALSE;
}

/* At one line the additions come first, those in angle brackets before the others. */
static int compare_edits(gconstpointer first, gconstpointer second) {
  const InclineEdit *a = first, *b = second;
  if (a->line != b->line)
    return INCLINE_COMPARE(a->line, b->line);
  if (!incline_edit_adds(a) || !incline_edit_adds(b))
    return incline_edit_adds(b) - incline_edit_adds(a);
  return a->spelling[0] != b->spelling[0] ? b->spelling[0] - a->spelling[0]
                                          : strcmp(a->spelling, b->spelling);
}

GArray *incline_edits_of_file(const GArray *edits, guint file) {
  GArray *own = incline_edits_new(NULL);
  for (guint i = 0; i < edits->len; i++) {
    const InclineEdit *edit = &g_array_index(edits, InclineEdit, i);
    if (edit->file == file &&
        !(incline_edit_adds(edit) && incline_edits_add_include(own, file, edit->target)))
      g_array_append_val(own, *edit);
  }
  g_array_sort(own, compare_edits);
  return own;
}

guint64 incline_edit_hash(const InclineEdit *edit) {
  return incline_hash_add_number(incline_hash_add_number(incline_hash_add_number(0, edit->file), edit->line),
                                 edit->target);
}

static void append_span(GString *out, InclineTextSpan span) {
  g_string_append_len(out, span.text, (gssize)span.length);
}

GString *incline_edits_apply(const GArray *edits, const InclineSourceFile *file) {
  GString *text = g_string_sized_new(file->text.length);
  append_span(text, file->byte_order_mark);
  for (guint line = 1, next = 0; line <= file->lines->len; line++) {
    InclineTextSpan span = incline_source_file_get_line(file, line);
    for (; next < edits->len && g_array_index(edits, InclineEdit, next).line == line; next++) {
      const InclineEdit *edit = &g_array_index(edits, InclineEdit, next);
      if (incline_edit_adds(edit))
        g_string_append_printf(text, "#include %s\n#line %u\n", edit->spelling, line);
      else
        span = (InclineTextSpan){"\n", 1};
    }
    append_span(text, span);
  }
  return text;
}

/* A line of a diff. */
typedef struct {
  char sign; /* ' ', '-' or '+' */
  InclineTextSpan text;
  gboolean is_blank;
} Row;

static void add_row(GArray *rows, char sign, const char *text, gboolean is_blank) {
  Row row = {sign, {text, strlen(text)}, is_blank};
  g_array_append_val(rows, row);
}

static void add_include_rows(GArray *rows, const InclineEdit *edit, const char *line_end,
                             GStringChunk *strings) {
  g_autofree char *text = g_strconcat("#include ", edit->spelling, line_end, NULL);
  const Row *last = rows->len > 0 ? &g_array_index(rows, Row, rows->len - 1) : NULL;
  gboolean continues_block = last && last->sign == '+';
  if (continues_block && last->is_blank && edit->has_blank_after)
    g_array_set_size(rows, rows->len - 1);
  if (edit->has_blank_before && !continues_block)
    add_row(rows, '+', line_end, TRUE);
  add_row(rows, '+', g_string_chunk_insert(strings, text), FALSE);
  if (edit->has_blank_after)
    add_row(rows, '+', line_end, TRUE);
}

/* Whether the rows end in deleted ones that follow a blank line or none, so that another blank line is one
 * too many. */
static gboolean ends_in_emptied_block(const GArray *rows) {
  guint kept = rows->len;
  while (kept > 0 && g_array_index(rows, Row, kept - 1).sign == '-')
    kept--;
  gboolean follows_blank = kept == 0 || g_array_index(rows, Row, kept - 1).is_blank;
  return kept < rows->len && follows_blank && !g_array_index(rows, Row, rows->len - 1).is_blank;
}

/* The row of the #if that an #endif after `rows` would close, if only deleted and blank rows lie between
 * them and one is deleted; else INCLINE_NONE. */
static guint find_emptied_if(const GArray *rows) {
  gboolean has_deletion = FALSE;
  for (guint i = rows->len; i > 0; i--) {
    const Row *row = &g_array_index(rows, Row, i - 1);
    if (row->sign == '-')
      has_deletion = TRUE;
    else if (row->sign == '+' || !row->is_blank)
      return has_deletion && incline_line_get_kind(row->text) == INCLINE_LINE_IF ? i - 1 : INCLINE_NONE;
  }
  return INCLINE_NONE;
}

/* An #if goes with the last include in it. The compiler gets the same text either way. */
static void delete_emptied_if(GArray *rows, Row *endif) {
  guint first = find_emptied_if(rows);
  if (first == INCLINE_NONE || incline_line_get_kind(endif->text) != INCLINE_LINE_ENDIF)
    return;
  for (guint i = first; i < rows->len; i++)
    g_array_index(rows, Row, i).sign = '-';
  endif->sign = '-';
}

static GArray *list_rows(const GArray *edits, const InclineSourceFile *file, GStringChunk *strings) {
  GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
  for (guint line = 1, next = 0; line <= file->lines->len; line++) {
    Row row = {' ', incline_source_file_get_line(file, line), incline_source_file_line_is_blank(file, line)};
    for (; next < edits->len && g_array_index(edits, InclineEdit, next).line == line; next++) {
      const InclineEdit *edit = &g_array_index(edits, InclineEdit, next);
      if (incline_edit_adds(edit))
        add_include_rows(rows, edit, incline_source_file_get_line_end(file, line), strings);
      else
        row.sign = '-';
    }
    if (row.is_blank && ends_in_emptied_block(rows))
      row.sign = '-';
    else if (row.sign == ' ' && !row.is_blank)
      delete_emptied_if(rows, &row);
    g_array_append_val(rows, row);
  }
  return rows;
}

static guint find_first_row_without(const GArray *rows, char sign) {
  guint index = 0;
  while (index < rows->len && g_array_index(rows, Row, index).sign == sign)
    index++;
  return index;
}

static void put_mark_before(GArray *rows, guint index, InclineTextSpan mark, GStringChunk *strings) {
  if (index == rows->len)
    return;
  InclineTextSpan *text = &g_array_index(rows, Row, index).text;
  g_autoptr(GString) marked = g_string_new_len(mark.text, (gssize)mark.length);
  append_span(marked, *text);
  *text =
      (InclineTextSpan){g_string_chunk_insert_len(strings, marked->str, (gssize)marked->len), marked->len};
}

/* A byte order mark belongs to the first line, which need not be the same one before and after. */
static void add_byte_order_mark(GArray *rows, InclineTextSpan mark, GStringChunk *strings) {
  if (g_array_index(rows, Row, 0).sign == ' ') {
    put_mark_before(rows, 0, mark, strings);
    return;
  }
  guint first_other = find_first_row_without(rows, g_array_index(rows, Row, 0).sign);
  if (first_other < rows->len && g_array_index(rows, Row, first_other).sign == ' ') {
    Row deleted = g_array_index(rows, Row, first_other);
    deleted.sign = '-';
    g_array_index(rows, Row, first_other).sign = '+';
    g_array_insert_val(rows, first_other, deleted);
  }
  put_mark_before(rows, find_first_row_without(rows, '+'), mark, strings);
  put_mark_before(rows, find_first_row_without(rows, '-'), mark, strings);
}

static guint count_rows_without(const GArray *rows, guint start, guint end, char sign) {
  guint count = 0;
  for (guint i = start; i < end; i++)
    count += g_array_index(rows, Row, i).sign != sign;
  return count;
}

/* An empty range is named by the line before it. */
static void append_range(GString *diff, const GArray *rows, guint start, guint end, char side) {
  char other_side = side == '-' ? '+' : '-';
  guint length = count_rows_without(rows, start, end, other_side);
  g_string_append_printf(diff, " %c%u,%u", side,
                         count_rows_without(rows, 0, start, other_side) + (length > 0), length);
}

static void append_hunk(GString *diff, const GArray *rows, guint start, guint end) {
  g_string_append(diff, "@@");
  append_range(diff, rows, start, end, '-');
  append_range(diff, rows, start, end, '+');
  g_string_append(diff, " @@\n");
  for (guint i = start; i < end; i++) {
    const Row *row = &g_array_index(rows, Row, i);
    append_span(g_string_append_c(diff, row->sign), row->text);
    if (row->text.text[row->text.length - 1] != '\n')
      g_string_append(diff, "\n\\ No newline at end of file\n");
  }
}

/* Both patch and git read a name with C's escapes if it stands in quotes. */
static void append_name(GString *diff, const char *start, const char *folder, const char *path) {
  g_autofree char *escaped = g_strescape(path, NULL);
  const char *quote = strchr(path, ' ') || !g_str_equal(escaped, path) ? "\"" : "";
  g_string_append_printf(diff, "%s %s%s/%s%s\n", start, quote, folder, escaped, quote);
}

void incline_edits_append_diff(GString *diff, const GArray *edits, const InclineSourceFile *file,
                               const char *path) {
  g_autoptr(GStringChunk) strings = g_string_chunk_new(1 << 10);
  g_autoptr(GArray) rows = list_rows(edits, file, strings);
  if (file->byte_order_mark.length > 0)
    add_byte_order_mark(rows, file->byte_order_mark, strings);
  append_name(diff, "---", "a", path);
  append_name(diff, "+++", "b", path);
  guint start = 0, end = 0;
  for (guint i = 0; i < rows->len; i++) {
    if (g_array_index(rows, Row, i).sign == ' ')
      continue;
    guint context_start = i > CONTEXT_LINES ? i - CONTEXT_LINES : 0;
    if (context_start > end) {
      if (end > 0)
        append_hunk(diff, rows, start, end);
      start = context_start;
    }
    end = MIN(i + 1 + CONTEXT_LINES, rows->len);
  }
  append_hunk(diff, rows, start, end);
}
