#include "incline-map-loader.h"

#include "incline-files.h"
#include "incline-html-folder.h"
#include "incline-map-meaning.h"
#include "incline-map-reader.h"
#include "incline-page-name.h"
#include "incline-path.h"
#include "incline-source.h"

#include <string.h>

/* Best first. */
static const struct {
  InclineOrigin origin;
  InclineSource *add;
  gboolean needs_companions;
} sources[] = {
    {INCLINE_ORIGIN_POLYGONS, incline_source_polygons, FALSE},
    {INCLINE_ORIGIN_SVG, incline_source_svg, TRUE},
    {INCLINE_ORIGIN_PAGES, incline_source_pages, TRUE},
    {INCLINE_ORIGIN_DOT, incline_source_dot, TRUE},
    {INCLINE_ORIGIN_DEDUCTION, incline_source_deduction, FALSE},
};

static InclineSite *open_site(const char *path, const InclineLoadOptions *options, GError **error) {
  if (options->site)
    return incline_site_ref(options->site);
  if (options->docs_folder && !g_file_test(options->docs_folder, G_FILE_TEST_IS_DIR)) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY, _("No such folder"));
    incline_file_blame(options->docs_folder, error);
    return NULL;
  }
  g_autofree char *folder = options->docs_folder ? incline_html_folder_find(options->docs_folder)
                                                 : incline_html_folder_of_file(path);
  return incline_site_new(folder);
}

static char *find_companion_stem(const char *path, const InclineSite *site,
                                 const InclineLoadOptions *options) {
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);
  const char *name = incline_path_base(absolute);
  g_autofree char *original = options->docs_folder ? incline_page_stem(name, NULL) : NULL;
  g_autofree char *in_docs = original ? incline_site_find(site, original, ".md5") : NULL;
  if (in_docs)
    name = in_docs;
  else if (!options->docs_folder && incline_page_is_in_subfolder(absolute))
    name -= strlen("dX/dYY/");
  const char *extension = strrchr(name, '.');
  return extension ? g_strndup(name, (gsize)(extension - name)) : g_strdup(name);
}

/* Lets the root be matched with its box in other maps, which have a link to it. */
static void identify_root(InclineDraft *draft) {
  if (draft->root == INCLINE_NONE || !incline_kind_is_about_files(draft->kind))
    return;
  InclineNode *root = incline_draft_node(draft, draft->root);
  g_autofree char *stem = NULL;
  incline_map_kind_of_name(draft->file, &stem);
  if (!root->key)
    root->key = incline_draft_keep(draft, stem);
  if (!root->path)
    root->path = root->name;
}

/* Doxygen links every file that it has read, but for the root. */
static void state_types(InclineDraft *draft) {
  for (guint i = 0; i < draft->nodes->len && incline_kind_is_about_files(draft->kind); i++) {
    InclineNode *node = incline_draft_node(draft, i);
    node->type = i == draft->root || node->key ? incline_node_type_of_name(node->name) : INCLINE_NODE_OUTSIDE;
  }
}

static gboolean read_map(InclineDraft *draft, GBytes *bytes, GCancellable *cancellable, GError **error) {
  if (g_bytes_get_size(bytes) > 0)
    return incline_map_read(draft, bytes, cancellable, error);
  draft->gaps |= INCLINE_GAP_EMPTY_FILE;
  /* This is what Doxygen 1.5 writes for a graph without links. */
  if (incline_map_kind_of_name(draft->file, NULL) != INCLINE_KIND_OTHER)
    return TRUE;
  g_set_error_literal(
      error, INCLINE_ERROR, INCLINE_ERROR_NOT_A_MAP,
      _("This file is empty: it holds no image map. Incline opens the include maps that Doxygen "
        "writes (*__incl.map)."));
  return FALSE;
}

InclineGraph *incline_load_bytes(GBytes *bytes, const char *path, const InclineLoadOptions *options,
                                 GCancellable *cancellable, GError **error) {
  static const InclineLoadOptions defaults = {0};
  options = options ? options : &defaults;
  g_autoptr(InclineDraft) draft = incline_draft_new(path);
  if (!read_map(draft, bytes, cancellable, error)) {
    incline_file_blame(path, error);
    return NULL;
  }
  incline_draft_add_input(draft, "", path);
  incline_map_interpret(draft);
  if (options->has_direction && incline_kind_is_about_files(draft->kind)) {
    draft->kind = incline_kind_of_include_map(options->outward);
    draft->direction = INCLINE_DIRECTION_GIVEN;
  }

  g_autoptr(InclineSite) site = open_site(path, options, error);
  if (!site)
    return NULL;
  draft->docs_folder = g_string_chunk_insert(draft->strings, incline_site_get_folder(site));
  g_autofree char *companion_stem = find_companion_stem(path, site, options);
  InclineSourceContext context = {site, companion_stem, options->edges_only, cancellable};
  for (guint i = 0; i < G_N_ELEMENTS(sources); i++) {
    if (!(options->alone && sources[i].needs_companions) && sources[i].add(draft, &context))
      draft->origins |= sources[i].origin;
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return NULL;
  }
  if (options->docs_folder && !(draft->origins & INCLINE_ORIGIN_ANY_COMPANION) && draft->notices->len == 0)
    incline_draft_add_notice(draft, _("The documentation folder has no page for this map."));
  draft->has_project =
      !options->alone && (draft->origins & INCLINE_ORIGIN_PAGES || incline_site_is_from_doxygen(site));
  draft->gaps |=
      (draft->has_all_arrows ? 0 : INCLINE_GAP_UNRECORDED) | (draft->is_damaged ? INCLINE_GAP_DAMAGED : 0);
  identify_root(draft);
  state_types(draft);
  return incline_draft_finish(g_steal_pointer(&draft));
}

InclineGraph *incline_load_map(const char *path, const InclineLoadOptions *options, GCancellable *cancellable,
                               GError **error) {
  g_autoptr(GBytes) bytes = incline_file_read(path, G_MAXSIZE, error);
  if (!bytes) {
    incline_file_blame(path, error);
    return NULL;
  }
  return incline_load_bytes(bytes, path, options, cancellable, error);
}
