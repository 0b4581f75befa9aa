/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/shell/window.h"

/* As a command. The moved level becomes the current one. */
void bl_move_level (BlEditorState *state, guint from, guint to);
