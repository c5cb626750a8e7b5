#include "incline-draft.h"
#include "incline-identity.h"
#include "support.h"

static const InclineRect here = {10, 10, 90, 36}, elsewhere = {110, 10, 190, 36};

static InclineGraph *make_graph(InclineNode like) {
  InclineDraft *draft = incline_draft_new("a.map");
  InclineNode *node = incline_draft_node(draft, incline_draft_add_node(draft, like.box));
  node->id = like.id;
  node->name = like.name;
  node->path = like.path;
  node->key = like.key;
  return incline_draft_finish(draft);
}

static gboolean are_twins(InclineNode a, InclineNode b) {
  g_autoptr(InclineGraph) first = make_graph(a), second = make_graph(b);
  g_autoptr(InclineIdentities) of_first = incline_identities_new(first);
  g_autoptr(InclineIdentities) of_second = incline_identities_new(second);
  gboolean is_found = incline_identities_find_twin(of_second, &first->nodes[0]) == 0;
  g_assert_cmpint(incline_identities_find_twin(of_first, &second->nodes[0]) == 0, ==, is_found);
  return is_found;
}

static void test_paths(void) {
  InclineNode util = {.id = "node2", .box = here, .name = "util.h", .path = "a/util.h", .key = "util_8h"};
  InclineNode namesake = util, relinked = util;
  namesake.path = "b/util.h";
  relinked.key = "a_2util_8h";
  relinked.box = elsewhere;
  g_assert_false(are_twins(util, namesake));
  g_assert_true(are_twins(util, relinked));
}

static void test_pages(void) {
  InclineNode linked = {.id = "node2", .box = here, .name = "util.h", .key = "util_8h"};
  InclineNode located = {
      .id = "node7", .box = elsewhere, .name = "a/util.h", .path = "a/util.h", .key = "util_8h"};
  g_assert_true(are_twins(linked, located));
  /* Another run gives a short name to another file. */
  InclineNode numbered = {.id = "node2", .box = here, .key = "a00042"};
  InclineNode renumbered = {.id = "node7", .box = elsewhere, .key = "a00042"};
  g_assert_false(are_twins(numbered, renumbered));
  g_assert_true(are_twins(numbered, numbered));
}

static void test_boxes(void) {
  InclineNode unnamed = {.id = "node2", .box = here};
  InclineNode vector = {.id = "node2", .box = here, .name = "vector"};
  g_assert_true(are_twins(unnamed, vector));
  g_assert_false(are_twins(unnamed, (InclineNode){.id = "node2", .box = elsewhere}));
  g_assert_false(are_twins(vector, (InclineNode){.id = "node2", .box = here, .name = "string"}));

  g_autofree char *identity = incline_node_identify(&unnamed);
  g_autoptr(InclineGraph) located = make_graph(vector);
  g_autoptr(InclineIdentities) identities = incline_identities_new(located);
  g_assert_cmpuint(incline_identities_find(identities, identity), ==, 0);
  g_assert_cmpuint(incline_identities_find(identities, "box:"), ==, INCLINE_NONE);
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/identity/paths", test_paths);
  g_test_add_func("/identity/pages", test_pages);
  g_test_add_func("/identity/boxes", test_boxes);
  return g_test_run();
}
