#include "incline-markup.h"

#include <libxml/HTMLparser.h>
#include <libxml/parser.h>
#include <string.h>

/* libxml2 takes quadratic time in both the depth of nesting and the number of attributes in a tag. */
enum { MAX_DEPTH = 1000, MAX_WORDS_IN_A_TAG = 20000 };

/* Counts the words in tags, as far as the parser's silence has made that necessary. */
typedef struct {
  const char *next;
  char previous, quote; /* the last byte but for blanks; the quote that is open, if any */
  gboolean in_tag;
  gsize words;
} TagCounter;

typedef struct {
  const InclineMarkupHandlers *handlers;
  gpointer data;
  const char *unread, *end;
  int depth;
  TagCounter counter;
  gsize bytes_since_event;
  gboolean stopped, overloaded;
} Scan;

static void count_byte(TagCounter *counter, char byte) {
  gboolean is_blank = (guchar)byte <= ' ';
  if (!counter->in_tag) {
    counter->in_tag = counter->previous == '<' && !is_blank && byte != '!';
    counter->words = 0;
  } else if (counter->quote) {
    counter->quote = (char)(byte == counter->quote ? 0 : counter->quote);
  } else {
    counter->words += is_blank || byte == '=' || byte == '/';
    counter->quote = (char)(counter->previous == '=' && (byte == '"' || byte == '\'') ? byte : 0);
    counter->in_tag = byte != '>';
  }
  if (!is_blank || !counter->in_tag)
    counter->previous = byte;
}

/* Newer versions of libxml2 are silent through long text too, so silence alone proves nothing. */
static gboolean is_in_crowded_tag(TagCounter *counter, const char *end) {
  for (; counter->next < end; counter->next++)
    if (*counter->next)
      count_byte(counter, *counter->next);
  return counter->words > MAX_WORDS_IN_A_TAG;
}

/* Feeding the parser in pieces saves a copy, and ends the scan without calling into the parser. */
static int on_read(void *context, char *buffer, int size) {
  Scan *scan = context;
  scan->overloaded |=
      scan->bytes_since_event > MAX_WORDS_IN_A_TAG && is_in_crowded_tag(&scan->counter, scan->unread);
  if (scan->stopped || scan->overloaded || scan->unread == scan->end)
    return 0;
  int count = (int)MIN(size, scan->end - scan->unread);
  memcpy(buffer, scan->unread, (gsize)count);
  scan->unread += count;
  scan->bytes_since_event += (gsize)count;
  return count;
}

static gboolean is_listening(Scan *scan) {
  scan->bytes_since_event = 0;
  return !scan->stopped && !scan->overloaded;
}

static void on_start(void *context, const xmlChar *name, const xmlChar **attributes) {
  Scan *scan = context;
  scan->overloaded |= ++scan->depth > MAX_DEPTH;
  if (is_listening(scan) && scan->handlers->start)
    scan->stopped = !scan->handlers->start(scan->data, (const char *)name, (const char *const *)attributes);
}

static void on_end(void *context, const xmlChar *name) {
  Scan *scan = context;
  scan->depth--;
  if (is_listening(scan) && scan->handlers->end)
    scan->handlers->end(scan->data, (const char *)name);
}

static void on_text(void *context, const xmlChar *text, int length) {
  Scan *scan = context;
  if (is_listening(scan) && scan->handlers->text)
    scan->handlers->text(scan->data, (const char *)text, (gsize)length);
}

static void on_script(void *context, const xmlChar *text, int length) {
  is_listening(context);
}

static void on_comment(void *context, const xmlChar *text) {
  Scan *scan = context;
  if (is_listening(scan) && scan->handlers->comment)
    scan->handlers->comment(scan->data, (const char *)text);
}

/* Declaring entities is how a file reaches outside itself or explodes; Graphviz declares none. */
static void on_entity(void *context, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id, xmlChar *content) { // NOLINT(readability-non-const-parameter)
  ((Scan *)context)->overloaded = TRUE;
}

static const xmlSAXHandler sax = {
    .entityDecl = on_entity,
    .startElement = on_start,
    .endElement = on_end,
    .characters = on_text,
    .ignorableWhitespace = on_text,
    .cdataBlock = on_script,
    .comment = on_comment,
};

static xmlParserCtxt *parser_new(gboolean html, Scan *scan) {
#if LIBXML_VERSION >= 21100
  xmlParserCtxt *parser = html ? htmlNewSAXParserCtxt(&sax, scan) : xmlNewSAXParserCtxt(&sax, scan);
#else
  xmlParserCtxt *parser = html ? htmlNewParserCtxt() : xmlNewParserCtxt();
  if (parser) {
    *parser->sax = sax;
    parser->userData = scan;
  }
#endif
  if (!parser)
    g_error("libxml2 is out of memory");
  return parser;
}

static const char *name_encoding(const char *bytes, gsize length) {
  xmlCharEncoding marked = xmlDetectCharEncoding((const xmlChar *)bytes, (int)MIN(length, 4));
  if (marked == XML_CHAR_ENCODING_UTF16LE)
    return "UTF-16LE";
  return marked == XML_CHAR_ENCODING_UTF16BE ? "UTF-16BE" : "UTF-8";
}

static Scan begin_scan(const char *bytes, gsize length, const InclineMarkupHandlers *handlers,
                       gpointer data) {
  const char *end = length ? bytes + length : bytes;
  return (Scan){.handlers = handlers, .data = data, .unread = bytes, .counter.next = bytes, .end = end};
}

gboolean incline_markup_scan_html(const char *bytes, gsize length, const InclineMarkupHandlers *handlers,
                                  gpointer data) {
  Scan scan = begin_scan(bytes, length, handlers, data);
  xmlParserCtxt *parser = parser_new(TRUE, &scan);
  xmlFreeDoc(htmlCtxtReadIO(parser, on_read, NULL, &scan, NULL, name_encoding(bytes, length),
                            HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                                HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC));
  htmlFreeParserCtxt(parser);
  return !scan.overloaded;
}

gboolean incline_markup_scan_xml(const char *bytes, gsize length, const InclineMarkupHandlers *handlers,
                                 gpointer data) {
  Scan scan = begin_scan(bytes, length, handlers, data);
  xmlParserCtxt *parser = parser_new(FALSE, &scan);
  xmlFreeDoc(xmlCtxtReadIO(parser, on_read, NULL, &scan, NULL, NULL,
                           XML_PARSE_NOERROR | XML_PARSE_NOWARNING | XML_PARSE_NONET));
  gboolean well_formed = parser->wellFormed;
  xmlFreeParserCtxt(parser);
  return well_formed && !scan.overloaded;
}

const char *incline_markup_attribute(const char *const *attributes, const char *name) {
  for (; attributes && attributes[0]; attributes += 2)
    if (attributes[0][0] == name[0] && strcmp(attributes[0], name) == 0)
      return attributes[1];
  return NULL;
}

gboolean incline_markup_attribute_is(const char *const *attributes, const char *name, const char *value) {
  return g_strcmp0(incline_markup_attribute(attributes, name), value) == 0;
}

gboolean incline_markup_has_tag(const char *bytes, gsize length, const char *tag) {
  const char *end = bytes + length;
  for (const char *start = end; (start = memrchr(bytes, '<', (gsize)(start - bytes)));) {
    const char *wanted = tag;
    for (const char *at = start; at < end && *wanted && (!*at || g_ascii_tolower(*at) == *wanted); at++)
      wanted += *at != '\0';
    if (!*wanted)
      return TRUE;
  }
  return FALSE;
}
