#include "incline-two-versions.h"

#include <string.h>

typedef struct {
  const char *start, *end;
} Line;

static gboolean starts_with(Line line, const char *text) {
  return (gsize)(line.end - line.start) >= strlen(text) && memcmp(line.start, text, strlen(text)) == 0;
}

static Line line_at(const char *start, const char *end) {
  const char *line_feed = memchr(start, '\n', (gsize)(end - start));
  return (Line){start, line_feed ? line_feed + 1 : end};
}

/* Whether it is a line of a map with one of these marks before it. */
static gboolean is_marked(Line line, const char *marks) {
  static const char *const beginnings[] = {"<area", "<map", "</map", "rect ", "poly "};
  if (!*line.start || !strchr(marks, *line.start))
    return FALSE;
  for (line.start++; starts_with(line, " ");)
    line.start++;
  for (guint i = 0; i < G_N_ELEMENTS(beginnings); i++)
    if (starts_with(line, beginnings[i]))
      return TRUE;
  return FALSE;
}

/* A list in a mail or a quoted reply has one kind of mark on every line, and nothing else of a diff. */
static gboolean is_diff(const char *start, const char *end) {
  gboolean has_old = FALSE, has_new = FALSE, has_heading = FALSE;
  for (Line line; start < end; start = line.end) {
    line = line_at(start, end);
    has_old |= is_marked(line, "-<");
    has_new |= is_marked(line, "+>!");
    has_heading |= starts_with(line, "@@ -") || starts_with(line, "*** ");
    if (starts_with(line, "<<<<<<< "))
      return TRUE;
  }
  return has_old + has_new + has_heading >= 2;
}

/* Context diffs and merge conflicts give the older version a section of its own. */
static gboolean is_in_old_section(Line line, gboolean was) {
  if (starts_with(line, "<<<<<<< ") || starts_with(line, "***************"))
    return TRUE;
  return was && !starts_with(line, "=======") && !starts_with(line, "--- ");
}

static gboolean starts_part(Line line) {
  return starts_with(line, "@@ -") || starts_with(line, "***************");
}

GBytes *incline_two_versions_take_newer(GBytes *text, gboolean *has_gaps) {
  gsize length = 0;
  const char *start = g_bytes_get_data(text, &length), *end = length ? start + length : start;
  if (!is_diff(start, end))
    return NULL;
  GString *kept = g_string_new(NULL);
  gboolean is_old = FALSE, has_start = FALSE, has_end = FALSE;
  for (Line line; start < end && !has_end; start = line.end) {
    line = line_at(start, end);
    is_old = is_in_old_section(line, is_old);
    *has_gaps |= has_start && starts_part(line);
    if (is_old || starts_with(line, "-") || is_marked(line, "<") || starts_part(line))
      continue;
    line.start += is_marked(line, "+>!");
    gsize size = (gsize)(line.end - line.start);
    has_start |= memmem(line.start, size, "<map", strlen("<map")) ||
                 memmem(line.start, size, "base referer", strlen("base referer"));
    has_end = memmem(line.start, size, "</map", strlen("</map")) != NULL;
    g_string_append_len(kept, line.start, (gssize)size);
  }
  *has_gaps |= !has_start;
  return g_string_free_to_bytes(kept);
}
