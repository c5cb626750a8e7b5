#include "incline-resolver.h"

#include "incline-page-name.h"
#include "incline-path.h"

#include <string.h>

struct InclineResolver {
  InclineSite *site;
  GHashTable *by_base_name; /* → GPtrArray of InclineSiteFile */
  GHashTable *statements;   /* InclineSiteFile → InclineStatements */
  GStringChunk *keys;
};

static void statements_free(gpointer data) {
  g_array_unref(((InclineStatements *)data)->statements);
  g_free(data);
}

InclineResolver *incline_resolver_new(InclineSite *site, const GPtrArray *files) {
  InclineResolver *self = g_new0(InclineResolver, 1);
  self->site = site;
  self->by_base_name =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
  self->statements = g_hash_table_new_full(NULL, NULL, NULL, statements_free);
  self->keys = g_string_chunk_new(1024);
  for (guint i = 0; i < files->len; i++) {
    const InclineSiteFile *file = files->pdata[i];
    if (!file->path)
      continue;
    GPtrArray *namesakes = g_hash_table_lookup(self->by_base_name, incline_path_base(file->path));
    if (!namesakes)
      g_hash_table_insert(self->by_base_name, (gpointer)incline_path_base(file->path),
                          namesakes = g_ptr_array_new());
    g_ptr_array_add(namesakes, (gpointer)file);
  }
  return self;
}

void incline_resolver_free(InclineResolver *resolver) {
  g_hash_table_unref(resolver->by_base_name);
  g_hash_table_unref(resolver->statements);
  g_string_chunk_free(resolver->keys);
  g_free(resolver);
}

typedef enum { FIT_NONE, FIT_POSSIBLE, FIT_ONLY, FIT_BESIDE } Fit;

static Fit judge(const InclineSiteFile *candidate, const InclineSiteFile *includer, const char *spelling) {
  if (includer->path) {
    g_autofree char *folder = g_strconcat("/", includer->path, "/..", NULL);
    g_autofree char *beside = g_canonicalize_filename(spelling, folder);
    g_autofree char *path = g_canonicalize_filename(candidate->path, "/");
    /* <time.h> in lib/time.h is rarely meant for the file itself. */
    if (strcmp(beside, path) == 0)
      return candidate == includer ? FIT_POSSIBLE : FIT_BESIDE;
  }
  while (g_str_has_prefix(spelling, "../") || g_str_has_prefix(spelling, "./"))
    spelling = strchr(spelling, '/') + 1;
  if (!incline_path_has_tail(candidate->path, spelling))
    return incline_path_has_tail(spelling, candidate->path) ? FIT_POSSIBLE : FIT_NONE;
  /* A stem has folders in it only if the project has other files of that name. */
  g_autofree char *distinct = incline_page_stem_decode(candidate->key);
  return distinct && incline_path_has_tail(spelling, distinct) ? FIT_ONLY : FIT_POSSIBLE;
}

/* Doxygen's own list links every documented file, so there a plain name can only be an undocumented one. */
static Fit find_target(const InclineResolver *self, const InclineSiteFile *includer, gboolean exact,
                       InclineStatement *statement, gboolean *has_rival) {
  const GPtrArray *namesakes =
      g_hash_table_lookup(self->by_base_name, incline_path_base(statement->spelling));
  Fit best = FIT_NONE;
  for (guint i = 0; namesakes && i < namesakes->len; i++) {
    const InclineSiteFile *candidate = namesakes->pdata[i];
    Fit fit = judge(candidate, includer, statement->spelling);
    if (exact && candidate->documented) {
      statement->namesake = fit != FIT_NONE && candidate != includer ? candidate->key : statement->namesake;
      continue;
    }
    *has_rival = fit == best ? fit != FIT_NONE : *has_rival && fit < best;
    if (fit > best) {
      best = fit;
      statement->key = candidate->key;
      statement->href = candidate->href;
    }
  }
  return best;
}

static void state_includes(InclineResolver *self, const InclineSiteFile *file, InclineStatements *out) {
  gboolean exact = FALSE;
  const InclinePage *page = incline_site_get_includes(self->site, file, &exact);
  if (!page)
    return;
  out->closed = !page->open_ended;
  out->n_doubts = page->n_branches;
  for (guint i = 0; i < page->includes->len; i++) {
    const InclineInclude *include = &g_array_index(page->includes, InclineInclude, i);
    InclineStatement statement = {include->spelling, NULL,           include->href, include->external,
                                  include->angled,   include->branch};
    gboolean has_rival = FALSE;
    if (include->href) {
      g_autofree char *key = incline_page_stem(include->href, NULL);
      statement.key = g_string_chunk_insert_const(self->keys, key);
    } else if (find_target(self, file, exact, &statement, &has_rival) == FIT_POSSIBLE) {
      statement.doubt = ++out->n_doubts;
    }
    statement.conditional = include->branch != 0 && statement.doubt == include->branch && !has_rival;
    out->closed &= !has_rival;
    g_array_append_val(out->statements, statement);
  }
}

const InclineStatements *incline_resolver_get(InclineResolver *resolver, const InclineSiteFile *file) {
  InclineStatements *statements = g_hash_table_lookup(resolver->statements, file);
  if (statements)
    return statements;
  statements = g_new0(InclineStatements, 1);
  statements->statements = g_array_new(FALSE, FALSE, sizeof(InclineStatement));
  g_hash_table_insert(resolver->statements, (gpointer)file, statements);
  if (file)
    state_includes(resolver, file, statements);
  return statements;
}
