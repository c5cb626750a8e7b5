/* What the view state publishes, and the questions that widgets ask of it. */
#pragma once

#include "incline-cuts.h"
#include "incline-painter.h"
#include "incline-presentation.h"
#include "incline-verdicts.h"

/* The tabs of the project's pane. The middle two go with the tables. */
typedef enum { INCLINE_TAB_FOLDERS, INCLINE_TAB_HEADERS, INCLINE_TAB_CUTS, INCLINE_TAB_CYCLES } InclineTab;

/* Read-only outside the view state. Nodes and edges are those of `document` unless it says otherwise. */
typedef struct {
  /* The presentation on show, and short ways to its parts. All are zero until something is open. */
  InclinePresentation *presentation;
  InclineShowing showing;
  InclineLayoutSpec layout;            /* what the picture's scene was laid out for */
  InclineDocument *document;           /* its analysis has the what-if's mask */
  InclineDocument *project;            /* or NULL. Its analysis, ranks and cycles follow the what-if too. */
  InclineDocument *project_or_map;     /* what costs, cuts and the what-if are counted in */
  const InclineComparison *comparison; /* one that is open, on show or not; or NULL */
  const InclineSaving *saving;         /* of the what-if; NULL without one */
  const char *excludes; /* the globs that the project was read without, between commas; or NULL */

  /* What the user changes without waiting. */
  InclineSelection selection;
  guint hovered;
  InclineViewport *viewport;
  InclineTab tab;    /* changes with INCLINE_CHANGE_SHOWING */
  char *search;      /* its text, or NULL */
  char *file_filter; /* narrows the project's lists and tables; or NULL */
  gboolean transitive;
  guint focus_depth;

  /* What follows from those at once. */
  InclinePicture picture; /* of `document`; its scene is NULL under a table */
  GArray *matches;        /* of the search; NULL without one */
  GArray *filtered_boxes; /* of the folders, that hold a file which the filter leaves; or NULL */
  GArray *chain;          /* the selection's, or NULL */
  InclineChainMeaning chain_meaning;
  GArray *project_chain; /* of the project's nodes, where the map has no chain to show; or NULL */

  /* The slow answers. Each is NULL while it is on its way, and in a graph that is not about files. */
  InclineCuts *cuts;              /* of `project_or_map` */
  InclineProgress *cuts_progress; /* a reference-counted box, while the cuts are on their way; or NULL */
  GCancellable *cuts_job;         /* borrowed, for just as long */
  GArray *only_through;           /* the nodes that come in only through the selected edge */
  GArray *files_only_through;     /* the same of `project_or_map`, with those that have no box */

  /* What verifying has found so far, or NULL. Its edges are those of the project as it was read. */
  InclineVerdicts *verdicts;
} InclineShown;

/* A copy that stays as it is, for a thread to read. It lacks the picture, the viewport, the file filter and
 * the progress of the cuts. */
InclineShown *incline_shown_copy(const InclineShown *shown);
void incline_shown_free(InclineShown *copy);

/* The place on show with its present selection and view, but without its readings. The caller owns it. */
InclinePlace *incline_shown_get_place(const InclineShown *shown);

/* What the picture shows. It borrows from `shown`. */
InclineSubject incline_shown_get_subject(const InclineShown *shown);

/* What `project_chain` is to be, given `chain`. The caller owns it. */
GArray *incline_shown_find_project_chain(const InclineShown *shown);

static inline gboolean incline_shown_is_recorded(const InclineShown *shown) {
  return shown->picture.scene && shown->layout.layout == INCLINE_LAYOUT_RECORDED;
}

/* Whether the project has a compile database, and is not being compared. */
gboolean incline_shown_can_be_measured(const InclineShown *shown);

/* The project's node for the selected file, or INCLINE_NONE. */
guint incline_shown_find_in_project(const InclineShown *shown);

/* The node of `project_or_map` for the file whose includes are on show, as a map or as its graph; or
 * INCLINE_NONE. */
guint incline_shown_find_origin(const InclineShown *shown);

/* The edge of `project_or_map` for one of the document's; or INCLINE_NONE, as for an arrow between folders.
 */
guint incline_shown_find_include(const InclineShown *shown, guint edge);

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

/* Whether the picture is of two versions: of their files, or of what has changed between their folders. */
static inline gboolean incline_shown_is_comparison(const InclineShown *shown) {
  return shown->document->comparison || shown->showing.kind == INCLINE_SHOWING_COMPARISON;
}

/* The folder to which the project is narrowed, or NULL. Borrowed. */
static inline const char *incline_shown_get_subsystem(const InclineShown *shown) {
  return shown->presentation ? shown->presentation->place->subsystem : NULL;
}

gboolean incline_shown_selects_folder(const InclineShown *shown);

/* Whether it selects an edge of the folders that is not simply one include. */
gboolean incline_shown_selects_dependency(const InclineShown *shown);

/* What `filtered_boxes` is to be. The caller owns it. */
GArray *incline_shown_find_filtered_boxes(const InclineShown *shown);

/* A printable name for a map or a project, which the caller frees. It passes over the folders that every
 * project has, such as "html". */
char *incline_path_describe_title(const char *path);
char *incline_graph_describe_title(const InclineGraph *graph);

/* Printable names for what is shown, as over the window or an exported picture. The caller frees the title.
 */
char *incline_shown_describe_title(const InclineShown *shown);
const char *incline_shown_describe_kind(const InclineShown *shown);

/* The maps that the open one came with, or NULL. Borrowed. */
const struct InclineMapSet *incline_shown_get_map_set(const InclineShown *shown);
