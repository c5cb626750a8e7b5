#include "incline-format.h"

#include "incline-path.h"

#include <string.h>

/* Pictures, documents, graphs, data and archives. */
static const char *const other_endings[] = {
    "apng", "avif", "bmp",   "emf",  "eps",   "exr",  "gif",    "heic", "heif", "ico",     "j2k",  "jfif",
    "jp2",  "jpe",  "jpeg",  "jpg",  "jxl",   "pam",  "pbm",    "pcx",  "pgm",  "pnm",     "ppm",  "psd",
    "qoi",  "svgz", "tga",   "tif",  "tiff",  "webp", "wmf",    "xbm",  "xcf",  "xpm",     "ai",   "doc",
    "docx", "fig",  "htm",   "html", "md",    "odg",  "odp",    "odt",  "ppt",  "pptx",    "ps",   "rtf",
    "tex",  "txt",  "xhtml", "xps",  "cmapx", "dot",  "drawio", "gexf", "gml",  "graphml", "gv",   "imap",
    "map",  "mmd",  "puml",  "css",  "csv",   "js",   "json",   "tsv",  "xlsx", "xml",     "yaml", "yml",
    "bz2",  "gz",   "tar",   "xz",   "zip",   "zst",  "mp4",    "webm", NULL};

const char *incline_format_get_ending(InclineFormat format) {
  static const char *const endings[] = {".png", ".svg", ".pdf"};
  g_return_val_if_fail(format < G_N_ELEMENTS(endings), NULL);
  return endings[format];
}

gboolean incline_format_parse(const char *name, InclineFormat *format) {
  g_return_val_if_fail(name != NULL && format != NULL, FALSE);
  for (InclineFormat known = INCLINE_FORMAT_PNG; known <= INCLINE_FORMAT_PDF; known++)
    if (g_ascii_strcasecmp(name, incline_format_get_ending(known) + 1) == 0) {
      *format = known;
      return TRUE;
    }
  return FALSE;
}

static const char *find_ending(const char *path) {
  const char *dot = strrchr(incline_path_base(path), '.');
  return dot ? dot + 1 : "";
}

InclineFormat incline_format_of_path(const char *path, InclineFormat otherwise) {
  g_return_val_if_fail(path != NULL, otherwise);
  incline_format_parse(find_ending(path), &otherwise);
  return otherwise;
}

gboolean incline_format_check_path(InclineFormat format, const char *path, GError **error) {
  g_return_val_if_fail(path != NULL, FALSE);
  g_autofree char *ending = g_ascii_strdown(find_ending(path), -1);
  if (incline_format_of_path(path, format) != format)
    g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_WRONG_FORMAT,
                _("The name promises another format than %s"), incline_format_get_ending(format));
  else if (g_strv_contains(other_endings, ending) || incline_path_is_code(path))
    g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_WRONG_FORMAT,
                _("A picture cannot be saved as .%s; end the name with .png, .svg or .pdf"), ending);
  else
    return TRUE;
  return FALSE;
}
