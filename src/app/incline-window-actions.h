/* The window's named actions, and when each is enabled. */
#pragma once

#include "incline-window.h"

void incline_window_add_actions(InclineWindow *self);
void incline_window_remove_actions(InclineWindow *self);

/* Brings their states, and which are enabled, up to date. */
void incline_window_update_actions(InclineWindow *self);
