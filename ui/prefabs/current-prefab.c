/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/prefabs/current-prefab.h"

#define CLIP_KEY "bl-held-clip"

const BlPrefab *
bl_editor_get_prefab (BlEditorState *state)
{
  return bl_project_find_prefab (bl_editor_state_get_project (state),
                                 bl_editor_state_get_number (state, BL_NUMBER_PREFAB));
}

int
bl_editor_get_variation (BlEditorState *state)
{
  const BlPrefab *prefab = bl_editor_get_prefab (state);
  int number = bl_editor_state_get_number (state, BL_NUMBER_VARIATION);

  return prefab == NULL || number > (int) prefab->variations->len ? -1 : number - 1;
}

static void
choose (BlEditorState *state, guint id, const BlProject *clip)
{
  g_object_set_data_full (G_OBJECT (state), CLIP_KEY, bl_shared_ref (clip), (GDestroyNotify) bl_shared_unref);
  bl_editor_state_set_number (state, BL_NUMBER_VARIATION, 0);
  bl_editor_state_set_number (state, BL_NUMBER_PREFAB_FLIPS, 0);
  bl_editor_state_set_number (state, BL_NUMBER_PREFAB, (int) id);
}

void
bl_editor_choose_prefab (BlEditorState *state, guint id)
{
  choose (state, id, NULL);
}

void
bl_editor_hold_clip (BlEditorState *state, const BlProject *clip)
{
  choose (state, 0, clip);
}

const BlProject *
bl_editor_get_held_clip (BlEditorState *state)
{
  return g_object_get_data (G_OBJECT (state), CLIP_KEY);
}
