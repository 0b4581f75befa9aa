/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one action on levels that the Levels panel also calls directly. */
#pragma once

#include "ui/shell/window.h"

/* Moves a level as one undo step, and makes it the current one. */
void bl_move_level (BlEditorState *state, guint from, guint to);
