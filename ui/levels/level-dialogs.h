/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialogs that add, edit and resize a level. Each makes one undo step if it is accepted. */
#pragma once

#include "ui/shell/window.h"

void bl_new_level_dialog (BlWindow *window);

/* These two work on the current level. */
void bl_level_dialog (BlWindow *window);
void bl_resize_dialog (BlWindow *window);
