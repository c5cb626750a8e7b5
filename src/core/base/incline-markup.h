/* Streams HTML or XML through libxml2: no tree, no network, no entities of the file's own. */
#pragma once

#include "incline-base.h"

/* Any handler may be NULL. `attributes` alternates names and values. `start` returns FALSE to stop. */
typedef struct {
  gboolean (*start)(gpointer data, const char *element, const char *const *attributes);
  void (*end)(gpointer data, const char *element);
  void (*text)(gpointer data, const char *text, gsize length);
  void (*comment)(gpointer data, const char *text);
} InclineMarkupHandlers;

/* Recovers from any fault, and gives names in lower case. FALSE if the markup is nested too deeply, or a tag
 * is too crowded, to read in good time. */
gboolean incline_markup_scan_html(const char *bytes, gsize length, const InclineMarkupHandlers *handlers,
                                  gpointer data);

/* FALSE also if the XML is not well formed. */
gboolean incline_markup_scan_xml(const char *bytes, gsize length, const InclineMarkupHandlers *handlers,
                                 gpointer data);

/* The value of an attribute, or NULL. */
const char *incline_markup_attribute(const char *const *attributes, const char *name);

/* Whether the attribute is there with exactly this value. */
gboolean incline_markup_attribute_is(const char *const *attributes, const char *name, const char *value);

/* Whether the bytes hold `tag`, such as "</map", in either case and whatever the width of a character. The
 * parser closes what is left open without a word, so only this tells that a file has its end. */
gboolean incline_markup_has_tag(const char *bytes, gsize length, const char *tag);
