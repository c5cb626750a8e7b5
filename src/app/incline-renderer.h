/* Chooses how GTK puts the window on the screen. */
#pragma once

/* Call before GTK or any thread starts: it sets environment variables. */
void incline_renderer_choose(void);

/* Call once GTK has started. */
void incline_renderer_set_up_text(void);

/* Takes those out again, so that no program that is started from here gets them. Call once a window has been
 * realized, since GTK has read them by then. */
void incline_renderer_clean_environment(void);
