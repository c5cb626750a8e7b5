#include "incline-section-view.h"

#include "incline-entry-row.h"
#include "incline-grouping.h"
#include "incline-labels.h"
#include "incline-snapshot.h"
#include "incline-widgets.h"

struct _InclineSectionView {
  GtkBox parent;
  InclineViewState *state;
  GtkWidget *header, *sort_button; /* the button is made when first wanted */
  GtkLabel *heading;
  InclineList *list;
};

G_DEFINE_FINAL_TYPE(InclineSectionView, incline_section_view, GTK_TYPE_BOX)

static InclineRowContent describe(gpointer owner, const InclineEntry *entry, guint column) {
  return incline_entry_describe(entry, incline_view_state_get(INCLINE_SECTION_VIEW(owner)->state));
}

/* Rows outlast their graph while the next ones are gathered, and their numbers mean nothing in another. */
static gboolean is_of_open_graph(const InclineEntry *entry, const InclineShown *shown) {
  const InclineGraph *graph = entry->document ? entry->document->graph : NULL;
  return graph == shown->document->graph || graph == shown->project_or_map->graph ||
         (shown->comparison && graph == shown->comparison->both);
}

static void use(gpointer owner, const InclineEntry *entry, InclineUse how) {
  InclineViewState *state = INCLINE_SECTION_VIEW(owner)->state;
  if (is_of_open_graph(entry, incline_view_state_get(state)))
    incline_entry_use(entry, how, state, owner);
}

static void hover(gpointer owner, const InclineEntry *entry) {
  incline_entry_hover(entry, INCLINE_SECTION_VIEW(owner)->state);
}

static void incline_section_view_class_init(InclineSectionViewClass *class) {
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "section");
}

static void incline_section_view_init(InclineSectionView *self) {
  static const InclineListOwner functions = {
      .describe = describe, .use = use, .hover = hover, .unfold = incline_grouping_unfold};
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
  self->heading = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                               "hexpand", TRUE, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self->heading), "list-heading");
  self->header = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_box_append(GTK_BOX(self->header), GTK_WIDGET(self->heading));
  gtk_box_append(GTK_BOX(self), self->header);
  self->list = incline_list_new(&functions, self);
  gtk_widget_set_vexpand(GTK_WIDGET(self->list), TRUE);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->list));
}

InclineSectionView *incline_section_view_new(InclineViewState *state) {
  g_return_val_if_fail(INCLINE_IS_VIEW_STATE(state), NULL);
  InclineSectionView *self = g_object_new(INCLINE_TYPE_SECTION_VIEW, NULL);
  self->state = state;
  return self;
}

/* The button names the unit of the figures, and has an arrow only while they are in order. */
static void offer_sorting(InclineSectionView *self, const InclineSection *section) {
  if (section->savings_title && !self->sort_button) {
    self->sort_button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER,
                                     "tooltip-text", _("Sort by what cutting each include saves"),
                                     "action-name", "details.sort", "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(self->sort_button, "quiet");
    gtk_box_append(GTK_BOX(self->header), self->sort_button);
  }
  if (!self->sort_button)
    return;
  g_autofree char *label =
      g_strconcat(section->is_sorted_by_saving ? "↓ " : "", section->savings_title, NULL);
  gtk_button_set_label(GTK_BUTTON(self->sort_button), label);
  gtk_widget_set_visible(self->sort_button, section->savings_title != NULL);
}

static void colour_heading(InclineSectionView *self, const InclineSection *section) {
  const InclinePalette *palette = incline_view_state_get(self->state)->picture.palette;
  InclineColour colour =
      section->direction == INCLINE_OUT ? palette->outgoing.border : palette->incoming.border;
  g_autoptr(PangoAttrList) attributes = incline_label_attributes_new();
  GdkRGBA ink = incline_colour_to_rgba(colour, 1);
  if (section->is_relation)
    pango_attr_list_insert(attributes, pango_attr_foreground_new((guint16)(ink.red * G_MAXUINT16),
                                                                 (guint16)(ink.green * G_MAXUINT16),
                                                                 (guint16)(ink.blue * G_MAXUINT16)));
  gtk_label_set_attributes(self->heading, attributes);
}

void incline_section_view_show(InclineSectionView *self, InclineSection *section, InclineScrolling how) {
  g_return_if_fail(INCLINE_IS_SECTION_VIEW(self));
  incline_list_show(self->list, section ? g_steal_pointer(&section->entries) : incline_entries_new(), how);
  incline_set_visible(self, section != NULL);
  if (!section)
    return;
  incline_label_set(self->heading, section->heading);
  gtk_widget_set_visible(self->header, section->heading != NULL);
  colour_heading(self, section);
  offer_sorting(self, section);
  incline_list_set_name(self->list, section->heading ? section->heading : section->name);
}

InclineList *incline_section_view_get_list(InclineSectionView *self) {
  g_return_val_if_fail(INCLINE_IS_SECTION_VIEW(self), NULL);
  return self->list;
}
