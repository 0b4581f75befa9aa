/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Drives headless Chromium through DevTools' pipe. One browser serves all the tests of a program, and each
 * test has a tab of its own. */
#pragma once

#include "tests/support/picture.h"

/* Starts the browser before the first test, and ends it after the last. */
void bl_chromium_add_fixtures (TCase *tests);

/* Sends a command to the tab, and waits for its answer. `parameters` is JSON, with ' for ". */
void bl_chromium_send (const char *method, const char *parameters, ...) G_GNUC_PRINTF (2, 3);

/* Opens the index.html of a folder, and waits until it has loaded. */
void bl_chromium_open (const char *folder);

/* Runs a file of the source tree in each page that is opened from now on, before the page's own scripts. */
void bl_chromium_inject (const char *source);

/* Returns the value of an expression, or of the promise that it gives, as a string that needs no freeing. */
const char *bl_chromium_evaluate (const char *expression, ...) G_GNUC_PRINTF (1, 2);

/* `code` is a KeyboardEvent's, such as "ArrowLeft". */
void bl_chromium_key (const char *code, gboolean is_down);

/* Minimises the tab's window or restores it, and waits until the page knows. */
void bl_chromium_set_hidden (gboolean is_hidden);

/* These two leave canvas.png and screenshot.png in the test's folder. */
BlTestPicture *bl_chromium_read_canvas (void);
BlTestPicture *bl_chromium_take_screenshot (void);

/* Returns the last part of each address that the tab has asked for, with a space after each. */
const char *bl_chromium_list_requests (void);
