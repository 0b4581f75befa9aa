/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The overlays that show a blockout through its auto layers, and the cells that the rules do not fill. */
#include "ui/blockout/current-blockout.h"
#include "ui/canvas/overlays/overlay.h"
#include "ui/widgets/colours.h"

#include <glib/gi18n.h>

#define OPACITY 0.7f
#define MOST_ACROSS 128 /* a far view looks at only so many cells of a row */
#define NO_MATERIAL (-1)

typedef struct
{
  const BlProject *project;
  const BlLayer *blockout;
  const GPtrArray *covers; /* BlLayer: where one of these has a tile, the material is not drawn */
} Materials;

static int
find_colour (const Materials *materials, int column, int row)
{
  BlCell cell = bl_grid_get (materials->blockout->grid, column, row);
  int index = bl_project_tileset_index (materials->project, cell.tileset);
  BlMaterial material;

  for (guint i = 0; index >= 0 && i < materials->covers->len; i++)
    if (bl_grid_get (((const BlLayer *) materials->covers->pdata[i])->grid, column, row).tileset != 0)
      return NO_MATERIAL;
  return index >= 0 && bl_project_get_material (materials->project, index, cell.tile, &material)
             ? (int) material.colour
             : NO_MATERIAL;
}

static BlRect
find_pixels (BlRect first, BlRect cells)
{
  return (BlRect){ first.x + cells.x * first.width, first.y + cells.y * first.height,
                   cells.width * first.width, cells.height * first.height };
}

static void
draw_materials (BlEditorState *state, GtkSnapshot *snapshot, const BlViewport *viewport,
                gboolean is_bare_only)
{
  const BlLevel *level = bl_editor_state_get_level (state);
  const BlLayer *blockout = bl_current_blockout (state);

  if (blockout == NULL || !blockout->visible || bl_level_shows_layer (level, blockout)
      || !bl_viewport_shows_playfield (viewport, blockout->playfield))
    return;

  g_autoptr (GPtrArray) covers =
      is_bare_only ? bl_level_list_auto_layers (level, blockout->id) : g_ptr_array_new ();
  Materials materials = { bl_editor_state_get_project (state), blockout, covers };
  BlRect first = { blockout->offset_x, blockout->offset_y, level->cell_width, level->cell_height };
  BlRect cells = bl_rect_intersect (bl_viewport_get_cells (viewport, first), bl_grid_bounds (blockout->grid));
  int step = cells.width / MOST_ACROSS + 1;

  for (int row = cells.y; row < cells.y + cells.height; row += step)
    for (int column = cells.x, end; column < cells.x + cells.width; column = end)
      {
        int colour = find_colour (&materials, column, row);
        GdkRGBA rgba = bl_colour_to_rgba (colour);

        for (end = column + step;
             end < cells.x + cells.width && find_colour (&materials, end, row) == colour;)
          end += step;
        rgba.alpha = OPACITY;
        if (colour != NO_MATERIAL)
          bl_draw_fill (
              snapshot, viewport,
              find_pixels (first, bl_rect_intersect ((BlRect){ column, row, end - column, step }, cells)),
              &rgba);
      }
}

static void
draw_blockout (BlEditorState *state, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  draw_materials (state, snapshot, viewport, FALSE);
}

static void
draw_handwork (BlEditorState *state, GtkSnapshot *snapshot, const BlViewport *viewport, const BlLayer *layer)
{
  BlRect first = bl_editor_state_get_first_cell (state);
  BlRect cells = bl_rect_intersect (bl_viewport_get_cells (viewport, first), bl_grid_bounds (layer->grid));

  for (int i = 0; cells.width <= MOST_ACROSS && i < cells.width * cells.height; i++)
    {
      BlRect cell = { cells.x + i % cells.width, cells.y + i / cells.width, 1, 1 };
      BlRect pixels = find_pixels (first, cell);

      if (bl_auto_layer_is_by_hand (layer->auto_layer, cell.x, cell.y))
        bl_draw_highlight (
            snapshot, viewport,
            (BlRect){ pixels.x, pixels.y, MAX (pixels.width / 4, 1), MAX (pixels.height / 4, 1) },
            &bl_accent_colour);
    }
}

static void
draw_gaps (BlEditorState *state, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  const BlLayer *layer = bl_editor_state_get_layer (state);

  if (!bl_editor_state_get_option (state, "blockout"))
    draw_materials (state, snapshot, viewport, TRUE);
  if (layer != NULL && layer->auto_layer != NULL && bl_viewport_shows_playfield (viewport, layer->playfield))
    draw_handwork (state, snapshot, viewport, layer);
}

const BlOverlay bl_blockout_overlay = {
  .id = "blockout",
  .label = N_ ("Bloc_kout Colours"),
  .key = "c",
  .plane = BL_OVERLAY_ON_EACH_PLAYFIELD,
  .draw = draw_blockout,
};

const BlOverlay bl_auto_gaps_overlay = {
  .id = "auto-gaps",
  .label = N_ ("Cell_s Not Auto-tiled"),
  .is_shown_at_first = TRUE,
  .plane = BL_OVERLAY_ON_EACH_PLAYFIELD,
  .draw = draw_gaps,
};
