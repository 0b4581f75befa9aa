/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sprite that is chosen in the Sprites panel. */
#pragma once

#include "ui/shell/editor-state.h"

#define BL_NUMBER_SPRITE "sprite" /* its index */

/* Returns its index, or -1 if the project has no sprites. */
int bl_editor_chosen_sprite (BlEditorState *state);

/* For a list of sprites' pictures: returns whether they look as in the project at `shown`, which may be NULL.
 * If not, it puts a copy of `project` without its levels there. */
gboolean bl_note_sprite_art (BlProject **shown, const BlProject *project);
