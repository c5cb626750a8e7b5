#include "incline-path-groups.h"

#include "incline-files.h"

#include <string.h>

/* A folder that has a file of some name. */
typedef struct {
  const char *folder;
  guint file;
} Hit;

/* The folders of one or more groups, whatever their order. Most names are in one folder or in none, so
 * what was found for one order serves all. */
typedef struct InclineFolderSet {
  guint n_groups, n_finished;
  guint first_number;     /* of its groups */
  gboolean order_matters; /* so far */
  GHashTable *hits;       /* spelling → GArray of Hit, in the order of the group that asked first */
} FolderSet;

struct InclinePathGroups {
  const InclineTree *tree;
  GStringChunk *strings; /* equal folders are the same pointer */
  GHashTable *spelled; /* a folder as it was named → as the resolver spells it, or NULL if it is missing */
  GHashTable *sets;    /* the sorted folders (GBytes) → FolderSet */
  GPtrArray *given, *groups;
};

static void group_free(gpointer data) {
  InclinePathGroup *group = data;
  g_ptr_array_unref(group->folders);
  g_ptr_array_unref(group->frameworks);
  g_array_unref(group->commands);
  g_free(group);
}

static void folder_set_free(gpointer set) {
  g_hash_table_unref(((FolderSet *)set)->hits);
  g_free(set);
}

/* Adds it unless it is missing. The database, too, has one pointer for equal strings. */
static void add_folder(InclinePathGroups *self, GPtrArray *folders, const char *folder) {
  gpointer spelled = NULL;
  if (!g_hash_table_lookup_extended(self->spelled, folder, NULL, &spelled)) {
    g_autofree char *real = incline_file_follow_links(folder);
    spelled =
        real ? g_string_chunk_insert_const(self->strings, incline_tree_shorten(self->tree, real)) : NULL;
    g_hash_table_insert(self->spelled, (gpointer)folder, spelled);
  }
  if (spelled)
    g_ptr_array_add(folders, spelled);
}

static InclinePathGroup *group_new(InclinePathGroups *self, const InclineCompileCommand *command) {
  InclinePathGroup *group = g_new(InclinePathGroup, 1);
  *group = (InclinePathGroup){.path.is_whole = TRUE,
                              .commands = g_array_new(FALSE, FALSE, sizeof(guint)),
                              .has_unknown_folders = command->has_unknown_folders,
                              .skips_own_folder = command->skips_own_folder,
                              .folders = g_ptr_array_sized_new(command->folders->len + 1),
                              .frameworks = g_ptr_array_new()};
  for (guint i = 0; i < command->folders->len; i++) {
    add_folder(self, group->folders, command->folders->pdata[i]);
    if (i < command->first_angled)
      group->path.first_angled = group->folders->len;
  }
  g_ptr_array_extend(group->folders, self->given, NULL, NULL);
  for (guint i = 0; i < command->frameworks->len; i++)
    add_folder(self, group->frameworks, command->frameworks->pdata[i]);
  group->path.folders = (const char *const *)group->folders->pdata;
  group->path.length = group->folders->len;
  return group;
}

/* Equal for groups that find the same files. */
static GBytes *identify(const InclinePathGroup *group) {
  const guint settings[] = {group->path.first_angled, group->path.length, (guint)group->has_unknown_folders,
                            (guint)group->skips_own_folder};
  GByteArray *key = g_byte_array_append(g_byte_array_new(), (const guint8 *)settings, sizeof settings);
  const GPtrArray *lists[] = {group->folders, group->frameworks};
  for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
    if (lists[i]->len > 0)
      g_byte_array_append(key, (const guint8 *)lists[i]->pdata, lists[i]->len * (guint)sizeof(gpointer));
  return g_byte_array_free_to_bytes(key);
}

static int compare_pointers(gconstpointer a, gconstpointer b) {
  return INCLINE_COMPARE(GPOINTER_TO_SIZE(*(const gpointer *)a), GPOINTER_TO_SIZE(*(const gpointer *)b));
}

static FolderSet *join_set(InclinePathGroups *self, const InclinePathGroup *group) {
  g_autoptr(GPtrArray) sorted = g_ptr_array_copy(group->folders, NULL, NULL);
  g_ptr_array_sort(sorted, compare_pointers);
  g_autoptr(GBytes) key = g_bytes_new(sorted->pdata, sorted->len * sizeof(gpointer));
  FolderSet *set = g_hash_table_lookup(self->sets, key);
  if (!set) {
    set = g_new0(FolderSet, 1);
    set->first_number = group->number;
    set->hits = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    g_hash_table_insert(self->sets, g_steal_pointer(&key), set);
  }
  set->n_groups++;
  set->order_matters |= group->path.first_angled > 0 || group->frameworks->len > 0 ||
                        group->has_unknown_folders || group->skips_own_folder;
  return set;
}

static void group_commands(InclinePathGroups *self, const GPtrArray *commands) {
  g_autoptr(GHashTable) by_key =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  for (guint i = 0; i < commands->len; i++) {
    InclinePathGroup *group = group_new(self, commands->pdata[i]);
    g_autoptr(GBytes) key = identify(group);
    InclinePathGroup *known = g_hash_table_lookup(by_key, key);
    if (known) {
      group_free(group);
      group = known;
    } else {
      group->number = self->groups->len + 1;
      group->set = join_set(self, group);
      g_hash_table_insert(by_key, g_steal_pointer(&key), group);
      g_ptr_array_add(self->groups, group);
    }
    g_array_append_val(group->commands, i);
  }
}

InclinePathGroups *incline_path_groups_new(const InclineTree *tree, const InclineCompileDatabase *database,
                                           const GPtrArray *given) {
  g_return_val_if_fail(tree && given, NULL);
  InclinePathGroups *self = g_new(InclinePathGroups, 1);
  *self = (InclinePathGroups){.tree = tree,
                              .strings = g_string_chunk_new(1 << 12),
                              .spelled = g_hash_table_new(NULL, NULL),
                              .sets = g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                                            (GDestroyNotify)g_bytes_unref, folder_set_free),
                              .given = g_ptr_array_new(),
                              .groups = g_ptr_array_new_with_free_func(group_free)};
  for (guint i = 0; i < given->len; i++)
    add_folder(self, self->given, given->pdata[i]);
  if (database)
    group_commands(self, database->commands);
  return self;
}

void incline_path_groups_free(InclinePathGroups *self) {
  g_ptr_array_unref(self->groups);
  g_ptr_array_unref(self->given);
  g_hash_table_unref(self->sets);
  g_hash_table_unref(self->spelled);
  g_string_chunk_free(self->strings);
  g_free(self);
}

const GPtrArray *incline_path_groups_list(const InclinePathGroups *self) {
  return self->groups;
}

InclineSearchPath incline_path_groups_get_given(const InclinePathGroups *self) {
  return (InclineSearchPath){.folders = (const char *const *)self->given->pdata, .length = self->given->len};
}

/* Finding a name. */

static guint find_in(const InclineIncludeResolver *resolver, const char *folder,
                     const InclineDirective *directive) {
  InclineSearchPath alone = {.folders = &folder, .length = 1, .is_whole = TRUE};
  return incline_include_resolver_resolve(resolver, NULL, directive, &alone, INCLINE_NONE).file;
}

static guint get_first_folder(const InclinePathGroup *self, const InclineDirective *directive) {
  return incline_directive_is_angled(directive) ? self->path.first_angled : 0;
}

static const GArray *list_hits(const InclinePathGroup *self, const InclineIncludeResolver *resolver,
                               const InclineDirective *directive) {
  GArray *hits = g_hash_table_lookup(self->set->hits, directive->spelling);
  if (hits)
    return hits;
  hits = g_array_new(FALSE, FALSE, sizeof(Hit));
  for (guint i = 0; i < self->path.length; i++) {
    Hit hit = {.folder = self->path.folders[i], .file = find_in(resolver, self->path.folders[i], directive)};
    if (hit.file == INCLINE_NONE)
      continue;
    g_array_append_val(hits, hit);
    if (self->set->n_groups == 1 && i >= get_first_folder(self, directive))
      break;
  }
  self->set->order_matters |= hits->len > 1;
  g_hash_table_insert(self->set->hits, g_strdup(directive->spelling), hits);
  return hits;
}

static guint find_first(const InclinePathGroup *self, const GArray *hits, guint first_folder) {
  if (hits->len == 1 && first_folder == 0)
    return g_array_index(hits, Hit, 0).file;
  for (guint i = first_folder; hits->len > 0 && i < self->path.length; i++)
    for (guint h = 0; h < hits->len; h++)
      if (g_array_index(hits, Hit, h).folder == self->path.folders[i])
        return g_array_index(hits, Hit, h).file;
  return INCLINE_NONE;
}

static guint find_in_frameworks(const InclinePathGroup *self, const InclineIncludeResolver *resolver,
                                const InclineDirective *directive) {
  const char *slash = self->frameworks->len > 0 ? strchr(directive->spelling, '/') : NULL;
  if (!slash)
    return INCLINE_NONE;
  g_autofree char *spelling = g_strdup_printf("%.*s.framework/Headers%s", (int)(slash - directive->spelling),
                                              directive->spelling, slash);
  InclineSearchPath path = {.folders = (const char *const *)self->frameworks->pdata,
                            .length = self->frameworks->len,
                            .is_whole = TRUE};
  return incline_include_resolver_resolve(resolver, NULL, &(InclineDirective){.spelling = spelling}, &path,
                                          INCLINE_NONE)
      .file;
}

guint incline_path_group_begin(const InclinePathGroup *self) {
  return self->set->order_matters ? self->number : self->set->first_number;
}

void incline_path_group_finish(const InclinePathGroup *self) {
  self->set->n_finished++;
  if (self->set->n_finished == self->set->n_groups)
    g_hash_table_remove_all(self->set->hits);
}

guint incline_path_group_find(const InclinePathGroup *self, const InclineIncludeResolver *resolver,
                              const char *includer, const InclineDirective *directive) {
  if (directive->kind == INCLINE_DIRECTIVE_INCLUDE_NEXT) {
    self->set->order_matters = TRUE;
    return incline_include_resolver_resolve(resolver, includer, directive, &self->path, INCLINE_NONE).file;
  }
  guint file = find_first(self, list_hits(self, resolver, directive), get_first_folder(self, directive));
  return file != INCLINE_NONE ? file : find_in_frameworks(self, resolver, directive);
}
