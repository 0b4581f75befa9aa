/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/sprites/current-sprite.h"

int
bl_editor_chosen_sprite (BlEditorState *state)
{
  return MIN (bl_editor_state_get_number (state, BL_NUMBER_SPRITE),
              (int) bl_editor_state_get_project (state)->sprites->len - 1);
}
