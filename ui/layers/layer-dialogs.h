/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each changes the current level by one command, if it is accepted. */
#pragma once

#include "ui/shell/window.h"

void bl_layer_dialog (BlWindow *window);
void bl_playfield_dialog (BlWindow *window, guint index);

/* For a playfield that has the current layer alone. */
void bl_new_playfield_dialog (BlWindow *window);
