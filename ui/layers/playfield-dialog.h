/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog for a playfield's parallax and repeat. It makes one undo step if it is accepted. */
#pragma once

#include "ui/shell/window.h"

void bl_playfield_dialog (BlWindow *window, guint index);

/* Gives the current layer a new playfield of its own. */
void bl_new_playfield_dialog (BlWindow *window);

/* Offers the current layer a repeat of a screen's width: on a playfield of its own, if it is on the actors'.
 */
void bl_repeat_playfield_dialog (BlWindow *window);
