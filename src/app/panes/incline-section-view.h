/* One of the panel's lists, under a heading that stays in view. Its button works "details.sort". */
#pragma once

#include "incline-facts.h"
#include "incline-list.h"
#include "incline-view-state.h"

#define INCLINE_TYPE_SECTION_VIEW (incline_section_view_get_type())
G_DECLARE_FINAL_TYPE(InclineSectionView, incline_section_view, INCLINE, SECTION_VIEW, GtkBox)

/* `state` must outlive it. */
InclineSectionView *incline_section_view_new(InclineViewState *state);

/* Takes the section's entries. NULL empties it. */
void incline_section_view_show(InclineSectionView *self, InclineSection *section, InclineScrolling how);

InclineList *incline_section_view_get_list(InclineSectionView *self);
