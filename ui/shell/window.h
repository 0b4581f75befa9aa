/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One project's window, through which an action or a panel finds the editor state, the canvas and the
 * preview. It knows no feature: the application adds those to each new window. */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/preview/preview.h"
#include "ui/shell/status-line.h"

#define BL_TYPE_WINDOW (bl_window_get_type ())
G_DECLARE_FINAL_TYPE (BlWindow, bl_window, BL, WINDOW, GtkApplicationWindow)

BlWindow *bl_window_new (GtkApplication *application);

BlEditorState *bl_window_get_state (BlWindow *window);
BlDocument *bl_window_get_document (BlWindow *window);
BlLevelView *bl_window_get_canvas (BlWindow *window);
BlPreview *bl_window_get_preview (BlWindow *window);
BlStatusLine *bl_window_get_status_line (BlWindow *window);

/* Runs a job that the window owns, after any earlier ones. The status line shows `activity`, the progress and
 * Cancel, and afterwards any warnings. An error gets a dialog headed `failure`. */
void bl_window_run_job (BlWindow *window, const BlJobKind *kind, gpointer data, const char *activity,
                        const char *failure);

/* Commits the open command or, given an error, cancels it and says why. Returns whether it committed. */
gboolean bl_window_end_command (BlWindow *window, const GError *error);

/* Shows the project in this window if that is blank, or else in a new one, and returns the window that it
 * used. The other arguments are those of bl_editor_state_open(). */
BlWindow *bl_window_show_project (BlWindow *window, const BlProject *project, const char *path,
                                  gboolean is_own_file);

/* Returns the application's window that saves to `path`, or NULL. */
BlWindow *bl_window_find_with_file (BlWindow *any, const char *path);
