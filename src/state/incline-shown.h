/* What one window is showing. Widgets read this, and change it through the view state and the window's
 * actions. */
#pragma once

#include "incline-cuts.h"
#include "incline-document.h"
#include "incline-layout.h"
#include "incline-painter.h"
#include "incline-viewport.h"

/* Each says what `document` is meanwhile. */
typedef enum {
  INCLINE_SHOWING_NOTHING,
  INCLINE_SHOWING_RECORDED,   /* a map, at its own coordinates */
  INCLINE_SHOWING_OVERVIEW,   /* a map, laid out to fit */
  INCLINE_SHOWING_FOCUS,      /* `centre` and its neighbours, in a map, the project or a comparison */
  INCLINE_SHOWING_CYCLE,      /* the cycle of `centre`, in the project */
  INCLINE_SHOWING_FILE_GRAPH, /* all that `centre` reaches going `outward`, in the project, laid out to fit */
  INCLINE_SHOWING_FOLDERS,    /* the project's graph of folders */
  INCLINE_SHOWING_COMPARISON, /* two versions in one graph */

  /* Tables, which stand in place of the picture. */
  INCLINE_SHOWING_HEADERS, /* of the project */
  INCLINE_SHOWING_CUTS,    /* of the project, or failing that of a map */
} InclineShowingKind;

typedef struct {
  InclineShowingKind kind;
  guint centre;             /* a node, or INCLINE_NONE for the kinds that have none */
  InclineDirection outward; /* of a file's graph */
} InclineShowing;

static inline gboolean incline_showing_is_table(InclineShowingKind kind) {
  return kind >= INCLINE_SHOWING_HEADERS;
}

/* Whether the picture is laid out for the canvas's size, so that it opens at full size and scrolls down. */
static inline gboolean incline_showing_follows_size(InclineShowingKind kind) {
  return kind == INCLINE_SHOWING_OVERVIEW || kind == INCLINE_SHOWING_FILE_GRAPH ||
         kind == INCLINE_SHOWING_FOLDERS || kind == INCLINE_SHOWING_COMPARISON;
}

/* The tabs of the project's pane. The middle two go with the tables. */
typedef enum { INCLINE_TAB_FOLDERS, INCLINE_TAB_HEADERS, INCLINE_TAB_CUTS, INCLINE_TAB_CYCLES } InclineTab;

/* If so, its picture shows the costliest new includes and the selection. */
static inline gboolean incline_comparison_is_too_large_to_draw(const InclineComparison *comparison) {
  const InclineComparisonSide *new = &comparison->sides[INCLINE_NEW];
  return new->graph->kind == INCLINE_KIND_PROJECT && comparison->changed->len > 400 && new->includes->len > 0;
}

typedef enum {
  INCLINE_CHAIN_ORIGIN, /* why the selection is here */
  INCLINE_CHAIN_TRACED, /* between the anchor and the selection, as the user asked */
  INCLINE_CHAIN_LOOP,   /* round a cycle, ending where it starts */
} InclineChainMeaning;

/* Read-only outside the state. Nodes and edges are those of `document` unless it says otherwise. */
typedef struct {
  InclineShowing showing;
  InclineTab tab; /* changes with INCLINE_CHANGE_SHOWING */
  InclineViewport *viewport;
  InclineDocument *document; /* NULL until something is open. Its analysis has the what-if's mask. */
  InclineDocument *project;  /* or NULL. Its analysis, ranks and cycles follow the what-if too. */
  const InclineComparison *comparison; /* one that is open, on show or not; or NULL */

  /* What costs, cuts and the what-if are counted in: the project, or failing that the map. */
  InclineDocument *basis;
  InclineCuts *cuts; /* of the basis; NULL while they are being worked out, or if it is not about files */
  InclineProgress *cuts_progress; /* a reference-counted box, meanwhile; or NULL */
  const InclineSaving *saving;    /* of the what-if; NULL without one, and while it is being worked out */
  char *excludes;                 /* the globs that the project was read without, between commas; or NULL */

  InclinePicture picture;   /* of `document`; its scene is NULL under a table */
  InclineLayoutSpec layout; /* what that scene was laid out for */
  guint selected, hovered;
  guint selected_edge;  /* or INCLINE_NONE; never together with `selected` */
  GArray *only_through; /* the nodes that come in only through that edge, or NULL */
  guint anchor;         /* where a traced chain starts instead of at the root */
  GArray *chain;        /* the selection's, or NULL */
  InclineChainMeaning chain_meaning;
  GArray *project_chain; /* of the project's nodes, where the map has no chain to show; or NULL */
  GArray *matches;       /* of the search; NULL without one */
  char *search;          /* its text, or NULL */
  char *file_filter;     /* narrows the project's lists and tables; or NULL */
  gboolean transitive;
  guint focus_depth;
} InclineShown;

/* The project's node for the selected file, or INCLINE_NONE. */
guint incline_shown_find_in_project(const InclineShown *shown);

/* The basis's edge for one of the document's, or INCLINE_NONE, as for an arrow between folders. */
guint incline_shown_find_edge_in_basis(const InclineShown *shown, guint edge);

typedef struct {
  InclineGraph *graph; /* borrowed */
  guint node;          /* or INCLINE_NONE */
} InclineFile;

/* The selected box in the graph that knows most of it: the project's if that has it. */
InclineFile incline_shown_get_selected_file(const InclineShown *shown);

typedef struct {
  InclineGraph *graph;
  guint edge; /* or INCLINE_NONE */
} InclineGraphEdge;

/* The selected arrow in the graph that knows most of it. */
InclineGraphEdge incline_shown_get_selected_include(const InclineShown *shown);

gboolean incline_shown_selects_folder(const InclineShown *shown);

/* A printable name for a map or a project, which the caller frees. It passes over the folders that every
 * project has, such as "html". */
char *incline_path_describe_title(const char *path);
char *incline_graph_describe_title(const InclineGraph *graph);

/* Printable names for what is shown, as over the window or an exported picture. The caller frees the title.
 */
char *incline_shown_describe_title(const InclineShown *shown);
const char *incline_shown_describe_kind(const InclineShown *shown);
