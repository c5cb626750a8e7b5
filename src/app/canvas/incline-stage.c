#include "incline-stage.h"

#include "incline-describe.h"
#include "incline-legend-button.h"
#include "incline-minimap.h"
#include "incline-resources.h"
#include "incline-scrollbar.h"
#include "incline-tags.h"

enum { PROP_SHOW_MINIMAP = 1 };

struct _InclineStage {
  GtkWidget parent;
  const InclineShown *shown;
  InclineCanvas *canvas;
  InclineTags *tags;
  InclineMinimap *minimap;
  GtkScrollbar *horizontal_bar, *vertical_bar;
  GtkLabel *empty_note;
  GtkWidget *zoom_buttons;
  GtkButton *zoom_label;
  GtkMenuButton *legend_button;
  guint zoom_source;
};

G_DEFINE_FINAL_TYPE(InclineStage, incline_stage, GTK_TYPE_WIDGET)

static void incline_stage_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_boolean(value, gtk_widget_get_visible(GTK_WIDGET(INCLINE_STAGE(object)->minimap)));
}

static void incline_stage_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  gtk_widget_set_visible(GTK_WIDGET(INCLINE_STAGE(object)->minimap), g_value_get_boolean(value));
}

static gboolean incline_stage_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(INCLINE_STAGE(widget)->canvas));
}

static void incline_stage_dispose(GObject *object) {
  g_clear_handle_id(&INCLINE_STAGE(object)->zoom_source, g_source_remove);
  gtk_widget_dispose_template(GTK_WIDGET(object), INCLINE_TYPE_STAGE);
  GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(object));
  g_clear_pointer(&child, gtk_widget_unparent);
  G_OBJECT_CLASS(incline_stage_parent_class)->dispose(object);
}

static void incline_stage_class_init(InclineStageClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  object_class->get_property = incline_stage_get_property;
  object_class->set_property = incline_stage_set_property;
  object_class->dispose = incline_stage_dispose;
  widget_class->grab_focus = incline_stage_grab_focus;
  g_object_class_install_property(
      object_class, PROP_SHOW_MINIMAP,
      g_param_spec_boolean("show-minimap", NULL, NULL, TRUE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  g_type_ensure(INCLINE_TYPE_CANVAS);
  g_type_ensure(INCLINE_TYPE_MINIMAP);
  g_type_ensure(INCLINE_TYPE_TAGS);
  gtk_widget_class_set_css_name(widget_class, "stage");
  gtk_widget_class_set_template_from_resource(widget_class, INCLINE_RESOURCE("stage.ui"));
  gtk_widget_class_bind_template_child(widget_class, InclineStage, canvas);
  gtk_widget_class_bind_template_child(widget_class, InclineStage, tags);
  gtk_widget_class_bind_template_child(widget_class, InclineStage, minimap);
  gtk_widget_class_bind_template_child(widget_class, InclineStage, horizontal_bar);
  gtk_widget_class_bind_template_child(widget_class, InclineStage, vertical_bar);
  gtk_widget_class_bind_template_child(widget_class, InclineStage, empty_note);
  gtk_widget_class_bind_template_child(widget_class, InclineStage, zoom_buttons);
  gtk_widget_class_bind_template_child(widget_class, InclineStage, zoom_label);
  gtk_widget_class_bind_template_child(widget_class, InclineStage, legend_button);
}

static void incline_stage_init(InclineStage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void show_zoom(gpointer data) {
  InclineStage *self = data;
  self->zoom_source = 0;
  double percent = 100 * incline_viewport_get_scale(self->shown->viewport);
  /* Translators: the zoom level. */
  g_autofree char *text = g_strdup_printf(_("%.*f%%"), percent < 1, percent);
  if (!g_str_equal(text, gtk_button_get_label(self->zoom_label)))
    gtk_button_set_label(self->zoom_label, text);
}

/* The view also changes while the canvas is given its size, and then no other widget may ask for a new one.
 */
static void on_view_changed(InclineStage *self) {
  if (self->zoom_label && !self->zoom_source)
    self->zoom_source = g_timeout_add_once(0, show_zoom, self);
}

static void on_state_changed(InclineStage *self, InclineChange changes) {
  if (!self->empty_note || !(changes & INCLINE_CHANGE_DOCUMENT))
    return;
  const InclineDocument *document = self->shown->document;
  gboolean is_empty = document && document->graph->n_nodes == 0;
  gtk_label_set_text(self->empty_note, is_empty ? incline_describe_provenance(document->graph) : "");
  gtk_widget_set_visible(GTK_WIDGET(self->empty_note), is_empty);
}

void incline_stage_set_state(InclineStage *self, InclineViewState *state) {
  g_return_if_fail(INCLINE_IS_STAGE(self) && !self->shown && INCLINE_IS_VIEW_STATE(state));
  self->shown = incline_view_state_observe(state, G_CALLBACK(on_state_changed), self);
  incline_viewport_observe(self->shown->viewport, G_CALLBACK(on_view_changed), self);
  incline_canvas_set_state(self->canvas, state);
  incline_tags_set_state(self->tags, state, self->canvas);
  incline_minimap_set_state(self->minimap, state, self->zoom_buttons);
  incline_legend_button_attach(self->legend_button, self->shown);
  incline_scrollbar_attach(self->horizontal_bar, self->shown->viewport);
  incline_scrollbar_attach(self->vertical_bar, self->shown->viewport);
}

InclineCanvas *incline_stage_get_canvas(InclineStage *self) {
  g_return_val_if_fail(INCLINE_IS_STAGE(self), NULL);
  return self->canvas;
}
