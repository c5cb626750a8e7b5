/* Improves an order of things that include each other, so that few includes run to an earlier one. */
#pragma once

#include "incline-dependencies.h"

/* `order` holds each number below `count` once, and `dependencies` (InclineDependency) join those. Afterwards
 * no move of a single thing leaves fewer includes running backwards. An order is changed only for a better
 * one, and the same input always gives the same result. */
void incline_sift(guint *order, guint count, const GArray *dependencies);
