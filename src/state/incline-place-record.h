/* A place as a record of the store. It holds nothing that could start a program. */
#pragma once

#include "incline-place.h"

/* The caller owns the record. */
GKeyFile *incline_place_to_record(const InclinePlace *place);

/* NULL if it names no input. A value that makes no sense is passed over. */
InclinePlace *incline_place_from_record(GKeyFile *record);
