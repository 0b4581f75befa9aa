/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/tools/tool.h"

#include "core/edit/tools/stamp.h"

#define GHOST_OPACITY 0.75

BlGrid *
bl_tool_edit_grid (const BlToolContext *context)
{
  return bl_layer_edit_grid (bl_editor_state_edit_layer (context->state));
}

BlRect
bl_tool_cells_to_pixels (const BlToolContext *context, BlRect cells)
{
  BlRect first = bl_editor_state_get_first_cell (context->state);

  return (BlRect){ first.x + context->wrap.x + cells.x * first.width,
                   first.y + context->wrap.y + cells.y * first.height, cells.width * first.width,
                   cells.height * first.height };
}

/* Returns how many pixels a large or offset tile can reach past its cell. */
static int
find_overhang (const BlProject *project)
{
  int overhang = 0;

  for (guint i = 0; i < project->tilesets->len; i++)
    {
      const BlTileset *tileset = bl_project_get_tileset (project, i);

      overhang = MAX (overhang, MAX (tileset->tile_width, tileset->tile_height) + ABS (tileset->offset_x)
                                    + ABS (tileset->offset_y));
    }
  return overhang + BL_MAX_CELL_OFFSET;
}

void
bl_tool_draw_ghost (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport,
                    const BlGrid *ghost, BlRect cells)
{
  const BlProject *art = bl_editor_state_get_project (context->state);
  BlRect first = bl_tool_cells_to_pixels (context, (BlRect){ 0, 0, 1, 1 });
  BlRect pixels = bl_tool_cells_to_pixels (context, cells);
  int overhang = find_overhang (art);
  g_autoptr (BlProject) project =
      bl_stamp_to_project (ghost, art, first.width, first.height, (BlPoint){ first.x, first.y });

  bl_level_picture_set_level (context->ghost, project, 0, 0);
  gtk_snapshot_push_opacity (snapshot, GHOST_OPACITY);
  bl_level_picture_draw (context->ghost, snapshot, viewport,
                         (BlRect){ pixels.x - overhang, pixels.y - overhang, pixels.width + 2 * overhang,
                                   pixels.height + 2 * overhang });
  gtk_snapshot_pop (snapshot);
}

void
bl_tool_restart (const BlToolContext *context)
{
  bl_document_restart (bl_editor_state_get_document (context->state));
  context->memory->is_shape = TRUE;
  if (context->memory->before_restart == NULL)
    bl_shared_set (&context->memory->before_restart, bl_editor_state_get_layer (context->state)->grid);
}

gboolean
bl_tool_restart_at_new_cell (const BlToolContext *context)
{
  if (context->memory->before_restart != NULL && context->now.cell.x == context->previous.cell.x
      && context->now.cell.y == context->previous.cell.y)
    return FALSE;
  bl_tool_restart (context);
  return TRUE;
}

BlRect
bl_tool_get_dragged_cells (const BlToolContext *context)
{
  const BlLevel *level = bl_editor_state_get_level (context->state);
  BlPoint from = context->is_dragging ? context->start.cell : context->now.cell;

  return bl_rect_intersect (bl_cells_between (from, context->now.cell),
                            (BlRect){ 0, 0, level->width, level->height });
}

void
bl_tool_draw_dragged_cells (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport,
                            const GdkRGBA *tint)
{
  BlRect cells = bl_tool_get_dragged_cells (context);
  BlRect pixels = bl_tool_cells_to_pixels (context, cells);
  g_autofree char *size = g_strdup_printf ("%d×%d", cells.width, cells.height);

  if (bl_rect_is_empty (cells))
    return;
  if (tint != NULL)
    bl_draw_highlight (snapshot, viewport, pixels, tint);
  else
    bl_draw_outline (snapshot, viewport, pixels);
  if (cells.width * cells.height > 1)
    bl_draw_caption (snapshot, viewport, pixels, size);
}

void
bl_tool_draw_area (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport,
                   const BlSelection *area, const GdkRGBA *tint)
{
  bl_draw_area (snapshot, viewport, bl_tool_cells_to_pixels (context, (BlRect){ 0, 0, 1, 1 }), area, tint);
}

const BlSelection *
bl_tool_find_hovered (const BlToolContext *context, BlAreaFunc find)
{
  BlToolMemory *memory = context->memory;

  if (!bl_selection_contains (memory->hovered, context->now.cell.x, context->now.cell.y))
    {
      bl_shared_unref (memory->hovered);
      memory->hovered = find (context);
    }
  return memory->hovered;
}

BlSelection *
bl_tool_find_same_tile (const BlToolContext *context)
{
  const BlLayer *layer = bl_editor_state_get_layer (context->state);

  return layer == NULL || layer->grid == NULL ? NULL
                                              : bl_selection_new_same_tile (layer->grid, context->now.cell);
}

BlPoint
bl_arrow_key_direction (guint key)
{
  return (BlPoint){ (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                    (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };
}
