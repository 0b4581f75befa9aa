/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/terrains/terrain-fill.h"

#include "core/edit/tools/terrain-flood.h"
#include "core/edit/tools/terrain-seams.h"
#include "ui/terrains/terrain-tool.h"

#define HOVERED_TERRAIN_KEY "bl-hovered-terrain"

/* The transitions lie around what is filled, so they may reach out of the selection. */
static BlTerrainBrush *
make_brush (BlEditorState *state, guint32 seed)
{
  BlTerrainSettings settings = bl_terrain_tool_get_settings (state, seed);

  settings.spares_other_tiles = TRUE;
  return settings.terrain == 0 ? NULL : bl_terrain_brush_new (bl_editor_state_get_project (state), settings);
}

gboolean
bl_terrain_fill_selection (BlEditorState *state, guint32 seed)
{
  g_autoptr (BlTerrainBrush) brush = make_brush (state, seed);

  return brush != NULL
         && bl_terrain_brush_fill (brush, bl_layer_edit_grid (bl_editor_state_edit_layer (state)),
                                   bl_editor_state_get_selection (state));
}

gboolean
bl_terrain_fill_press (const BlToolContext *context)
{
  const BlSelection *selection = bl_editor_state_get_selection (context->state);

  if (context->modifiers & GDK_SHIFT_MASK && selection != NULL)
    return bl_terrain_fill_selection (context->state, context->memory->seed);

  g_autoptr (BlTerrainBrush) brush = make_brush (context->state, context->memory->seed);

  return brush != NULL
         && bl_terrain_flood_fill (brush, bl_tool_edit_grid (context), context->now.cell,
                                   bl_terrain_tool_find_place (context, context->now), selection);
}

static BlSelection *
find_flood (const BlToolContext *context)
{
  g_autoptr (BlTerrainBrush) brush = make_brush (context->state, 0);

  return bl_terrain_flood_find (brush, bl_editor_state_get_layer (context->state)->grid, context->now.cell,
                                bl_terrain_tool_find_place (context, context->now),
                                bl_editor_state_get_selection (context->state));
}

void
bl_terrain_fill_draw (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  g_autoptr (BlTerrainBrush) brush = make_brush (context->state, 0);

  if (bl_editor_state_get_pointer (context->state) == NULL || context->is_dragging)
    return;
  if (brush == NULL)
    {
      bl_terrain_tool_draw_problem (context, snapshot, viewport);
      return;
    }

  BlCell cell = bl_grid_get (bl_editor_state_get_layer (context->state)->grid, context->now.cell.x,
                             context->now.cell.y);
  gpointer terrain = GUINT_TO_POINTER (
      bl_terrain_brush_get_id (brush, cell).terrains[bl_terrain_tool_find_place (context, context->now)]);

  /* A cell of the shore is part of the floods on both its sides. */
  if (terrain != g_object_get_data (G_OBJECT (context->state), HOVERED_TERRAIN_KEY))
    bl_shared_set (&context->memory->hovered, NULL);
  g_object_set_data (G_OBJECT (context->state), HOVERED_TERRAIN_KEY, terrain);
  bl_tool_draw_area (context, snapshot, viewport, bl_tool_find_hovered (context, find_flood),
                     &bl_accent_colour);
}

void
bl_editor_mend_terrain_in (BlEditorState *state, BlProject *project, const BlLevel *before)
{
  if (bl_editor_state_get_option (state, BL_OPTION_TRANSITIONS))
    bl_level_mend_terrain_seams (project,
                                 bl_project_edit_level (project, bl_editor_state_get_level_index (state)),
                                 before, bl_terrain_tool_get_settings (state, 0).may_flip);
}

void
bl_editor_mend_terrain (BlEditorState *state, const BlLevel *before)
{
  bl_editor_mend_terrain_in (state, bl_document_edit (bl_editor_state_get_document (state)), before);
}
