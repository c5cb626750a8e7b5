/* Turns a line of level and upright stretches into a curve with round corners. */
#pragma once

#include "incline-geometry.h"

/* The length of the handles of a quarter circle of radius 1. */
#define INCLINE_CIRCLE_HANDLE 0.552

/* Appends a start and then three points for each cubic Bézier piece to `points`. A corner's radius shrinks
 * where its stretches are short. */
void incline_corners_round(const InclinePoint *corners, guint n_corners, double radius, GArray *points);
