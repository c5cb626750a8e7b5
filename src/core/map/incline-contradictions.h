/* Withdraws guessed arrows that the files of another version speak against. */
#pragma once

#include "incline-map.h"

/* The map's arrows from `first_guess` on come from its own order and rows, and those before from what files
 * state. A probable one of the former goes if its file is known and has no such include, and the files state
 * another way to the box that it was to explain. */
void incline_map_drop_contradicted(InclineMap *map, guint first_guess);
