/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A level view's mouse and Space bar. It pans and zooms the view, and hands the rest to the view's class. */
#pragma once

#include "ui/canvas/level-view.h"

/* Each kind of view calls this before it adds any event controller of its own. */
void bl_view_input_attach (BlLevelView *view);

/* Returns the modifier keys that were down at the last pointer event. */
GdkModifierType bl_view_input_get_modifiers (BlLevelView *view);
