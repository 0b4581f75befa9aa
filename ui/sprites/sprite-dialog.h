/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog that edits a sprite's animations and frames, as one undo step. */
#pragma once

#include "ui/shell/window.h"

/* `index` is -1 for a new sprite. */
void bl_sprite_dialog_open (BlWindow *window, int index);
