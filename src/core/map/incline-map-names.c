#include "incline-map-names.h"

#include "incline-page-name.h"
#include "incline-path.h"

#include <stdlib.h>
#include <string.h>

/* Doxygen writes "ref$page", where "ref" is the path of a tag file or nothing. Returns whether any link has
 * that form. */
static gboolean split_links(InclineMap *map) {
  gboolean by_doxygen = FALSE;
  for (guint i = 0; i < incline_map_count(map); i++) {
    InclineNode *node = incline_map_box(map, i);
    const char *dollar = node->href ? strrchr(node->href, '$') : NULL;
    if (dollar) {
      node->external = dollar != node->href;
      node->href = dollar[1] ? dollar + 1 : NULL;
      by_doxygen = TRUE;
    }
  }
  return by_doxygen;
}

/* Pages and SVGs link from where they lie. What does not lead to a page of the same folder came from a tag
 * file. */
static void unresolve_links(InclineMap *map) {
  const char *to_top = incline_page_is_in_subfolder(map->draft->file) ? "../../" : "";
  for (guint i = 0; i < incline_map_count(map); i++) {
    InclineNode *node = incline_map_box(map, i);
    const char *href =
        node->href && g_str_has_prefix(node->href, to_top) ? node->href + strlen(to_top) : node->href;
    if (!href)
      continue;
    gboolean is_local = !strchr(href, '/') || (incline_path_base(href) == href + strlen("dX/dYY/") &&
                                               incline_page_is_in_subfolder(href));
    node->external |= !is_local;
    node->href = is_local || !incline_path_base(href)[0] ? href : incline_path_base(href);
  }
}

static guint number_in_id(const char *id) {
  if (!id || g_ascii_strncasecmp(id, "node", strlen("node")) != 0)
    return 0;
  guint64 number = 0;
  return g_ascii_string_to_unsigned(id + strlen("node"), 10, 1, G_MAXINT, &number, NULL) ? (guint)number : 0;
}

/* Graphviz invents "%3" for a graph without a name, and old Doxygen calls every graph "G". */
static gboolean is_real_name(const char *map_id) {
  return map_id && map_id[0] != '%' && strcmp(map_id, "G") != 0;
}

static gboolean looks_like_file_name(const char *name) {
  return name && incline_path_is_code(name);
}

/* Old versions name the copy of a map in a page after the root's path, with an ending. */
static void strip_id(InclineMap *map) {
  static const char *const endings[] = {"dep_map", "_map", "dep"};
  for (guint i = 0; map->id && i < G_N_ELEMENTS(endings); i++) {
    g_autofree char *path = g_str_has_suffix(map->id, endings[i])
                                ? g_strndup(map->id, strlen(map->id) - strlen(endings[i]))
                                : NULL;
    if (looks_like_file_name(path))
      map->id = incline_draft_keep(map->draft, path);
  }
}

static gboolean content_is_about_files(const InclineMap *map, gboolean by_doxygen) {
  guint links = 0, file_links = 0, short_links = 0;
  for (guint i = 0; i < incline_map_count(map); i++) {
    const char *href = incline_map_box(map, i)->href;
    if (!href)
      continue;
    if (strchr(href, '#'))
      return FALSE;
    g_autofree char *stem = incline_page_stem(href, NULL);
    g_autofree char *name = incline_page_stem_decode(stem);
    links++;
    file_links += looks_like_file_name(name);
    short_links += !name;
  }
  /* No class or function has a slash in its name, but for an operator. */
  gboolean is_path = map->id && strchr(map->id, '/') && !strpbrk(map->id, " <:") && short_links == links &&
                     (by_doxygen || links == 0);
  if (looks_like_file_name(map->id) || is_path || map->is_of_a_file)
    return links == 0 || by_doxygen || file_links + short_links > 0;
  return file_links * 2 > links;
}

/* A source file is included by nothing, and a system header includes nothing that Doxygen knows of. */
static void guess_direction(InclineMap *map) {
  gboolean has_sources = FALSE, has_unlinked = FALSE;
  for (guint i = 0; i < incline_map_count(map); i++) {
    const InclineNode *node = incline_map_box(map, i);
    if (i != map->draft->root) {
      has_sources |= node->name && incline_path_is_source(node->name);
      has_unlinked |= !node->href;
    }
  }
  gboolean root_is_source = map->draft->root_name && incline_path_is_source(map->draft->root_name);
  gboolean for_includes = root_is_source || has_unlinked;
  map->draft->kind = has_sources && !for_includes ? INCLINE_KIND_INCLUDED_BY : INCLINE_KIND_INCLUDES;
  gboolean told = has_sources != for_includes || (root_is_source && has_unlinked);
  map->draft->direction = told ? INCLINE_DIRECTION_LIKELY : INCLINE_DIRECTION_ASSUMED;
}

/* Up to Doxygen 1.8.14, the title of a file without a description is its label. */
static void take_label_from_title(InclineMap *map, InclineNode *node) {
  if (!node->description || map->lists_every_box)
    return;
  g_autoptr(GString) label = g_string_new(node->description);
  g_string_replace(label, "\\l", "", 0);
  if (node->name ? incline_path_has_tail(label->str, incline_path_base(node->name))
                 : !strchr(label->str, ' ') && looks_like_file_name(label->str)) {
    node->name = incline_draft_keep(map->draft, label->str);
    node->description = NULL;
  }
}

static void name_file(InclineMap *map, InclineNode *node) {
  g_autofree char *stem = incline_page_stem(node->href, NULL);
  g_autofree char *name = incline_page_stem_decode(stem);
  node->key = incline_draft_keep(map->draft, stem);
  node->name = incline_draft_keep(map->draft, name);
  take_label_from_title(map, node);
}

/* A link to a member names only the page that it is on, so a function stays unnamed. */
static void name_symbol(InclineMap *map, InclineNode *node) {
  static const char *const prefixes[] = {"class", "struct", "union", "interface", "group__"};
  g_autofree char *stem = incline_page_stem(node->href, NULL);
  for (guint i = 0; i < G_N_ELEMENTS(prefixes) && !strchr(node->href, '#'); i++)
    if (g_str_has_prefix(stem, prefixes[i]) && incline_page_stem_number(stem) == INCLINE_NONE) {
      g_autofree char *whole = incline_page_stem_decode(stem);
      g_autofree char *name = whole ? incline_page_stem_decode(stem + strlen(prefixes[i])) : NULL;
      node->name = incline_draft_keep(map->draft, name);
    }
}

/* Sphinx links to the class by name; elsewhere Graphviz's default title is the label. */
static void name_plain_box(InclineMap *map, InclineNode *node) {
  const char *anchor = node->href ? strchr(node->href, '#') : NULL;
  if (anchor && map->draft->kind == INCLINE_KIND_INHERITANCE)
    node->name = incline_draft_keep(map->draft, anchor + 1);
  else if (node->href)
    node->name = g_steal_pointer(&node->description);
}

static void find_root(InclineMap *map) {
  gboolean any_ids = FALSE;
  for (guint i = 0; i < incline_map_count(map); i++) {
    InclineNode *node = incline_map_box(map, i);
    guint number = number_in_id(node->id);
    any_ids |= number > 0;
    map->lists_every_box |= !node->href;
    if (number == 1 && !node->href && map->draft->root == INCLINE_NONE)
      map->draft->root = i;
    /* "Node000012" counts the files as they were found, not as they were drawn. */
    if (number > 0 && node->id[strlen("node")] != '0')
      node->walk_number = number;
  }
  if (!any_ids && incline_map_count(map) > 0 && !incline_map_box(map, 0)->href)
    map->draft->root = 0;
}

static void name_root(InclineMap *map, const char *root_stem) {
  /* The copy of a map in a page is named after the mangled path. */
  gboolean mangled = map->id && !strchr(map->id, '.') && strstr(map->id, "_8");
  if (is_real_name(map->id) && !mangled) {
    map->draft->root_name = map->id;
    map->id_names_root = TRUE;
  } else if (root_stem && strstr(root_stem, "_8")) {
    g_autofree char *name = incline_page_stem_decode(root_stem);
    map->draft->root_name = incline_draft_keep(map->draft, name);
  }
  if (map->draft->root == INCLINE_NONE)
    return;
  InclineNode *root = incline_map_box(map, map->draft->root);
  root->name = map->draft->root_name;
  if (incline_map_is_about_files(map))
    root->path = map->draft->root_name;
}

/* The map's own name is a hash. Its id is the folder's name or path, but in old versions. */
static void name_folder(InclineMap *map) {
  g_autofree char *stem = incline_page_stem(map->name, NULL);
  const char *name = is_real_name(map->id) ? map->id : NULL;
  for (guint i = 0; i < incline_map_count(map) && !name; i++) {
    const InclineNode *node = incline_map_box(map, i);
    g_autofree char *link = node->href ? incline_page_stem(node->href, NULL) : NULL;
    name = link && link[0] && g_str_has_prefix(stem, link) ? node->name : NULL;
  }
  map->draft->root_name = name;
}

void incline_map_read_names(InclineMap *map) {
  g_autofree char *root_stem = NULL;
  strip_id(map);
  gboolean by_doxygen = split_links(map) || map->has_resolved_links;
  map->draft->kind = incline_map_kind_of_name(map->name, &root_stem);
  map->draft->direction = INCLINE_DIRECTION_KNOWN;
  gboolean lost_suffix = map->draft->kind == INCLINE_KIND_OTHER && content_is_about_files(map, by_doxygen);
  if (lost_suffix)
    map->draft->kind = INCLINE_KIND_INCLUDES;
  if (map->has_resolved_links)
    unresolve_links(map);
  by_doxygen &= map->draft->kind != INCLINE_KIND_FOLDERS;
  gboolean about_files = incline_map_is_about_files(map);

  g_autofree char *base = g_ascii_strdown(incline_path_base(map->name), -1);
  gboolean has_root = about_files || (by_doxygen && !g_str_has_prefix(base, "inherit_"));
  if (has_root) {
    find_root(map);
    name_root(map, root_stem);
  }
  for (guint i = 0; i < incline_map_count(map); i++) {
    InclineNode *node = incline_map_box(map, i);
    if (node->href && about_files)
      name_file(map, node);
    else if (node->href && by_doxygen)
      name_symbol(map, node);
    else if (!about_files && !by_doxygen)
      name_plain_box(map, node);
  }
  if (map->draft->kind == INCLINE_KIND_FOLDERS)
    name_folder(map);
  if (lost_suffix)
    guess_direction(map);
}
