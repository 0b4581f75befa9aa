/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The parts of the sprite dialog. */
#pragma once

#include "ui/sprites/sprite-draft.h"

#include <gtk/gtk.h>

/* The list of animations, with the chosen one's name. */
GtkWidget *bl_animation_list_new (BlSpriteDraft *draft);

/* The choice of sheet and of box size, over the sheet that frames are boxed out of. */
GtkWidget *bl_sheet_picker_new (BlSpriteDraft *draft);

/* The animation as it plays, beside its frames and the chosen frame's settings. */
GtkWidget *bl_frame_strip_new (BlSpriteDraft *draft);

/* A BlLevelView. */
GtkWidget *bl_box_view_new (BlSpriteDraft *draft);
