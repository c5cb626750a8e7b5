#include "incline-matrix-scene.h"

#include "incline-arrows.h"

/* Map pixels: the strip that holds triangles or brackets, and the margin beyond a matrix that scrolls. */
static const double gutter = 15, margin = INCLINE_MATRIX_MARGIN;

/* Doxygen's map of folders, or a comparison of two such maps, has the same kind but nodes of no type. */
gboolean incline_matrix_suits(const InclineGraph *graph) {
  gboolean is_of_project = graph->n_nodes == 0;
  for (guint node = 0; node < graph->n_nodes && !is_of_project; node++)
    is_of_project = graph->nodes[node].type != INCLINE_NODE_OTHER;
  return graph->kind == INCLINE_KIND_FOLDERS && is_of_project;
}

InclineLayout incline_matrix_choose_layout(const InclineFolders *folders) {
  gboolean arrows_suffice =
      folders->graph->n_edges <= incline_arrows_count_room_between_folders(folders->graph);
  return arrows_suffice && !folders->comparison ? INCLINE_LAYOUT_OVERVIEW : INCLINE_LAYOUT_MATRIX;
}

static GStrv list_keys_around(const InclineFolders *folders, gboolean *has_any) {
  GStrv keys = g_new0(char *, folders->graph->n_nodes + 1);
  for (guint node = 0; node < folders->graph->n_nodes; node++) {
    char *key = incline_folders_get_key_around(folders, node);
    *has_any |= key != NULL;
    keys[node] = key ? key : g_strdup("");
  }
  return keys;
}

static void add_groups(InclineScene *scene, char **keys_around) {
  const InclineMatrix *matrix = scene->matrix;
  g_autoptr(GArray) groups = g_array_new(FALSE, FALSE, sizeof(InclineGroup));
  g_autoptr(GHashTable) begun = g_hash_table_new(g_str_hash, g_str_equal);
  guint last_bracket = INCLINE_NONE;
  for (guint node = 0; keys_around[node]; node++) {
    InclineRect row = scene->boxes[node];
    if (keys_around[node][0] && node > 0 && g_str_equal(keys_around[node], keys_around[node - 1])) {
      g_array_index(groups, InclineGroup, last_bracket).box.y1 = row.y1;
    } else if (keys_around[node][0]) {
      InclineGroup bracket = {{matrix->whole.x0, row.y0, matrix->whole.x0 + gutter, row.y1},
                              g_strdup(keys_around[node]),
                              .member = node,
                              .is_open = TRUE};
      matrix->rows[node].begins_folder = g_hash_table_add(begun, keys_around[node]);
      last_bracket = groups->len;
      g_array_append_val(groups, bracket);
    }
    InclineGroup opener = {{row.x0 - gutter, row.y0, row.x0, row.y1},
                           incline_folders_get_key(matrix->folders, node),
                           .member = node};
    if (opener.key) {
      matrix->rows[node].opener = groups->len;
      g_array_append_val(groups, opener);
    }
  }
  scene->n_groups = groups->len;
  scene->groups = g_array_steal(groups, NULL);
}

InclineScene *incline_matrix_lay_out(InclineAnalysis *analysis, const InclineLayoutSpec *spec) {
  const InclineFolders *folders = analysis->folders;
  /* A map of folders that has no boxes cannot be told from an empty project by its graph. */
  if (!folders)
    return incline_lay_out(analysis,
                           &(InclineLayoutSpec){INCLINE_LAYOUT_OVERVIEW, spec->width, spec->height});
  gboolean has_brackets = FALSE;
  g_auto(GStrv) keys_around = list_keys_around(folders, &has_brackets);
  InclineMatrix *matrix =
      incline_matrix_new(folders, (InclinePoint){spec->width, spec->height}, (has_brackets ? 2 : 1) * gutter);
  InclineScene *scene = incline_scene_begin(analysis, INCLINE_LAYOUT_MATRIX);
  scene->matrix = matrix;
  scene->bounds = (InclineRect){0, 0, MAX(spec->width, matrix->whole.x1 + margin),
                                MAX(spec->height, matrix->whole.y1 + margin)};
  scene->names = g_new0(char *, matrix->n_rows + 1);
  for (guint node = 0; node < matrix->n_rows; node++) {
    double y = matrix->cells.y0 + node * matrix->row_height;
    scene->boxes[node] = (InclineRect){matrix->names_x, y, matrix->cells.x0, y + matrix->row_height};
    scene->names[node] = g_strdup(matrix->rows[node].heading.text);
  }
  add_groups(scene, keys_around);
  incline_scene_finish(scene);
  scene->content = matrix->whole;
  return scene;
}
