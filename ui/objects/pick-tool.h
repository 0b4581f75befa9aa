/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lets the user choose an object by a click on the canvas, such as the door that a switch opens. */
#pragma once

#include "ui/shell/window.h"

typedef void (*BlPickFunc) (BlEditorState *state, guint id, gpointer data);

/* The next click on an object of the current level calls back, and brings the present tool back. Esc, a click
 * on nothing or another tool gives up. Takes `data`. */
void bl_window_pick_object (BlWindow *window, BlPickFunc picked, gpointer data, GDestroyNotify free_data);
