/* Labels that come and go with what there is to say. */
#pragma once

#include <gtk/gtk.h>

/* `text` is printable. Without any, the label takes no room. */
void incline_label_set(GtkLabel *label, const char *text);

/* Attributes that keep hyphens from the ends of lines, where they would look like part of a file's name. */
PangoAttrList *incline_label_attributes_new(void);
