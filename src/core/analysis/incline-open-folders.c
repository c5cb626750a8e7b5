#include "incline-open-folders.h"

/* How the first picture chooses the folders to split. */
enum {
  SPLIT_SHARE = 3,     /* only one with at least a third of all files is split */
  READABLE_BOXES = 32, /* and only if that leaves no more boxes than this */
  ENOUGH_BOXES = 14,   /* with so many, no further one is split */
  MOST_SPLITS = 2,     /* since each adds a frame to the picture */
  TOO_FEW_BOXES = 3,   /* fewer tell nothing, so then the limits on boxes and splits do not hold */
};

static InclineOpenFolders *create(InclineFolderTree *tree) {
  InclineOpenFolders *self = g_new(InclineOpenFolders, 1);
  *self =
      (InclineOpenFolders){tree, incline_folder_skip_wrappers(tree->top), g_new0(guint8, tree->folders->len)};
  return self;
}

/* One without subfolders has only its files to show. */
static void open_folder(InclineOpenFolders *self, const InclineFolder *folder, gboolean shows_files) {
  InclineFolderState state = shows_files || !incline_folder_has_subfolders(folder)
                                 ? INCLINE_FOLDER_SHOWS_FILES
                                 : INCLINE_FOLDER_SPLIT;
  self->states[folder->index] = MAX(self->states[folder->index], state);
}

const InclineFolder *incline_open_folders_find_owner(const InclineOpenFolders *self,
                                                     const InclineFolder *folder) {
  const InclineFolder *owner = folder;
  for (const InclineFolder *above = folder->parent; above; above = above->parent)
    if (self->states[above->index] == INCLINE_FOLDER_CLOSED)
      owner = above;
  return owner;
}

/* The largest folder that the first picture should split next, or NULL. */
static const InclineFolder *choose_folder_to_split(const InclineOpenFolders *self, guint n_boxes) {
  const InclineFolder *best = NULL;
  for (guint i = 0; i < self->tree->folders->len; i++) {
    const InclineFolder *folder = self->tree->folders->pdata[i];
    gboolean is_large = folder->n_files >= self->top->n_files / SPLIT_SHARE;
    gboolean fits =
        n_boxes + incline_folder_count_parts(folder) - 1 <= READABLE_BOXES || n_boxes < TOO_FEW_BOXES;
    if (is_large && fits && incline_folder_has_subfolders(folder) &&
        self->states[i] == INCLINE_FOLDER_CLOSED && incline_open_folders_find_owner(self, folder) == folder &&
        (!best || folder->n_files > best->n_files))
      best = folder;
  }
  return best;
}

static void open_readably(InclineOpenFolders *self) {
  guint n_boxes = incline_folder_count_parts(self->top), n_splits = 0;
  while (n_splits < MOST_SPLITS && n_boxes < ENOUGH_BOXES) {
    const InclineFolder *folder = choose_folder_to_split(self, n_boxes);
    if (!folder)
      return;
    open_folder(self, folder, FALSE);
    n_splits += n_boxes >= TOO_FEW_BOXES;
    n_boxes += incline_folder_count_parts(folder) - 1;
  }
}

static const InclineFolder *find_by_key(const InclineOpenFolders *self, const char *key) {
  return g_str_equal(key, "/") ? self->tree->top : incline_folder_tree_find(self->tree, key);
}

InclineOpenFolders *incline_open_folders_new(InclineFolderTree *tree, const char *const *opened) {
  g_return_val_if_fail(tree, NULL);
  InclineOpenFolders *self = create(tree);
  for (guint i = 0; i < tree->folders->len; i++)
    if (incline_folder_is_wrapper(tree->folders->pdata[i]))
      open_folder(self, tree->folders->pdata[i], FALSE);
  open_folder(self, self->top, FALSE);
  if (!opened)
    open_readably(self);
  for (; opened && *opened; opened++) {
    const InclineFolder *folder = find_by_key(self, *opened);
    if (folder)
      open_folder(self, folder, g_str_has_suffix(*opened, "/"));
  }
  return self;
}

InclineOpenFolders *incline_open_folders_new_at_depth(InclineFolderTree *tree, guint depth) {
  g_return_val_if_fail(tree, NULL);
  InclineOpenFolders *self = create(tree);
  for (guint i = 0; i < tree->folders->len; i++) {
    const InclineFolder *folder = tree->folders->pdata[i];
    if (folder->depth < depth && incline_folder_has_subfolders(folder))
      self->states[i] = INCLINE_FOLDER_SPLIT;
  }
  return self;
}

void incline_open_folders_look_inside(InclineOpenFolders *self) {
  open_folder(self, self->top, incline_folder_count_parts(self->top) < TOO_FEW_BOXES);
}

void incline_open_folders_free(InclineOpenFolders *self) {
  incline_folder_tree_free(self->tree);
  g_free(self->states);
  g_free(self);
}

/* As if `changed`, unless it is NULL, were in another state. */
static GStrv list_opened(const InclineOpenFolders *self, const InclineFolder *changed,
                         InclineFolderState changed_state) {
  g_autoptr(GStrvBuilder) opened = g_strv_builder_new();
  for (guint i = 0; i < self->tree->folders->len; i++) {
    const InclineFolder *folder = self->tree->folders->pdata[i];
    InclineFolderState state = folder == changed ? changed_state : self->states[i];
    /* The top folder and wrappers are split anyway. */
    gboolean is_implied =
        state == INCLINE_FOLDER_SPLIT && (!folder->parent || incline_folder_is_wrapper(folder));
    if (state == INCLINE_FOLDER_CLOSED || is_implied)
      continue;
    g_autofree char *path = incline_folder_copy_bare_path(folder);
    g_autofree char *entry = g_strconcat(path, state == INCLINE_FOLDER_SHOWS_FILES ? "/" : "", NULL);
    g_strv_builder_add(opened, entry);
  }
  return g_strv_builder_end(opened);
}

GStrv incline_open_folders_list(const InclineOpenFolders *self) {
  return list_opened(self, NULL, INCLINE_FOLDER_CLOSED);
}

GStrv incline_open_folders_toggle(const InclineOpenFolders *self, const char *key) {
  g_return_val_if_fail(key, NULL);
  const InclineFolder *folder = find_by_key(self, key);
  if (!folder)
    return NULL;
  InclineFolderState state = self->states[folder->index];
  gboolean shows_files = state == INCLINE_FOLDER_SHOWS_FILES;
  if (g_str_has_suffix(key, "/"))
    return list_opened(self, folder, shows_files ? INCLINE_FOLDER_SPLIT : INCLINE_FOLDER_SHOWS_FILES);
  if (folder->depth > self->top->depth)
    return list_opened(self, folder,
                       state == INCLINE_FOLDER_CLOSED ? INCLINE_FOLDER_SPLIT : INCLINE_FOLDER_CLOSED);
  return shows_files && incline_folder_has_subfolders(folder)
             ? list_opened(self, folder, INCLINE_FOLDER_SPLIT)
             : NULL;
}
