/* What the programs and options of a compile command are. Nothing here touches the disk. */
#pragma once

#include <glib.h>

typedef enum {
  INCLINE_PROGRAM_UNKNOWN,
  INCLINE_PROGRAM_LIKE_GCC,
  INCLINE_PROGRAM_PERHAPS_LIKE_GCC, /* its name ends in "cc", as that of yacc does too */
  INCLINE_PROGRAM_LIKE_CL,
  INCLINE_PROGRAM_LAUNCHER, /* starts the command that follows, as ccache does */
  INCLINE_PROGRAM_SHELL,
  INCLINE_PROGRAM_OTHER_TOOL, /* surely no compiler, although it may be given a compiler's options */
} InclineProgramKind;

/* Goes by the name alone. `path` may be one of Windows. */
InclineProgramKind incline_program_classify(const char *path);

typedef enum {
  /* Folders, in the order in which they are searched. */
  INCLINE_OPTION_QUOTED_FOLDER,
  INCLINE_OPTION_FOLDER,
  INCLINE_OPTION_FOLDER_WITH_PREFIX,
  INCLINE_OPTION_SYSTEM_FOLDER,
  INCLINE_OPTION_SYSTEM_FOLDER_IN_SYSROOT,
  INCLINE_OPTION_CXX_SYSTEM_FOLDER,
  INCLINE_OPTION_LAST_FOLDER,
  INCLINE_OPTION_LAST_FOLDER_WITH_PREFIX,

  /* Others that the preprocessor is given too. */
  INCLINE_OPTION_FRAMEWORK_FOLDER,
  INCLINE_OPTION_PREFIX,
  INCLINE_OPTION_SYSROOT,
  INCLINE_OPTION_PATH,
  INCLINE_OPTION_OVERLAY,       /* changes which file a name means, in a way that is not followed */
  INCLINE_OPTION_END_OF_QUOTED, /* the folders so far serve only names in quotes */
  INCLINE_OPTION_NO_STANDARD_FOLDERS,
  INCLINE_OPTION_LANGUAGE,
  INCLINE_OPTION_KEPT,

  /* Those that it is not given as they stand. */
  INCLINE_OPTION_FORCED,
  INCLINE_OPTION_FORCED_MACROS,
  INCLINE_OPTION_PRECOMPILED,
  INCLINE_OPTION_DIRECTORY,
  INCLINE_OPTION_INPUT,
  INCLINE_OPTION_OUTPUT,
  INCLINE_OPTION_COMPILE,        /* says that the command makes an object file */
  INCLINE_OPTION_NO_COMPILATION, /* says that it makes none, or that a compiler has started it */
  INCLINE_OPTION_REST_IS_FOR_LINKER,
  INCLINE_OPTION_WARNING,
  INCLINE_OPTION_IRRELEVANT, /* to what the preprocessor reads and defines */
  INCLINE_OPTION_UNSAFE,     /* may change a macro, but loads code or writes files */
  INCLINE_OPTION_UNKNOWN,    /* may do all that, and name folders as well */
} InclineOptionRole;

typedef struct {
  InclineOptionRole role;
  const char *value;   /* the part of the word that is its value, or NULL */
  gboolean takes_next; /* its value is the next word */
} InclineOption;

/* `word` starts with a dash, or for cl with a slash. */
InclineOption incline_option_of_gcc(const char *word);
InclineOption incline_option_of_cl(const char *word);
