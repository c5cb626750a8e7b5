#include "incline-page-name.h"

#include "incline-path.h"

#include <stdlib.h>
#include <string.h>

/* "_1" to "_9", and "_00" to "_0l". */
static const char one_digit_codes[] = ":/<>*&|.!";
static const char two_digit_codes[] = ", {}?^%()+=$\\@][#\"~';`";
static const char code_digits[] = "0123456789abcdefghijkl";

const char *const incline_page_extensions[] = {".html", ".xhtml", ".htm", ".shtml", ".php", ".asp", NULL};

enum { DIGEST_LENGTH = 32, SHORT_NAME_DIGITS = 5 };

static gboolean strip_listing_suffix(char *stem) {
  if (!g_str_has_suffix(stem, "_source") && !g_str_has_suffix(stem, "-source"))
    return FALSE;
  char *suffix = stem + strlen(stem) - strlen("_source");
  /* In "open__source" the underscore is the second half of an escaped one. */
  gsize underscores = 0;
  while (suffix - underscores > stem && *(suffix - underscores - 1) == '_')
    underscores++;
  if (suffix == stem || (*suffix == '_' && underscores % 2 == 1))
    return FALSE;
  *suffix = '\0';
  return TRUE;
}

char *incline_page_stem(const char *href, gboolean *is_listing) {
  g_autofree char *page = g_strndup(href, strcspn(href, "#"));
  const char *base = incline_path_base(page);
  char *stem = g_strndup(base, strcspn(base, "."));
  gboolean listing = strip_listing_suffix(stem);
  if (is_listing)
    *is_listing = listing;
  return stem;
}

guint incline_page_stem_number(const char *stem) {
  gsize digits = stem[0] == 'a' ? strspn(stem + 1, "0123456789") : 0;
  if (digits < SHORT_NAME_DIGITS || digits > SHORT_NAME_DIGITS + 2 || stem[1 + digits])
    return INCLINE_NONE;
  return (guint)strtoul(stem + 1, NULL, 10);
}

/* Reads one character written as "_xHH" bytes. Returns how much of `text` it took, or 0: "_x86" alone is
 * not UTF-8, and means "X86". */
static gsize decode_bytes(const char *text, GString *name) {
  char bytes[4];
  for (gsize n = 0; n < sizeof bytes; n++) {
    const char *code = text + 4 * n;
    if (code[0] != '_' || code[1] != 'x' || strspn(code + 2, "0123456789ABCDEF") < 2)
      break;
    bytes[n] = (char)(g_ascii_xdigit_value(code[2]) * 16 + g_ascii_xdigit_value(code[3]));
    if (n > 0 && (guchar)bytes[0] >= 0x80 && g_utf8_validate_len(bytes, n + 1, NULL)) {
      g_string_append_len(name, bytes, (gssize)n + 1);
      return 4 * (n + 1);
    }
  }
  return 0;
}

/* Reads the code that starts at an underscore. Returns its length, or 0 if there is no such code. */
static gsize decode_escape(const char *code, GString *name) {
  gsize length = decode_bytes(code, name);
  if (length)
    return length;
  if (code[1] == '0') {
    const char *digit = code[2] ? strchr(code_digits, g_ascii_tolower(code[2])) : NULL;
    if (digit)
      g_string_append_c(name, two_digit_codes[digit - code_digits]);
    return digit ? 3 : 0;
  }
  if (code[1] >= '1' && code[1] <= '9')
    g_string_append_c(name, one_digit_codes[code[1] - '1']);
  else if (code[1] == '_' || g_ascii_islower(code[1]))
    g_string_append_c(name, g_ascii_toupper(code[1]));
  else
    return 0;
  return 2;
}

char *incline_page_stem_decode(const char *stem) {
  /* With ALLOW_UNICODE_NAMES, Doxygen 1.9 drops the byte after each character beyond ASCII. */
  if (!stem[0] || strlen(stem) >= INCLINE_HASHED_STEM_LENGTH ||
      incline_page_stem_number(stem) != INCLINE_NONE || !g_str_is_ascii(stem))
    return NULL;
  g_autoptr(GString) name = g_string_new(NULL);
  for (const char *p = stem; *p;) {
    if (*p != '_') {
      g_string_append_c(name, *p++);
      continue;
    }
    gsize length = decode_escape(p, name);
    if (length == 0)
      return NULL;
    p += length;
  }
  return g_string_free(g_steal_pointer(&name), FALSE);
}

char *incline_page_stem_encode(const char *name, gboolean fold_case) {
  GString *stem = g_string_new(NULL);
  for (const char *p = name; *p; p++) {
    const char *one = strchr(one_digit_codes, *p), *two = strchr(two_digit_codes, *p);
    if (one)
      g_string_append_printf(stem, "_%c", code_digits[one - one_digit_codes + 1]);
    else if (two)
      g_string_append_printf(stem, "_0%c", code_digits[two - two_digit_codes]);
    else if ((guchar)*p >= 0x80)
      g_string_append_printf(stem, "_x%02X", (guchar)*p);
    else if (*p == '_' || (fold_case && g_ascii_isupper(*p)))
      g_string_append_printf(stem, "_%c", g_ascii_tolower(*p));
    else
      g_string_append_c(stem, *p);
  }
  if (stem->len >= INCLINE_HASHED_STEM_LENGTH) {
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, stem->str, -1);
    g_string_append(g_string_truncate(stem, INCLINE_HASHED_STEM_LENGTH - DIGEST_LENGTH), digest);
  }
  return g_string_free(stem, FALSE);
}

char *incline_page_stem_folder(const char *stem, guint level) {
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, stem, -1);
  guint last_byte = (guint)strtoul(digest + DIGEST_LENGTH - 2, NULL, 16);
  return g_strdup_printf("d%c/d%02x/", digest[DIGEST_LENGTH - 3], last_byte & ((1U << level) - 1));
}

gboolean incline_page_is_in_subfolder(const char *path) {
  const char *base = incline_path_base(path);
  gsize length = strlen("dX/dYY/");
  if ((gsize)(base - path) < length)
    return FALSE;
  const char *p = base - length;
  return (p == path || p[-1] == '/') && p[0] == 'd' && g_ascii_isxdigit(p[1]) && p[2] == '/' && p[3] == 'd' &&
         g_ascii_isxdigit(p[4]) && g_ascii_isxdigit(p[5]);
}

char *incline_page_name_in_folder(const char *path) {
  const char *base = incline_path_base(path);
  gsize folders = incline_page_is_in_subfolder(path) ? strlen("dX/dYY/") : 0;
  return g_strndup(base - folders, folders + strcspn(base, "."));
}

InclineKind incline_map_kind_of_name(const char *path, char **root_stem) {
  static const struct {
    const char *pattern;
    InclineKind kind;
  } others[] = {
      {"*_icgraph.*", INCLINE_KIND_CALLED_BY},
      {"*_cgraph.*", INCLINE_KIND_CALLS},
      {"*__inherit__graph*", INCLINE_KIND_INHERITANCE},
      {"inherit_*graph_*", INCLINE_KIND_INHERITANCE},
      {"inheritance-*", INCLINE_KIND_INHERITANCE}, /* Sphinx */
      {"*__coll__graph*", INCLINE_KIND_COLLABORATION},
      {"dir_*_dep.*", INCLINE_KIND_FOLDERS},
      {"group__*", INCLINE_KIND_GROUPS},
  };
  const char *base = incline_path_base(path);
  g_autofree char *name = g_ascii_strdown(base, -1);
  /* What follows may be ".map", or whatever saving it added: " (1).map", ".map.txt". */
  char *suffix = g_strrstr(name, "__incl");
  if (suffix && !g_ascii_isalpha(suffix[strlen("__incl")]) && !strstr(suffix, "_8")) {
    *suffix = '\0';
    gboolean reversed = g_str_has_suffix(name, "__dep");
    if (root_stem)
      *root_stem = g_strndup(base, strlen(name) - (reversed ? strlen("__dep") : 0));
    return reversed ? INCLINE_KIND_INCLUDED_BY : INCLINE_KIND_INCLUDES;
  }
  for (guint i = 0; i < G_N_ELEMENTS(others); i++)
    if (g_pattern_match_simple(others[i].pattern, name))
      return others[i].kind;
  return INCLINE_KIND_OTHER;
}

gboolean incline_name_gets_listing(const char *name) {
  static const char *const extensions[] = {"h", "hh", "hpp", "hxx", "h++", "idl", "ddl", "pidl", "ice", NULL};
  return incline_path_has_extension(name, extensions);
}
