/* A navigator and its view state without a display, and what their tests do with them. */
#pragma once

#include "incline-go.h"
#include "support.h"

typedef struct {
  InclineViewState *state;
  const InclineShown *shown;
  InclineNavigator *navigator;
  char *message; /* the last that was reported */
} Fixture;

void fixture_step(gint64 deadline, const char *condition);
void settle(Fixture *it);

/* Adds a test that gets a started fixture. */
void fixture_add(const char *name, void (*run)(Fixture *, gconstpointer));
void fixture_start(Fixture *it);
void fixture_end(Fixture *it);

void open_as(Fixture *it, const char *path, InclineOpening opening);
void open_path(Fixture *it, const char *path);
guint find(Fixture *it, const char *name);
guint find_include(Fixture *it, const char *from, const char *to);
void select_named(Fixture *it, const char *name);
const char *get_selected(Fixture *it);
const char *write_tree(const char *name);

#define wait_until(condition)                                                                                \
  for (gint64 deadline = g_get_monotonic_time() + 60 * G_TIME_SPAN_SECOND; !(condition);                     \
       fixture_step(deadline, #condition))

#define assert_showing(it, expected_kind, title)                                                             \
  G_STMT_START {                                                                                             \
    settle(it);                                                                                              \
    g_assert_cmpint((it)->shown->showing.kind, ==, expected_kind);                                           \
    assert_text(incline_shown_describe_title((it)->shown), title);                                           \
  }                                                                                                          \
  G_STMT_END

#define assert_map(it, expected_layout, title)                                                               \
  G_STMT_START {                                                                                             \
    assert_showing(it, INCLINE_SHOWING_MAP, title);                                                          \
    g_assert_cmpint((it)->shown->picture.scene->layout, ==, expected_layout);                                \
  }                                                                                                          \
  G_STMT_END
