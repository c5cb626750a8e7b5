#include "incline-legend-button.h"

#include "incline-cairo-plotter.h"
#include "incline-key.h"

/* Pixels. A badge overhangs its sample, and needs the margin. */
enum { SAMPLE_MARGIN = 5, GAP = 8 };

/* Characters. */
enum { WIDEST_TEXT = 36 };

typedef struct {
  InclineKeyEntry entry;
  const InclinePalette *palette; /* static */
} Sample;

static void draw_sample(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  const Sample *sample = data;
  int scale = gtk_widget_get_scale_factor(GTK_WIDGET(area));
  InclineFrame frame = {.scale = scale, .width = width * scale, .height = height * scale};
  cairo_scale(cr, 1.0 / scale, 1.0 / scale);
  g_auto(InclineCairoPlotter) plotter = incline_cairo_plotter_begin(cr, &frame);
  InclinePen pen = {.plotter = &plotter.plotter,
                    .frame = &frame,
                    .palette = sample->palette,
                    .text_size = INCLINE_LABEL_SIZE};
  incline_key_draw_sample(&sample->entry, &pen, (InclinePoint){SAMPLE_MARGIN, floor(height / 2.0)});
}

static GtkWidget *text_new(const char *text) {
  return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "max-width-chars",
                      WIDEST_TEXT, NULL);
}

static GtkWidget *line_new(const InclineKeyEntry *entry, const InclinePalette *palette) {
  GtkDrawingArea *area = g_object_new(
      GTK_TYPE_DRAWING_AREA, "content-width", INCLINE_SAMPLE_WIDTH + 2 * SAMPLE_MARGIN, "content-height",
      INCLINE_SAMPLE_HEIGHT + 2 * SAMPLE_MARGIN, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  Sample sample = {*entry, palette};
  gtk_drawing_area_set_draw_func(area, draw_sample, g_memdup2(&sample, sizeof sample), g_free);
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, GAP);
  gtk_box_append(GTK_BOX(line), GTK_WIDGET(area));
  gtk_box_append(GTK_BOX(line), text_new(entry->meaning));
  return line;
}

static GtkWidget *legend_new(const InclinePicture *picture) {
  GtkBox *lines = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  g_autoptr(GArray) key = picture->scene ? incline_key_list(picture) : NULL;
  for (guint i = 0; key && i < key->len; i++)
    gtk_box_append(lines, line_new(&g_array_index(key, InclineKeyEntry, i), picture->palette));
  if (!picture->highlight) {
    GtkWidget *hint = text_new(_("Select a box to see what leads to it and where it leads."));
    gtk_widget_add_css_class(hint, "aside");
    gtk_box_append(lines, hint);
  }
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", lines, "hscrollbar-policy", GTK_POLICY_NEVER,
                      "propagate-natural-width", TRUE, "propagate-natural-height", TRUE, NULL);
}

/* GTK calls this whenever the popover is about to open. */
static void fill_popover(GtkMenuButton *button, gpointer shown) {
  if (!gtk_menu_button_get_popover(button)) {
    gtk_menu_button_set_popover(button, gtk_popover_new());
    gtk_widget_add_css_class(GTK_WIDGET(gtk_menu_button_get_popover(button)), "legend");
  }
  gtk_popover_set_child(gtk_menu_button_get_popover(button),
                        legend_new(&((const InclineShown *)shown)->picture));
}

void incline_legend_button_attach(GtkMenuButton *button, const InclineShown *shown) {
  g_return_if_fail(GTK_IS_MENU_BUTTON(button) && shown != NULL);
  gtk_menu_button_set_create_popup_func(button, fill_popover, (gpointer)shown, NULL);
}
