/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/blockout/current-blockout.h"

#include "core/edit/layers/layer-edits.h"
#include "ui/tilesets/current-tiles.h"
#include "ui/tools/tool.h"

#define NUMBER_MATERIAL "material"
#define NUMBER_AUTO_LAYER "auto-layer"

const BlLayer *
bl_current_blockout (BlEditorState *state)
{
  return bl_level_find_blockout (bl_editor_state_get_project (state), bl_editor_state_get_level (state),
                                 bl_editor_state_get_layer (state));
}

GPtrArray *
bl_list_current_auto_layers (BlEditorState *state)
{
  const BlLayer *blockout = bl_current_blockout (state);

  return blockout == NULL ? g_ptr_array_new ()
                          : bl_level_list_auto_layers (bl_editor_state_get_level (state), blockout->id);
}

const BlLayer *
bl_current_auto_layer (BlEditorState *state)
{
  const BlLayer *current = bl_editor_state_get_layer (state);
  const BlLayer *blockout = bl_current_blockout (state);

  if (blockout == NULL)
    return NULL;

  g_autoptr (GPtrArray) layers = bl_level_list_auto_layers (bl_editor_state_get_level (state), blockout->id);
  guint id = current->auto_layer != NULL ? current->id
                                         : (guint) bl_editor_state_get_number (state, NUMBER_AUTO_LAYER);

  for (guint i = 0; i < layers->len; i++)
    if (((const BlLayer *) layers->pdata[i])->id == id)
      return layers->pdata[i];
  return layers->len == 0 ? NULL : layers->pdata[0];
}

const BlAutoTiler *
bl_current_auto_tiler (BlEditorState *state)
{
  const BlLayer *layer = bl_current_auto_layer (state);

  return layer == NULL
             ? NULL
             : bl_project_find_auto_tiler (bl_editor_state_get_project (state), layer->auto_layer->tiler);
}

BlLayer *
bl_edit_current_auto_layer (BlEditorState *state)
{
  BlLevel *level = bl_editor_state_edit_level (state);

  return bl_level_edit_layer (level, bl_level_find_layer (level, bl_current_auto_layer (state)->id));
}

BlAutoTiler *
bl_edit_current_auto_tiler (BlEditorState *state)
{
  BlProject *project = bl_document_edit (bl_editor_state_get_document (state));

  return bl_project_edit_auto_tiler (
      project, bl_project_auto_tiler_index (project, bl_current_auto_tiler (state)->id));
}

int
bl_current_materials (BlEditorState *state)
{
  const BlLayer *blockout = bl_current_blockout (state);

  return blockout == NULL ? -1
                          : bl_layer_find_materials (bl_editor_state_get_project (state),
                                                     bl_editor_state_get_level (state), blockout);
}

GArray *
bl_list_materials (BlEditorState *state, GPtrArray *names)
{
  const BlProject *project = bl_editor_state_get_project (state);
  int index = bl_current_materials (state);
  guint count = index < 0 ? 0 : MIN (bl_project_get_tileset (project, index)->tiles->len, BL_MAX_MATERIALS);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (guint));
  BlMaterial material;

  for (guint id = 0; id < count; id++)
    if (bl_project_get_material (project, index, id, &material))
      {
        g_array_append_val (ids, id);
        if (names != NULL)
          g_ptr_array_add (names, (gpointer) material.name);
      }
  return ids;
}

guint
bl_find_listed_material (const GArray *ids, int id)
{
  for (guint i = 0; i < ids->len; i++)
    if ((int) g_array_index (ids, guint, i) == id)
      return i;
  return 0;
}

int
bl_current_material (BlEditorState *state)
{
  g_autoptr (GArray) ids = bl_list_materials (state, NULL);
  guint index = bl_find_listed_material (ids, bl_editor_state_get_number (state, NUMBER_MATERIAL));

  return ids->len == 0 ? -1 : (int) g_array_index (ids, guint, index);
}

void
bl_choose_material (BlEditorState *state, guint id)
{
  g_autoptr (BlGrid) stamp = bl_grid_new (1, 1);
  const BlProject *project = bl_editor_state_get_project (state);

  bl_grid_set (stamp, 0, 0,
               (BlCell){ id, bl_project_get_tileset (project, bl_current_materials (state))->id });
  bl_choose_stamp (state, stamp);
}

static void
leave_blockout (BlEditorState *state)
{
  const BlLayer *auto_layer = bl_current_auto_layer (state);

  bl_editor_state_set_layer_id (state, auto_layer != NULL
                                           ? auto_layer->id
                                           : bl_level_choose_paint_layer (bl_editor_state_get_level (state)));
}

static void
follow_choice (BlEditorState *state, BlChange what)
{
  if (!(what & (BL_CHANGED_STAMP | BL_CHANGED_LAYER | BL_CHANGED_LEVEL)) || bl_current_material (state) < 0)
    return;

  BlCell chosen = bl_editor_chosen_tile (state);
  const BlTileset *tileset = bl_project_cell_tileset (bl_editor_state_get_project (state), chosen);
  gboolean is_material = tileset != NULL && tileset->is_blockout;
  const BlLayer *blockout = bl_current_blockout (state);
  gboolean is_on_blockout = blockout == bl_editor_state_get_layer (state);

  if (bl_editor_state_get_layer (state)->auto_layer != NULL)
    bl_editor_state_set_number (state, NUMBER_AUTO_LAYER, (int) bl_editor_state_get_layer_id (state));
  if (is_material && what & (BL_CHANGED_STAMP | BL_CHANGED_LEVEL))
    {
      bl_editor_state_set_layer_id (state, blockout->id);
      bl_editor_state_set_number (state, NUMBER_MATERIAL, chosen.tile);
    }
  else if (!is_material && is_on_blockout && what == BL_CHANGED_STAMP && tileset != NULL)
    leave_blockout (state);
  else if (!is_material && is_on_blockout && what & BL_CHANGED_LAYER)
    bl_choose_tile (state, bl_current_materials (state), bl_current_material (state));
}

void
bl_keep_stamp_and_layer_together (BlEditorState *state)
{
  bl_editor_state_observe (state, G_CALLBACK (follow_choice), state);
}
