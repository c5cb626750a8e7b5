/* Which of a project's files are its tests. */
#pragma once

#include "incline-graph.h"

/* A flag for each node. A test is named by the project file, or else as one, like parser_test.cc,
 * ParserTests.cpp or anything in tests/ or benchmarks/, and is not a header that the rest of the project
 * includes. The caller owns the array. */
guint8 *incline_test_files_find(const InclineGraph *project);
