/* Works out in the background what cutting includes would save, and hands it to a view state: the cuts and
 * the what-if's joint saving for each new basis, and what comes in only through each newly selected arrow. */
#pragma once

#include "incline-view-state.h"

#define INCLINE_TYPE_ACCOUNTANT (incline_accountant_get_type())
G_DECLARE_FINAL_TYPE(InclineAccountant, incline_accountant, INCLINE, ACCOUNTANT, GObject)

InclineAccountant *incline_accountant_new(InclineViewState *state);

gboolean incline_accountant_is_busy(InclineAccountant *self);
