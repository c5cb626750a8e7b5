#include "incline-application.h"
#include "incline-base.h"
#include "incline-renderer.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  incline_renderer_choose();
  incline_init();
  /* Set already, and other threads are using it by the time that GTK starts. */
  gtk_disable_setlocale();
  InclineApplication *application = incline_application_new();
  int status = g_application_run(G_APPLICATION(application), argc, argv);
  /* A cancelled load may still be running, and libxml2 would free its tables under it on a normal exit. */
  _Exit(fflush(stdout) == 0 ? status : 2);
}
