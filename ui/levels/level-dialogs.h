/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each changes the project by one command, if it is accepted. */
#pragma once

#include "ui/shell/window.h"

void bl_new_level_dialog (BlWindow *window);

/* For the current level. */
void bl_level_dialog (BlWindow *window);
void bl_resize_dialog (BlWindow *window);
