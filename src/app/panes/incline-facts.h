/* What the panel has to say of its subject, without any widget. It can be gathered in any thread. */
#pragma once

#include "incline-entry.h"
#include "incline-shown.h"

typedef struct {
  char *heading;        /* NULL for a list whose headings are among its entries */
  const char *name;     /* static; for a screen reader, where there is no heading */
  GArray *entries;      /* InclineEntry */
  gboolean is_relation; /* it has the colour of `direction` */
  InclineDirection direction;
  const char
      *savings_title; /* static; what its figures count if they are savings, by which it can be sorted */
  gboolean is_sorted_by_saving;
} InclineSection;

enum { INCLINE_MOST_SECTIONS = 4 };

/* The strings are printable, and NULL where there is nothing to say. */
typedef struct {
  char *title, *subtitle;
  char *code; /* source text */
  char *description;
  GString *notes; /* what is special about the subject */
  GString *cost;
  InclineSection sections[INCLINE_MOST_SECTIONS];
  guint n_sections;
  guint include;         /* the subject as an edge of `shown->project_or_map`, or INCLINE_NONE */
  gboolean is_folder;    /* the subject is a folder that can be opened */
  gboolean has_rebuilds; /* a change to the subject rebuilds sources, which can be listed */
  char *rebuilt_paths;   /* those sources, one a line, while they are listed */
} InclineFacts;

/* What the user has chosen in the panel. */
typedef struct {
  gboolean sorts_by_saving;
  gboolean lists_rebuilds;
} InclineFactsOptions;

InclineFacts incline_facts_start(void);
void incline_facts_clear(InclineFacts *facts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclineFacts, incline_facts_clear)

/* Adds an empty one. Takes `heading`. */
InclineSection *incline_facts_add_section(InclineFacts *facts, char *heading);

/* "Heading (12)". The caller frees it. */
char *incline_facts_count(const char *heading, guint count);

/* Appends a sentence, which it takes and which may be NULL. */
void incline_facts_say(GString *text, char *sentence);
