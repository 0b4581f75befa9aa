/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/tools/terrain-seams.h"

#include "core/edit/tools/terrain-brush.h"

/* Where the cells at a spot disagree, the strongest claim wins. So the bare side of a tile that arrived takes
 * the terrain that it landed in. */
typedef enum
{
  CLAIM_NONE,
  CLAIM_BARE,
  CLAIM_STAYED,
  CLAIM_HOLE,
  CLAIM_ARRIVED,
} Claim;

typedef struct
{
  const BlTerrainBrush *brush;
  const BlGrid *grid;
  const BlGrid *before;
  GArray *spots; /* BlTerrainSpot */
} Seams;

static Claim
find_claim (const Seams *seams, BlPoint at, BlPoint spot, guint8 *terrain, gboolean *has_arrived)
{
  BlCell cell = bl_grid_get (seams->grid, at.x, at.y);
  BlCell old = bl_grid_get (seams->before, at.x, at.y);
  BlWangId id = bl_terrain_brush_get_id (seams->brush, cell);

  *terrain = id.terrains[bl_wang_place_at (at, spot)];
  *has_arrived = cell.tileset != 0 && !bl_cell_equal (cell, old);
  if (!bl_wang_id_is_empty (id))
    return *terrain == 0 ? CLAIM_BARE : *has_arrived ? CLAIM_ARRIVED : CLAIM_STAYED;
  if (cell.tileset != 0 || !bl_terrain_brush_fades_out (seams->brush)
      || !bl_rect_contains (bl_grid_bounds (seams->grid), at.x, at.y))
    return CLAIM_NONE;
  return bl_wang_id_is_empty (bl_terrain_brush_get_id (seams->brush, old)) ? CLAIM_BARE : CLAIM_HOLE;
}

/* Cells that arrived together are left as they are to each other. */
static void
settle_spot (Seams *seams, BlPoint spot)
{
  BlRect cells = bl_wang_cells_around (spot);
  Claim strongest = CLAIM_NONE;
  BlTerrainSpot settled = { spot };
  gboolean is_disputed = FALSE;
  gboolean is_seam = FALSE;

  for (int i = 0; i < cells.width * cells.height; i++)
    {
      guint8 terrain;
      gboolean has_arrived;
      Claim claim = find_claim (seams, (BlPoint){ cells.x + i % cells.width, cells.y + i / cells.width },
                                spot, &terrain, &has_arrived);

      if (claim == CLAIM_NONE)
        continue;
      is_seam |= !has_arrived;
      is_disputed |= strongest != CLAIM_NONE && terrain != settled.terrain;
      if (claim > strongest)
        settled.terrain = terrain;
      strongest = MAX (strongest, claim);
    }
  if (is_seam && is_disputed)
    g_array_append_val (seams->spots, settled);
}

static void
settle_cell (int column, int row, BlCell before, BlCell after, gpointer data)
{
  Seams *seams = data;

  if (bl_wang_id_is_empty (bl_terrain_brush_get_id (seams->brush, after.tileset != 0 ? after : before)))
    return;
  for (int place = 0; place < BL_WANG_PLACES; place++)
    if (bl_wang_kind_has (bl_terrain_brush_get_kind (seams->brush), place))
      settle_spot (seams, bl_wang_spot ((BlPoint){ column, row }, place));
}

void
bl_terrain_mend_seams (const BlProject *project, BlGrid *grid, const BlGrid *before, gboolean may_flip)
{
  for (guint set = 0;; set++)
    {
      g_autoptr (BlTerrainBrush) brush =
          bl_terrain_brush_new (project, (BlTerrainSettings){ .set = set, .may_flip = may_flip });
      g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (BlTerrainSpot));

      if (brush == NULL)
        return;
      bl_grid_foreach_change (before, grid, settle_cell, &(Seams){ brush, grid, before, spots });
      bl_terrain_brush_paint_spots (brush, grid, spots);
    }
}

void
bl_level_mend_terrain_seams (const BlProject *project, BlLevel *level, const BlLevel *before,
                             gboolean may_flip)
{
  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);
      int index = bl_level_find_layer (before, layer->id);
      const BlGrid *old = index < 0 ? layer->grid : bl_level_get_layer (before, index)->grid;

      if (old != layer->grid && layer->auto_layer == NULL)
        bl_terrain_mend_seams (project, bl_layer_edit_grid (bl_level_edit_layer (level, i)), old, may_flip);
    }
}
