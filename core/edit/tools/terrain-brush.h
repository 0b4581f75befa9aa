/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Paints a terrain of a Wang set, and chooses the tiles that lead to the terrains around it, through others
 * where the set has no direct way. Each way of painting returns whether it changed any cell. */
#pragma once

#include "core/edit/art/wang-edits.h"
#include "core/edit/tools/selection.h"

typedef struct
{
  guint set;                   /* its number in the project */
  guint terrain;               /* from 1; 0 erases */
  gboolean may_flip;           /* where no tile fits as it is drawn */
  guint32 seed;                /* for the choice between tiles that fit */
  const BlSelection *within;   /* nothing outside it changes, unless it is NULL */
  gboolean spares_other_tiles; /* around a fill, transitions do not replace tiles that are of no terrain */
} BlTerrainSettings;

typedef struct
{
  BlPoint spot;
  guint8 terrain;
} BlTerrainSpot;

typedef struct BlTerrainBrush BlTerrainBrush;

/* Returns NULL if the set does not exist, or has no tile with that terrain. */
BlTerrainBrush *bl_terrain_brush_new (const BlProject *project, BlTerrainSettings settings);
void bl_terrain_brush_free (BlTerrainBrush *brush);

BlWangKind bl_terrain_brush_get_kind (const BlTerrainBrush *brush);

/* Returns the terrains of the brush's set that a cell shows. */
BlWangId bl_terrain_brush_get_id (const BlTerrainBrush *brush, BlCell cell);

/* Returns whether the set has tiles that lead to no terrain, and so to empty cells. */
gboolean bl_terrain_brush_fades_out (const BlTerrainBrush *brush);

/* Paints one corner or edge: see bl_wang_spot(). */
gboolean bl_terrain_brush_dab (const BlTerrainBrush *brush, BlGrid *grid, BlPoint spot);

/* Paints the edges that a walk from one cell to another crosses, as a road would. */
gboolean bl_terrain_brush_join (const BlTerrainBrush *brush, BlGrid *grid, BlPoint from, BlPoint to);

/* Paints every corner and edge of the area's cells. */
gboolean bl_terrain_brush_fill (const BlTerrainBrush *brush, BlGrid *grid, const BlSelection *area);

/* Paints only some places of those cells: `places` has a byte for each cell of the grid, with a bit for each.
 */
gboolean bl_terrain_brush_fill_places (const BlTerrainBrush *brush, BlGrid *grid, const BlSelection *area,
                                       const guint8 *places);

/* Gives each BlTerrainSpot its own terrain. Tiles that are of no terrain stay. */
gboolean bl_terrain_brush_paint_spots (const BlTerrainBrush *brush, BlGrid *grid, const GArray *spots);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlTerrainBrush, bl_terrain_brush_free)
