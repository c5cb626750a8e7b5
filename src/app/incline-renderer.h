/* Chooses how GTK puts the window on the screen. */
#pragma once

/* Call before GTK or any thread starts: it sets environment variables. */
void incline_renderer_choose(void);
