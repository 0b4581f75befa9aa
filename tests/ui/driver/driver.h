/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs the editor inside the test's process, on an Xvfb of its own. xdotool sends real input, and the widget
 * tree says where to send it. Each call returns once the editor has handled the input and redrawn. A warning
 * from GLib or GTK fails the test, and a wait that fails leaves failure.png in the test's folder.
 *
 * A control's NAME is any of: its id in a .ui file, its gtk_widget_set_name(), its action ("win.save",
 * "win.tool::brush"), its label without the underscore, its tooltip, its placeholder, or its type
 * ("BlScreenView"). A name may have * for any text. "A > B" is a B inside an A, where A may also be a
 * window's title. Only what is showing counts: open popovers first, then the windows from the front to the
 * first modal one. */
#pragma once

#include "tests/support/picture.h"
#include "ui/shell/window.h"

/* The editor */

/* Opens `path`, or the start page for NULL, at 1366×768 or the size in BL_TEST_SCREEN. The XDG folders are
 * "config", "data", "state" and "cache" in the test's folder. */
void bl_ui_start (const char *path);

/* Call this first to run the editor under Weston. Wayland does not say where windows are, so the pointer
 * finds its way only in a maximized one. Input also arrives a little later, so wait for each effect. */
void bl_ui_use_wayland (void);

/* Saves the project as "project.blitloom", and opens that. */
void bl_ui_start_with (const BlProject *project);

/* Clicks Save, and returns what "project.blitloom" then holds. */
BlProject *bl_ui_save (void);

/* Destroys every window, which shows faults in their disposal. The editor can then be started again. */
void bl_ui_stop (void);

/* These belong to the editor window that is furthest in front. */
BlWindow *bl_ui_window (void);
GMenuModel *bl_ui_menus (void);
BlEditorState *bl_ui_state (void);
const BlProject *bl_ui_project (void);
BlCell bl_ui_cell (int column, int row); /* of the current layer */

/* Waiting */

/* Runs the editor until `condition` holds, and fails the test if that takes a minute. */
#define bl_ui_wait_until(condition)                                                                          \
  for (gint64 since_ = g_get_monotonic_time (); !(condition);)                                               \
  bl_ui_keep_waiting (since_, #condition)

void bl_ui_keep_waiting (gint64 since, const char *what);

/* Waits until the input so far is handled and drawn. */
void bl_ui_sync (void);

/* Also waits until no window has a job and each preview shows a fresh bake. */
void bl_ui_settle (void);

/* Controls */

GtkWidget *bl_ui_find (const char *name);   /* waits for it */
GtkWidget *bl_ui_lookup (const char *name); /* NULL if it is not showing now */

/* These wait until it is sensitive, and scroll it into view. */
void bl_ui_click (const char *name);
void bl_ui_double_click (const char *name);
void bl_ui_right_click (const char *name);
void bl_ui_hover (const char *name);

/* Clicks one after another, as in bl_ui_menu ("File", "Save As…"). */
#define bl_ui_menu(...) bl_ui_menuv ((const char *const[]){ __VA_ARGS__, NULL })
void bl_ui_menuv (const char *const *labels);

/* For these two, `name` may also be the label before the control. Filling replaces the text of an entry or a
 * spin button, and presses neither Enter nor Tab. */
void bl_ui_fill (const char *name, const char *text);
void bl_ui_select (const char *name, const char *item); /* in a drop-down list */

/* Waits for a file dialog, and gives it a file or a folder. A question about replacing is left open. */
void bl_ui_choose_file (const char *path);

/* The keyboard, in the front window. Keys have xdotool's names: "ctrl+z", "Return", "shift". */

void bl_ui_key (const char *key);
void bl_ui_key_down (const char *key);
void bl_ui_key_up (const char *key);
void bl_ui_type (const char *text);

/* The mouse. Buttons are GDK_BUTTON_PRIMARY and so on. */

void bl_ui_point_in (gpointer widget, double x, double y);
void bl_ui_button_down (int button);
void bl_ui_button_up (int button);
void bl_ui_click_here (int button, int count);
void bl_ui_wheel (int notches); /* positive is down */

/* `view` is any level view, such as bl_ui_find ("BlTilesetView"). It scrolls if the place is out of view. */
void bl_ui_point_at_view_pixel (gpointer view, int x, int y);
void bl_ui_point_at_view_cell (gpointer view, int column, int row);

/* These work on the canvas, in cells of the current layer. */
void bl_ui_point_at_pixel (int x, int y);
void bl_ui_point_at_cell (int column, int row);
void bl_ui_click_cell (int column, int row);
void bl_ui_drag_cells (int button, int from_column, int from_row, int to_column, int to_row);

/* Clicks the tile at that place in the tileset panel's sheet. */
void bl_ui_pick_tile (int column, int row);
void bl_ui_pick_tiles (int column, int row, int last_column, int last_row); /* by a drag */

/* What the X server shows */

BlTestPicture *bl_ui_capture (gpointer widget);
void bl_ui_screenshot (const char *png);
