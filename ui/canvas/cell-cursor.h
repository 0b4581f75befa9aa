/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Painting from the keyboard: while BL_OPTION_KEYBOARD is on, a cell that the arrow keys move takes the
 * pointer's place. */
#pragma once

#include "ui/canvas/canvas.h"

/* The cursor lives as long as the canvas. */
void bl_cell_cursor_attach (BlCanvas *canvas, BlEditorState *state);
