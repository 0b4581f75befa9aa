/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Opening and saving a window's project, in the background. */
#pragma once

#include "ui/shell/window.h"

/* Returns the window that has it: another, if this one already has a project. See bl_editor_state_open(). */
BlWindow *bl_window_show_project (BlWindow *window, const BlProject *project, const char *path,
                                  gboolean is_own_file);

/* The one of the application's windows that saves to that path, or NULL. */
BlWindow *bl_window_find_with_file (BlWindow *any, const char *path);

/* Takes whatever can be imported. A picture gets the dialog for a new project. */
void bl_window_open (BlWindow *window, const char *path);
void bl_window_choose_and_open (BlWindow *window);

/* A file dropped on the window is opened; but a picture is added to its project, if it has one. */
void bl_window_accept_drops (BlWindow *window);

void bl_window_save (BlWindow *window);
void bl_window_save_as (BlWindow *window);

/* Returns FALSE if nothing would be lost. Otherwise it asks, and the answer closes the window or not. */
gboolean bl_window_ask_before_closing (BlWindow *window);
