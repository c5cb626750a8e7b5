#include "incline-export-dialog.h"

#include "incline-job.h"
#include "incline-resources.h"
#include "incline-snapshot.h"

/* In the order of the lists in export-dialog.ui, as InclineFormat is. */
enum { AREA_WHOLE, AREA_VISIBLE, AREA_SELECTION };
enum { BACKGROUND_LIGHT, BACKGROUND_DARK, BACKGROUND_CLEAR_FOR_LIGHT, BACKGROUND_CLEAR_FOR_DARK };

/* Pixels. */
enum { PREVIEW_WIDTH = 360, PREVIEW_HEIGHT = 270, SLIDE_SIDE = 1600 };

struct _InclineExportDialog {
  GtkWindow parent;
  InclineViewState *state;
  GCancellable *preview_job;
  double suggested_scale; /* the spin button's value for as long as the user has not changed it */
  GtkDropDown *area, *background, *format;
  GtkSpinButton *scale;
  GtkCheckButton *legend;
  GtkPicture *preview;
  GtkLabel *size;
  GtkWidget *save_button, *copy_button;
};

G_DEFINE_FINAL_TYPE(InclineExportDialog, incline_export_dialog, GTK_TYPE_WINDOW)

InclineSheet *incline_export_dialog_make_sheet(InclineExportDialog *self) {
  InclinePicture picture = incline_view_state_get(self->state)->picture;
  guint background = gtk_drop_down_get_selected(self->background),
        area = gtk_drop_down_get_selected(self->area);
  picture.palette =
      incline_palette_get(background == BACKGROUND_DARK || background == BACKGROUND_CLEAR_FOR_DARK, FALSE);
  picture.transparent = background >= BACKGROUND_CLEAR_FOR_LIGHT;
  InclineRect region = picture.scene->bounds;
  if (area == AREA_SELECTION) {
    region = incline_picture_get_highlight_bounds(&picture);
  } else if (area == AREA_VISIBLE) {
    InclineRect view = incline_viewport_get_visible(incline_view_state_get(self->state)->viewport);
    region =
        incline_rect_around((InclinePoint[]){incline_rect_nearest(region, (InclinePoint){view.x0, view.y0}),
                                             incline_rect_nearest(region, (InclinePoint){view.x1, view.y1})},
                            2);
  }
  return incline_sheet_new(&picture, region, gtk_check_button_get_active(self->legend));
}

/* A map keeps its own pixels, but a Focus view would be too coarse for a slide. */
static void suggest_scale(InclineExportDialog *self) {
  const InclineShown *shown = incline_view_state_get(self->state);
  if (gtk_spin_button_get_value(self->scale) != self->suggested_scale)
    return;
  InclineRect bounds = shown->picture.scene->bounds;
  double factor = ceil(SLIDE_SIDE / MAX(incline_rect_width(bounds), incline_rect_height(bounds)));
  self->suggested_scale = 100 * (shown->picture.scene == shown->document->scene ? 1 : MIN(factor, 4));
  gtk_spin_button_set_value(self->scale, self->suggested_scale);
}

double incline_export_dialog_get_scale(InclineExportDialog *self) {
  suggest_scale(self);
  return gtk_spin_button_get_value(self->scale) / 100;
}

InclineFormat incline_export_dialog_get_format(InclineExportDialog *self) {
  return gtk_drop_down_get_selected(self->format);
}

typedef struct {
  InclineSheet *sheet;
  int factor;
} Preview;

static void preview_free(gpointer preview) {
  incline_sheet_unref(((Preview *)preview)->sheet);
  g_free(preview);
}

static void paint_chequers(cairo_t *cr, InclineColour colour, int width, int height, int square) {
  incline_colour_use(cr, colour, 1);
  cairo_paint(cr);
  incline_colour_use(cr, 0x808080, 0.16);
  for (int y = 0; y < height; y += square)
    for (int x = y / square % 2 * square; x < width; x += 2 * square)
      cairo_rectangle(cr, x, y, square, square);
  cairo_fill(cr);
}

static void paint_preview_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const Preview *preview = data;
  const InclineSheet *sheet = preview->sheet;
  double scale = preview->factor * MIN(PREVIEW_WIDTH / sheet->width, PREVIEW_HEIGHT / sheet->height);
  int width = (int)ceil(sheet->width * scale), height = (int)ceil(sheet->height * scale);
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create(surface);
  paint_chequers(cr, sheet->picture.palette->background, width, height, 8 * preview->factor);
  incline_sheet_paint(sheet, cr, &(InclineFrame){scale, {0, 0}, width, height, TRUE, cancellable});
  cairo_destroy(cr);
  g_task_return_pointer(task, surface, (GDestroyNotify)cairo_surface_destroy);
}

static void on_preview_painted(GObject *source, GAsyncResult *result, gpointer data) {
  cairo_surface_t *surface = g_task_propagate_pointer(G_TASK(result), NULL);
  if (!surface)
    return;
  g_autoptr(GdkTexture) texture = incline_texture_new_for_surface(surface);
  gtk_picture_set_paintable(((InclineExportDialog *)data)->preview, GDK_PAINTABLE(texture));
  cairo_surface_destroy(surface);
}

static void refresh(InclineExportDialog *self) {
  if (!self->state || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  Preview *preview = g_new(Preview, 1);
  *preview = (Preview){incline_export_dialog_make_sheet(self), gtk_widget_get_scale_factor(GTK_WIDGET(self))};
  g_autoptr(GError) error = NULL;
  InclinePoint size;
  gboolean fits = incline_export_measure(preview->sheet, incline_export_dialog_get_scale(self),
                                         incline_export_dialog_get_format(self), &size, &error);
  g_autofree char *text = g_strdup_printf(_("%.0f × %.0f pixels"), size.x, size.y);
  gtk_label_set_text(self->size, fits ? text : error->message);
  gtk_widget_set_sensitive(self->save_button, fits);
  gtk_widget_set_sensitive(self->copy_button, fits);
  incline_job_run(&self->preview_job, paint_preview_in_thread, preview, preview_free, on_preview_painted,
                  self);
}

static void on_finish(InclineExportDialog *self, GtkWidget *button) {
  gtk_spin_button_update(self->scale);
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
  gtk_widget_activate_action(GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self))),
                             button == self->copy_button ? "win.copy-picture" : "win.save-picture", NULL);
}

static void on_map(InclineExportDialog *self) {
  gtk_widget_grab_focus(self->save_button);
  refresh(self);
}

static void incline_export_dialog_dispose(GObject *object) {
  InclineExportDialog *self = INCLINE_EXPORT_DIALOG(object);
  incline_job_cancel(&self->preview_job);
  g_clear_object(&self->state);
  gtk_widget_dispose_template(GTK_WIDGET(self), INCLINE_TYPE_EXPORT_DIALOG);
  G_OBJECT_CLASS(incline_export_dialog_parent_class)->dispose(object);
}

static void incline_export_dialog_class_init(InclineExportDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = incline_export_dialog_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, INCLINE_RESOURCE("export-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, InclineExportDialog, area);
  gtk_widget_class_bind_template_child(widget_class, InclineExportDialog, background);
  gtk_widget_class_bind_template_child(widget_class, InclineExportDialog, format);
  gtk_widget_class_bind_template_child(widget_class, InclineExportDialog, scale);
  gtk_widget_class_bind_template_child(widget_class, InclineExportDialog, legend);
  gtk_widget_class_bind_template_child(widget_class, InclineExportDialog, preview);
  gtk_widget_class_bind_template_child(widget_class, InclineExportDialog, size);
  gtk_widget_class_bind_template_child(widget_class, InclineExportDialog, save_button);
  gtk_widget_class_bind_template_child(widget_class, InclineExportDialog, copy_button);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
  gtk_widget_class_bind_template_callback(widget_class, on_finish);
  gtk_widget_class_bind_template_callback(widget_class, on_map);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void incline_export_dialog_init(InclineExportDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->suggested_scale = gtk_spin_button_get_value(self->scale);
  /* The preview lies in an overlay, so that a tall picture cannot stretch the dialog. */
  gtk_widget_set_size_request(gtk_widget_get_parent(GTK_WIDGET(self->preview)), PREVIEW_WIDTH,
                              PREVIEW_HEIGHT);
}

InclineExportDialog *incline_export_dialog_new(GtkWindow *parent, InclineViewState *state) {
  InclineExportDialog *self = g_object_new(INCLINE_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
  self->state = g_object_ref(state);
  return self;
}
