/* The words in which both front ends speak of a graph. */
#pragma once

#include "incline-describe-numbers.h"
#include "incline-formats.h"

/* The fixed name of a kind, an evidence or one gap, as in JSON. */
const char *incline_kind_to_string(InclineKind kind);
const char *incline_evidence_to_string(InclineEvidence evidence);
const char *incline_gap_to_string(InclineGap gap);

/* The rest is translated and printable. The caller frees what is not const. */
const char *incline_describe_kind(InclineKind kind);

/* "certain" or "probable": users are not troubled with how a certain edge came to be known. */
const char *incline_describe_evidence(InclineEvidence evidence);

/* "Includes" and "Included by", or the same in another graph's words. */
const char *incline_describe_relation(InclineKind kind, InclineDirection direction);

/* What stands for an empty list of neighbours. */
const char *incline_describe_empty_list(const InclineGraph *graph, guint node, InclineDirection direction);

/* One sentence on where the edges came from, and whether they are complete. */
const char *incline_describe_provenance(const InclineGraph *graph);

/* Sentences on why includes may be missing, beyond what that one says; NULL if there is no such reason. */
char *incline_describe_gaps(const InclineGraph *graph);

/* Says that counts follow includes under an #if, or NULL if there are none such. */
const char *incline_describe_conditions(const InclineGraph *graph);

/* Says how many sources the compile database leaves out of the counts, or NULL. */
char *incline_describe_uncompiled_sources(const InclineGraph *graph);

/* Says that a map lacks boxes for some files, or NULL. */
const char *incline_describe_truncated_map(const InclineGraph *graph);

/* "66 boxes, 80 arrows" */
char *incline_describe_size(const InclineGraph *graph);

/* What the mark on a truncated box means. */
const char *incline_describe_truncation(const InclineGraph *graph);

/* How far a shortest chain, or the lack of one (NULL), can be trusted. NULL if wholly. */
const char *incline_describe_chain_caveat(const InclineGraph *graph, const GArray *chain);

/* "Cycle of 3 files" */
char *incline_describe_cycle(guint n_files);

/* "Conditional cycle of 3 files" */
char *incline_describe_conditional_cycle(guint n_files);

/* What the columns of a ranking count, and whether the counts are final. */
char *incline_describe_ranks(const InclineGraph *graph, const InclineMask *mask);

/* That the figures follow probable includes. */
const char *incline_describe_estimate(void);

/* "log.h: Included by 5 · Rebuilds 4 · Pulls in 5" */
char *incline_describe_rank(const InclineGraph *graph, const InclineMask *mask, InclineRank rank);

/* What was assumed of the direction, or NULL. */
const char *incline_describe_assumption(const InclineGraph *graph);

/* What may be said when no cycle was found. */
const char *incline_describe_no_cycles(const InclineGraph *graph);

/* A node's name made printable, with or without its folders; "unnamed" if it has none. */
char *incline_describe_name(const InclineGraph *graph, guint node, gboolean with_folders);

/* The same without folders, for a sentence, which the "?" of a probable name would turn into a question. */
char *incline_describe_name_in_sentence(const InclineGraph *graph, guint node);

/* Its full name, its description and whether it is truncated, on separate lines. */
char *incline_describe_summary(const InclineGraph *graph, guint node);

/* The folders that are known of a file, made printable; or NULL. */
char *incline_describe_folder(const InclineGraph *graph, guint node);
