/* Opens a file at a line in the user's editor. */
#pragma once

#include <gio/gio.h>

/* The words of `command`, split as a shell would but never run by one, with the file for each %f and the line
 * for each %l; without %f, the file comes last. `file` must be absolute, so that it is no option. A `line` of
 * 0 is the first. NULL with an error if the command cannot be split. */
GStrv incline_editor_expand_command(const char *command, const char *file, guint line, GError **error);

/* The same for the Exec line of a desktop entry. NULL if that editor is not known to take a line. Blocks: an
 * editor that has not always taken one is asked for its version. */
GStrv incline_editor_expand_entry(const char *exec, const char *file, guint line);

/* An editor that is ready to be started on one file. */
typedef struct InclineEditor InclineEditor;

/* `command` if it is not empty, and else the desktop's editor. Blocks. */
InclineEditor *incline_editor_find(const char *command, const char *file, guint line, GError **error);
void incline_editor_free(InclineEditor *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineEditor, incline_editor_free)

/* `context` may be NULL. */
gboolean incline_editor_launch(const InclineEditor *self, GAppLaunchContext *context, GError **error);
