/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the pixel tools are set to, and the controls for that. The canvas and the pixel dialog share them. */
#pragma once

#include "core/model/art/image.h"
#include "ui/shell/editor-state.h"

#include <gtk/gtk.h>

#define BL_NUMBER_PENCIL_SIZE "pencil-size"
#define BL_OPTION_NEW_TILES "new-tiles"

#define BL_KEY_PENCIL "<Shift>d"
#define BL_KEY_PIXEL_LINE "<Shift>l"
#define BL_KEY_PIXEL_FILL "<Shift>i"
#define BL_KEY_PICKER "i"

typedef enum
{
  BL_PIXEL_PENCIL,
  BL_PIXEL_LINE,
  BL_PIXEL_FILL,
  BL_PIXEL_PICKER,
} BlPixelMode;

BlPixelMode bl_current_pixel_mode (BlEditorState *state);
void bl_choose_pixel_mode (BlEditorState *state, BlPixelMode mode);

/* Goes back from the picker to the mode before it. */
void bl_leave_picker (BlEditorState *state);

/* The ink is the palette's current entry, or BL_PIXEL_TRANSPARENT until another entry is chosen. */
BlPixel bl_current_ink (BlEditorState *state);
void bl_choose_ink (BlEditorState *state, BlPixel ink);

/* Adds the buttons of the modes, and the pencil's size. A dialog has no actions to give the buttons keys. */
void bl_options_add_pixel_modes (GtkBox *options, BlEditorState *state, gboolean needs_keys);

/* These make the palette to choose the ink from, and a button that shows the ink and opens that palette. */
GtkWidget *bl_ink_palette_new (BlEditorState *state);
GtkWidget *bl_ink_button_new (BlEditorState *state);
