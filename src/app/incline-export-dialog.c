#include "incline-export-dialog.h"

#include "incline-job.h"
#include "incline-resources.h"
#include "incline-snapshot.h"

/* In the order of the lists in export-dialog.ui, as InclineFormat is. */
enum { AREA_WHOLE, AREA_VISIBLE, AREA_SELECTION, AREA_SLIDE };
enum { BACKGROUND_LIGHT, BACKGROUND_DARK, BACKGROUND_CLEAR_FOR_LIGHT, BACKGROUND_CLEAR_FOR_DARK };

/* Pixels. */
enum { PREVIEW_WIDTH = 360, PREVIEW_HEIGHT = 270, SLIDE_SIDE = 1600, CHEQUER_SIDE = 8 };

/* A tiny picture is enlarged no more than this for a slide, or its names would be headlines. */
enum { MOST_SUGGESTED_FACTOR = 4 };

/* The chequers behind a transparent picture are a faint grey, which shows on a light and on a dark ground. */
static const InclineColour chequer_colour = 0x808080;
static const double chequer_opacity = 0.16;

struct _InclineExportDialog {
  GtkWindow parent;
  InclineViewState *state;
  GCancellable *preview_job;
  double suggested_scale;  /* the spin button's value for as long as the user has not changed it */
  gboolean area_is_chosen; /* by the user */
  gboolean is_suggesting;
  InclinePoint sheet_size; /* as of the last preview; 0 × 0 before the first */
  gboolean is_readable;
  GtkDropDown *area, *background, *format;
  GtkSpinButton *scale, *slide_width, *slide_height;
  GtkStack *size_pages, *size_labels;
  GtkCheckButton *legend;
  GtkPicture *preview;
  GtkLabel *size;
  GtkWidget *save_button, *copy_button;
};

G_DEFINE_FINAL_TYPE(InclineExportDialog, incline_export_dialog, GTK_TYPE_WINDOW)

static gboolean is_slide(InclineExportDialog *self) {
  return gtk_drop_down_get_selected(self->area) == AREA_SLIDE;
}

static InclinePoint get_slide_size(InclineExportDialog *self) {
  return (InclinePoint){gtk_spin_button_get_value(self->slide_width),
                        gtk_spin_button_get_value(self->slide_height)};
}

static GPtrArray *list_sources(const InclineShown *shown) {
  GPtrArray *sources = g_ptr_array_new_with_free_func((GDestroyNotify)incline_graph_unref);
  if (shown->project)
    g_ptr_array_add(sources, incline_graph_ref(shown->project->analysis->graph));
  for (guint i = 0; shown->comparison && i < G_N_ELEMENTS(shown->comparison->sides); i++)
    g_ptr_array_add(sources, incline_graph_ref(shown->comparison->sides[i].graph));
  return sources;
}

InclineSheetSpec incline_export_dialog_get_spec(InclineExportDialog *self) {
  g_return_val_if_fail(INCLINE_IS_EXPORT_DIALOG(self), (InclineSheetSpec){0});
  const InclineShown *shown = incline_view_state_get(self->state);
  g_return_val_if_fail(shown->picture.scene != NULL, (InclineSheetSpec){0});
  InclineSheetSpec spec = {.picture = incline_picture_copy(&shown->picture),
                           .with_legend = gtk_check_button_get_active(self->legend),
                           .sources = list_sources(shown)};
  if (!spec.picture.what_if && shown->project_or_map &&
      incline_mask_removes_any(shown->project_or_map->analysis->mask))
    spec.picture.what_if = incline_analysis_ref(shown->project_or_map->analysis);
  if (incline_shown_is_comparison(shown))
    spec.picture.comparison = incline_comparison_ref(shown->presentation->comparison->comparison);
  guint background = gtk_drop_down_get_selected(self->background),
        area = gtk_drop_down_get_selected(self->area);
  spec.picture.palette =
      incline_palette_get(background == BACKGROUND_DARK || background == BACKGROUND_CLEAR_FOR_DARK, FALSE);
  spec.picture.transparent = background >= BACKGROUND_CLEAR_FOR_LIGHT;
  if (area == AREA_SELECTION) {
    spec.crop = INCLINE_CROP_TO_HIGHLIGHT;
  } else if (area == AREA_VISIBLE) {
    spec.crop = INCLINE_CROP_TO_AREA;
    spec.area = incline_rect_clamp(incline_viewport_get_visible(shown->viewport), spec.picture.scene->bounds);
  } else if (area == AREA_SLIDE) {
    spec.size = get_slide_size(self);
    spec.analysis = incline_analysis_ref(spec.picture.scene->analysis);
    spec.layout = incline_layout_spec_copy(&shown->layout);
    if (spec.layout.layout == INCLINE_LAYOUT_RECORDED)
      spec.layout.layout = INCLINE_LAYOUT_OVERVIEW;
  }
  return spec;
}

/* Until the user chooses for themselves. */
static void suggest_area(InclineExportDialog *self, guint area) {
  if (self->area_is_chosen)
    return;
  self->is_suggesting = TRUE;
  gtk_drop_down_set_selected(self->area, area);
  self->is_suggesting = FALSE;
}

/* A map keeps its own pixels, but a layout for the canvas would be too coarse for a slide. */
static void suggest_scale(InclineExportDialog *self) {
  const InclineShown *shown = incline_view_state_get(self->state);
  if (!shown->picture.scene || gtk_spin_button_get_value(self->scale) != self->suggested_scale)
    return;
  InclineRect bounds = shown->picture.scene->content;
  double factor = ceil(SLIDE_SIDE / MAX(MAX(incline_rect_width(bounds), incline_rect_height(bounds)), 1));
  self->suggested_scale =
      100 *
      (shown->picture.scene->layout == INCLINE_LAYOUT_RECORDED ? 1 : MIN(factor, MOST_SUGGESTED_FACTOR));
  gtk_spin_button_set_value(self->scale, self->suggested_scale);
}

double incline_export_dialog_get_scale(InclineExportDialog *self) {
  g_return_val_if_fail(INCLINE_IS_EXPORT_DIALOG(self), 1);
  suggest_scale(self);
  return is_slide(self) ? 1 : gtk_spin_button_get_value(self->scale) / 100;
}

InclineFormat incline_export_dialog_get_format(InclineExportDialog *self) {
  g_return_val_if_fail(INCLINE_IS_EXPORT_DIALOG(self), INCLINE_FORMAT_PNG);
  return gtk_drop_down_get_selected(self->format);
}

typedef struct {
  InclineSheetSpec spec;
  int factor;

  /* Set by the thread. */
  InclinePoint sheet_size;
  gboolean is_readable;
} Preview;

static void preview_free(gpointer preview) {
  incline_sheet_spec_clear(&((Preview *)preview)->spec);
  g_free(preview);
}

static void paint_chequers(cairo_t *cr, InclineColour colour, int width, int height, int square) {
  incline_colour_use(cr, colour, 1);
  cairo_paint(cr);
  incline_colour_use(cr, chequer_colour, chequer_opacity);
  for (int y = 0; y < height; y += square)
    for (int x = y / square % 2 * square; x < width; x += 2 * square)
      cairo_rectangle(cr, x, y, square, square);
  cairo_fill(cr);
}

static void paint_preview_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Preview *preview = data;
  if (g_task_return_error_if_cancelled(task))
    return;
  g_autoptr(InclineSheet) sheet = incline_sheet_new(&preview->spec);
  preview->sheet_size = (InclinePoint){sheet->width, sheet->height};
  preview->is_readable = incline_sheet_is_readable(sheet);
  double scale = preview->factor * MIN(PREVIEW_WIDTH / sheet->width, PREVIEW_HEIGHT / sheet->height);
  int width = (int)ceil(sheet->width * scale), height = (int)ceil(sheet->height * scale);
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create(surface);
  paint_chequers(cr, sheet->picture.palette->background, width, height, CHEQUER_SIDE * preview->factor);
  incline_sheet_paint(
      sheet, cr,
      &(InclineFrame){.scale = scale, .width = width, .height = height, .cancellable = cancellable});
  cairo_destroy(cr);
  g_task_return_pointer(task, surface, (GDestroyNotify)cairo_surface_destroy);
}

static void show_size(InclineExportDialog *self) {
  if (!self->state || self->sheet_size.x == 0)
    return;
  g_autoptr(GError) error = NULL;
  InclinePoint size;
  gboolean fits = incline_export_measure(self->sheet_size, incline_export_dialog_get_scale(self),
                                         incline_export_dialog_get_format(self), &size, &error);
  g_autofree char *text = g_strdup_printf(_("%.0f × %.0f pixels"), size.x, size.y);
  if (!fits)
    gtk_label_set_text(self->size, error->message);
  else if (is_slide(self) && !self->is_readable)
    gtk_label_set_text(self->size, _("The names are too many to be read at this size."));
  else
    gtk_label_set_text(self->size, text);
  gtk_widget_set_sensitive(self->save_button, fits);
  gtk_widget_set_sensitive(self->copy_button, fits);
}

static void on_preview_painted(GObject *source, GAsyncResult *result, gpointer data) {
  cairo_surface_t *surface = g_task_propagate_pointer(G_TASK(result), NULL);
  if (!surface)
    return;
  g_autoptr(GdkTexture) texture = incline_texture_new_for_surface(surface);
  InclineExportDialog *self = data;
  const Preview *preview = g_task_get_task_data(G_TASK(result));
  gtk_picture_set_paintable(self->preview, GDK_PAINTABLE(texture));
  self->sheet_size = preview->sheet_size;
  self->is_readable = preview->is_readable;
  show_size(self);
  cairo_surface_destroy(surface);
}

static void refresh(InclineExportDialog *self) {
  if (!self->state || !gtk_widget_get_mapped(GTK_WIDGET(self)) ||
      !incline_view_state_get(self->state)->picture.scene)
    return;
  gtk_stack_set_visible_child_name(self->size_pages, is_slide(self) ? "slide" : "scale");
  gtk_stack_set_visible_child_name(self->size_labels, is_slide(self) ? "slide" : "scale");
  Preview *preview = g_new(Preview, 1);
  *preview = (Preview){.spec = incline_export_dialog_get_spec(self),
                       .factor = gtk_widget_get_scale_factor(GTK_WIDGET(self))};
  incline_job_run(&self->preview_job, paint_preview_in_thread, preview, preview_free, on_preview_painted,
                  self);
}

static void on_area_changed(InclineExportDialog *self) {
  gboolean is_being_built = self->state == NULL;
  if (!self->is_suggesting && !is_being_built)
    self->area_is_chosen = TRUE;
  refresh(self);
}

static void on_finish(InclineExportDialog *self, GtkWidget *button) {
  gtk_spin_button_update(self->scale);
  gtk_spin_button_update(self->slide_width);
  gtk_spin_button_update(self->slide_height);
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
  gtk_widget_activate_action(GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self))),
                             button == self->copy_button ? "win.copy-picture" : "win.save-picture", NULL);
}

static void on_map(InclineExportDialog *self) {
  const InclineScene *scene = incline_view_state_get(self->state)->picture.scene;
  gboolean needs_slide = scene && scene->layout == INCLINE_LAYOUT_RECORDED &&
                         !incline_sheet_would_be_readable(scene, get_slide_size(self));
  gtk_picture_set_paintable(self->preview, NULL);
  suggest_area(self, needs_slide ? AREA_SLIDE : AREA_WHOLE);
  gtk_widget_grab_focus(self->save_button);
  refresh(self);
}

/* A suggestion that was turned down must not come back when the picture is copied without the dialog. */
static gboolean incline_export_dialog_close_request(GtkWindow *window) {
  suggest_area(INCLINE_EXPORT_DIALOG(window), AREA_WHOLE);
  return GTK_WINDOW_CLASS(incline_export_dialog_parent_class)->close_request(window);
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
  GTK_WINDOW_CLASS(class)->close_request = incline_export_dialog_close_request;
  gtk_widget_class_set_template_from_resource(widget_class, INCLINE_RESOURCE("export-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, InclineExportDialog, area);
  gtk_widget_class_bind_template_child(widget_class, InclineExportDialog, background);
  gtk_widget_class_bind_template_child(widget_class, InclineExportDialog, format);
  gtk_widget_class_bind_template_child(widget_class, InclineExportDialog, scale);
  gtk_widget_class_bind_template_child(widget_class, InclineExportDialog, slide_width);
  gtk_widget_class_bind_template_child(widget_class, InclineExportDialog, slide_height);
  gtk_widget_class_bind_template_child(widget_class, InclineExportDialog, size_pages);
  gtk_widget_class_bind_template_child(widget_class, InclineExportDialog, size_labels);
  gtk_widget_class_bind_template_child(widget_class, InclineExportDialog, legend);
  gtk_widget_class_bind_template_child(widget_class, InclineExportDialog, preview);
  gtk_widget_class_bind_template_child(widget_class, InclineExportDialog, size);
  gtk_widget_class_bind_template_child(widget_class, InclineExportDialog, save_button);
  gtk_widget_class_bind_template_child(widget_class, InclineExportDialog, copy_button);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
  gtk_widget_class_bind_template_callback(widget_class, on_area_changed);
  gtk_widget_class_bind_template_callback(widget_class, show_size);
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
  g_return_val_if_fail(GTK_IS_WINDOW(parent) && INCLINE_IS_VIEW_STATE(state), NULL);
  InclineExportDialog *self = g_object_new(INCLINE_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
  self->state = g_object_ref(state);
  return self;
}
