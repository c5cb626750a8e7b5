/* All files start in the top folder's box. The folder with the most includes is then taken out into a box of
 * its own, again and again. */
#include "incline-surroundings.h"

/* More boxes would crowd the subsystem out of its own picture. Away from the way down to it, only a folder
 * that has most of the includes is divided, and only into parts that have a NOTABLE_SHARE-th of them. */
enum { MOST_BOXES = 12, NOTABLE_SHARE = 30 };

typedef struct {
  const InclineFolderTree *tree;
  const char *subsystem;
  guint *weights;             /* per folder: the includes of all files in it, less those taken out */
  const guint *whole_weights; /* likewise, before any was taken out */
  guint8 *is_taken;
  guint n_boxes;
} Chooser;

gboolean incline_surroundings_enclose(const InclineFolder *folder, const char *subsystem) {
  return g_str_has_prefix(subsystem, folder->path);
}

static gboolean may_take(const Chooser *self, const InclineFolder *folder, const InclineFolder *from) {
  guint weight = self->weights[folder->index];
  if (self->is_taken[folder->index])
    return FALSE;
  /* That only gives the box a more telling name. */
  if (weight == self->weights[from->index])
    return TRUE;
  guint total = self->whole_weights[0];
  gboolean is_notable_part = 2 * self->whole_weights[from->index] > total && weight >= total / NOTABLE_SHARE;
  return self->n_boxes < MOST_BOXES &&
         (incline_surroundings_enclose(from, self->subsystem) || is_notable_part);
}

/* Returns whether there was one to take. */
static gboolean take_heaviest(Chooser *self) {
  const InclineFolder *best = NULL, *best_from = NULL;
  for (guint i = 0; i < self->tree->folders->len; i++) {
    const InclineFolder *from = self->tree->folders->pdata[i];
    for (guint k = 0; self->is_taken[i] && k < from->subfolders->len; k++) {
      const InclineFolder *folder = incline_folder_skip_wrappers(from->subfolders->pdata[k]);
      if (may_take(self, folder, from) &&
          (!best || self->weights[folder->index] > self->weights[best->index])) {
        best = folder;
        best_from = from;
      }
    }
  }
  if (!best)
    return FALSE;
  self->is_taken[best->index] = TRUE;
  self->weights[best_from->index] -= self->weights[best->index];
  self->n_boxes += self->weights[best_from->index] > 0;
  return TRUE;
}

const InclineFolder **incline_surroundings_find_owners(const InclineFolderTree *tree, const guint *n_includes,
                                                       const char *subsystem) {
  g_return_val_if_fail(tree && n_includes && subsystem, NULL);
  guint n_folders = tree->folders->len;
  g_autofree guint *weights = g_new0(guint, n_folders);
  g_autofree guint8 *is_taken = g_new0(guint8, n_folders);
  for (guint i = 0; i < n_folders; i++) {
    const InclineFolder *folder = tree->folders->pdata[i];
    for (guint k = 0; k < folder->n_files; k++)
      weights[i] += n_includes[folder->files[k]];
  }
  g_autofree guint *whole_weights = g_memdup2(weights, n_folders * sizeof(guint));
  Chooser self = {tree, subsystem, weights, whole_weights, .is_taken = is_taken, .n_boxes = 1};
  is_taken[0] = TRUE;
  for (gboolean has_taken = TRUE; has_taken;)
    has_taken = take_heaviest(&self);
  const InclineFolder **owners = g_new0(const InclineFolder *, n_folders);
  for (guint i = 0; i < n_folders; i++) {
    const InclineFolder *folder = tree->folders->pdata[i];
    owners[i] = is_taken[i] ? folder : owners[folder->parent->index];
  }
  return owners;
}
