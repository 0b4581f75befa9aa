/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Opens a page in the user's browser. */
#pragma once

#include <glib.h>

/* Returns the folder for a page that is only to be run. A browser reads it at any time, and again on a
 * reload, so it is kept, and the next run writes over it. */
char *bl_browser_get_folder (void);

/* Starts the command in $BROWSER, or else the desktop's browser, and does not wait for it. Fails with
 * BL_ERROR_NO_EMULATOR, naming the page, if there is none. */
gboolean bl_browser_open (const char *path, GError **error);
