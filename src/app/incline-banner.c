#include "incline-banner.h"

#include "incline-resources.h"
#include "incline-text.h"

enum { POLL_MS = 200, SUCCESS_MS = 4000 };

struct _InclineBanner {
  GtkBox parent;
  GtkWidget *content; /* built when first shown, like what follows */
  GtkLabel *label;
  GtkWidget *bar, *offer_button, *cancel_button, *close_button;
  InclineProgress *progress;
  GCancellable *cancellable;
  guint timeout;
};

G_DEFINE_FINAL_TYPE(InclineBanner, incline_banner, GTK_TYPE_BOX)

void incline_banner_hide(InclineBanner *self) {
  g_clear_handle_id(&self->timeout, g_source_remove);
  /* A bar that has pulsed goes on asking for frames, also while hidden, until it is given a fraction. */
  if (self->progress)
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->bar), 0);
  g_clear_pointer(&self->progress, g_atomic_rc_box_release);
  g_clear_object(&self->cancellable);
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static void on_cancel(InclineBanner *self) {
  g_autoptr(GCancellable) cancellable = g_steal_pointer(&self->cancellable);
  incline_banner_hide(self);
  g_cancellable_cancel(cancellable);
}

static void build(InclineBanner *self) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(INCLINE_RESOURCE("banner.ui"));
  self->content = GTK_WIDGET(gtk_builder_get_object(builder, "content"));
  self->label = GTK_LABEL(gtk_builder_get_object(builder, "label"));
  self->bar = GTK_WIDGET(gtk_builder_get_object(builder, "bar"));
  self->cancel_button = GTK_WIDGET(gtk_builder_get_object(builder, "cancel_button"));
  self->close_button = GTK_WIDGET(gtk_builder_get_object(builder, "close_button"));
  self->offer_button = GTK_WIDGET(gtk_builder_get_object(builder, "offer_button"));
  g_signal_connect_swapped(self->offer_button, "clicked", G_CALLBACK(incline_banner_hide), self);
  g_signal_connect_swapped(self->cancel_button, "clicked", G_CALLBACK(on_cancel), self);
  g_signal_connect_swapped(self->close_button, "clicked", G_CALLBACK(incline_banner_hide), self);
  gtk_box_append(GTK_BOX(self), self->content);
}

static void prepare(InclineBanner *self, const char *style, const char *text, gboolean with_progress) {
  incline_banner_hide(self);
  if (!self->content)
    build(self);
  g_autofree char *label = incline_text_for_label(text);
  gtk_label_set_text(self->label, label);
  gtk_widget_set_css_classes(GTK_WIDGET(self), (const char *[]){style, NULL});
  gtk_widget_set_visible(self->offer_button, FALSE);
  gtk_widget_set_visible(self->bar, with_progress);
  gtk_widget_set_visible(self->cancel_button, with_progress);
  gtk_widget_set_visible(self->close_button, !with_progress);
}

static gboolean on_expired(gpointer self) {
  incline_banner_hide(self);
  return G_SOURCE_REMOVE;
}

void incline_banner_show_message(InclineBanner *self, InclineBannerTone tone, const char *text) {
  static const char *const styles[] = {"failure", "notice", "done"};
  prepare(self, styles[tone], text, FALSE);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
  if (tone == INCLINE_BANNER_SUCCESS)
    self->timeout = g_timeout_add(SUCCESS_MS, on_expired, self);
}

void incline_banner_show_offer(InclineBanner *self, const char *text, const char *label, const char *action) {
  prepare(self, "offer", text, FALSE);
  gtk_button_set_label(GTK_BUTTON(self->offer_button), label);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self->offer_button), action);
  gtk_widget_set_visible(self->offer_button, TRUE);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}

static gboolean on_poll(gpointer data) {
  InclineBanner *self = data;
  int done = g_atomic_int_get(&self->progress->done), total = g_atomic_int_get(&self->progress->total);
  if (total > 0)
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->bar), (double)done / total);
  else
    gtk_progress_bar_pulse(GTK_PROGRESS_BAR(self->bar));
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
  return G_SOURCE_CONTINUE;
}

void incline_banner_show_progress(InclineBanner *self, const char *text, InclineProgress *progress,
                                  GCancellable *cancellable) {
  if (progress == self->progress)
    return;
  prepare(self, "busy", text, TRUE);
  gtk_widget_set_visible(self->cancel_button, cancellable != NULL);
  self->progress = g_atomic_rc_box_acquire(progress);
  g_set_object(&self->cancellable, cancellable);
  self->timeout = g_timeout_add(POLL_MS, on_poll, self);
}

const char *incline_banner_get_text(InclineBanner *self) {
  return gtk_widget_get_visible(GTK_WIDGET(self)) ? gtk_label_get_text(self->label) : NULL;
}

static void incline_banner_dispose(GObject *object) {
  incline_banner_hide(INCLINE_BANNER(object));
  G_OBJECT_CLASS(incline_banner_parent_class)->dispose(object);
}

static void incline_banner_class_init(InclineBannerClass *class) {
  G_OBJECT_CLASS(class)->dispose = incline_banner_dispose;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "banner");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_ALERT);
}

static void incline_banner_init(InclineBanner *self) {
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}
