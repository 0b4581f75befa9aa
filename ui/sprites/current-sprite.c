/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/sprites/current-sprite.h"

int
bl_editor_chosen_sprite (BlEditorState *state)
{
  return MIN (bl_editor_state_get_number (state, BL_NUMBER_SPRITE),
              (int) bl_editor_state_get_project (state)->sprites->len - 1);
}

gboolean
bl_note_sprite_art (BlProject **shown, const BlProject *project)
{
  if (*shown != NULL && bl_shared_list_equal ((*shown)->sprites, project->sprites)
      && bl_shared_list_equal ((*shown)->tilesets, project->tilesets)
      && memcmp (&(*shown)->palette, &project->palette, sizeof project->palette) == 0)
    return TRUE;
  bl_shared_unref (*shown);
  *shown = bl_shared_copy (project);
  g_ptr_array_set_size ((*shown)->levels, 0);
  return FALSE;
}
