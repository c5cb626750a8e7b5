#include "incline-application.h"
#include "incline-base.h"

int main(int argc, char **argv) {
  incline_init();
  /* Set already, and other threads are using it by the time that GTK starts. */
  gtk_disable_setlocale();
  g_autoptr(InclineApplication) application = incline_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
