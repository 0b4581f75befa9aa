/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the driver's files share, and the few tests that look at its windows. */
#pragma once

#include "tests/ui/driver/driver.h"

/* Lists the windows that are showing, front first. Free only the list. */
GList *bl_ui_list_windows (void);
GtkWindow *bl_ui_front_window (void);

GtkWidget *bl_ui_lookup_in (GtkWidget *root, const char *name);

/* Returns where a point of a widget is on the X server's screen. */
BlPoint bl_ui_to_screen (GtkWidget *widget, double x, double y);

/* There is no window manager to do these. */
void bl_ui_raise (GtkWindow *window);
void bl_ui_focus (GtkWindow *window);

void bl_ui_stop_key_repeat (void);

/* Call this before the editor starts. */
void bl_ui_speak_german (void);

/* Adds a line for each label or control that is cut off or shortened. A label with the style class "excerpt"
 * may be shortened, since its whole text is a click or a tooltip away. */
void bl_ui_note_clipping (GtkWindow *window, GString *faults);
void bl_ui_assert_no_faults (const GString *faults);
