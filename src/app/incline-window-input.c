/* Keys, buttons and drops that mean the same anywhere in the window. */
#include "incline-window-private.h"

enum { BUTTON_BACK = 8, BUTTON_FORWARD = 9 };

void incline_window_install_accelerators(GtkApplication *application) {
  static const struct {
    const char *action, *keys[4];
  } accelerators[] = {
      {"app.quit", {"<Control>q"}},
      {"app.new-window", {"<Control>n"}},
      {"window.close", {"<Control>w"}},
      {"win.shortcuts", {"<Control>question"}},
      {"win.open", {"<Control>o"}},
      {"win.open-folder", {"<Control><Shift>o"}},
      {"win.reload", {"F5", "<Control>r"}},
      {"win.export", {"<Control>e"}},
      {"win.copy-picture", {"<Control><Shift>c"}},
      {"win.search", {"<Control>f"}},
      {"win.quick-open", {"<Control>p"}},
      {"win.back", {"<Alt>Left"}},
      {"win.forward", {"<Alt>Right"}},
      {"win.zoom-in", {"<Control>plus", "<Control>equal", "<Control>KP_Add"}},
      {"win.zoom-out", {"<Control>minus", "<Control>KP_Subtract"}},
      {"win.zoom-fit", {"<Control>0"}},
      {"win.zoom-original", {"<Control>1"}},
      {"win.focus", {"F4"}},
      {"win.trace", {"<Control>t"}},
      {"win.open-documentation", {"<Control>d"}},
      {"win.switch-direction", {"<Control>i"}},
      {"win.transitive", {"<Control>l"}},
      {"win.hide-system", {"<Control>h"}},
      {"win.hide-implied", {"<Control><Shift>h"}},
      {"win.show-minimap", {"<Control>m"}},
      {"win.project-page::files", {"<Alt>1"}},
      {"win.project-page::headers", {"<Alt>2"}},
      {"win.project-page::cycles", {"<Alt>3"}},
  };
  for (guint i = 0; i < G_N_ELEMENTS(accelerators); i++)
    gtk_application_set_accels_for_action(application, accelerators[i].action, accelerators[i].keys);
}

void incline_window_begin_search(InclineWindow *self, const char *typed) {
  if (self->shown->shows_table)
    incline_sidebar_begin_search(self->sidebar, typed);
  else
    incline_panel_begin_search(self->panel, typed);
}

static const char *action_of_character(gunichar character) {
  switch (character) {
  case '+':
  case '=':
    return "win.zoom-in";
  case '-':
    return "win.zoom-out";
  case '0':
    return "win.zoom-fit";
  case '1':
    return "win.zoom-original";
  case '/':
    return "win.search";
  default:
    return NULL;
  }
}

/* These are no accelerators, because an entry with the focus must get them first. */
static gboolean on_key_pressed(InclineWindow *self, guint key, guint code, GdkModifierType modifiers) {
  GtkWidget *widget = GTK_WIDGET(self), *focus = gtk_window_get_focus(GTK_WINDOW(self));
  if (!self->shown->document || modifiers & (GDK_ALT_MASK | GDK_SUPER_MASK) ||
      (focus && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER)))
    return FALSE;
  if (modifiers & GDK_CONTROL_MASK)
    return key == GDK_KEY_c && gtk_widget_activate_action(widget, "win.copy-name", NULL);
  if (key == GDK_KEY_Escape)
    return gtk_widget_activate_action(widget, "win.escape", NULL);
  gunichar character = gdk_keyval_to_unicode(key);
  if (action_of_character(character))
    return gtk_widget_activate_action(widget, action_of_character(character), NULL);
  if (!g_unichar_isalpha(character) && character != '_' && character != '.')
    return FALSE;
  char typed[8] = {0};
  g_unichar_to_utf8(character, typed);
  incline_window_begin_search(self, typed);
  return TRUE;
}

static void on_button_pressed(InclineWindow *self, int n_presses, double x, double y, GtkGesture *gesture) {
  guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));
  gboolean is_ours = button == BUTTON_BACK || button == BUTTON_FORWARD;
  gtk_gesture_set_state(gesture, is_ours ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
  if (is_ours)
    gtk_widget_activate_action(GTK_WIDGET(self), button == BUTTON_BACK ? "win.back" : "win.forward", NULL);
}

/* The first file opens here, and any others in windows of their own. */
static gboolean on_drop(InclineWindow *self, const GValue *value) {
  g_autoptr(GSList) files = gdk_file_list_get_files(g_value_get_boxed(value));
  for (const GSList *item = files; item; item = item->next) {
    if (item == files)
      incline_window_open(self, item->data, NULL);
    else
      g_application_open(G_APPLICATION(gtk_window_get_application(GTK_WINDOW(self))), (GFile **)&item->data,
                         1, "");
  }
  return files != NULL;
}

void incline_window_add_input(InclineWindow *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  gtk_widget_add_controller(widget,
                            g_object_connect(gtk_event_controller_key_new(), "swapped-signal::key-pressed",
                                             on_key_pressed, self, NULL));
  gpointer buttons =
      g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
  gtk_widget_add_controller(
      widget, g_object_connect(buttons, "swapped-signal::pressed", on_button_pressed, self, NULL));
  gtk_widget_add_controller(widget, g_object_connect(gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY),
                                                     "swapped-signal::drop", on_drop, self, NULL));
}
