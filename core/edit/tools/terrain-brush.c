/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A stroke says what some spots must become. Each cell that touches one takes the tile that strays least from
 * what is wanted. Where that tile changes another spot, the cells around that one are chosen again. */
#include "core/edit/tools/terrain-brush.h"

#include "core/edit/tools/brush-random.h"

#define FLIP_COUNT 8
#define NO_WAY 16 /* the distance between terrains that no chain of tiles joins */

/* A chain of transitions can reach this many cells from the stroke. */
#define RIPPLE 8

/* A set that lacks tiles could keep two cells correcting each other. */
#define MOST_VISITS 6
#define QUEUED 0x80

/* A spot's firmness is the cost of giving it another terrain than it should have. */
typedef enum
{
  SPOT_UNTOUCHED = 0,
  SPOT_ADJUSTED = 4,
  SPOT_PAINTED = 12,
} Firmness; /* each value is the log2 of a cost */

typedef struct
{
  BlWangId id;
  BlCell cell;
  double probability;
} Candidate;

struct BlTerrainBrush
{
  BlTerrainSettings settings;
  BlWangSet *set;
  guint8 tileset; /* its id */
  GArray *candidates;
  gboolean fades_out; /* some tiles lead to no terrain, so that an empty cell is a tile like the others */
  guint8 distances[BL_MAX_TERRAINS + 1][BL_MAX_TERRAINS + 1];
};

typedef struct
{
  guint8 terrain;
  guint8 firmness;
} Spot;

typedef struct
{
  const BlTerrainBrush *brush;
  BlGrid *grid;
  BlRect cells; /* that may change */
  Spot *spots;
  guint8 *visits;
  GArray *queue; /* BlPoint */

  /* The last choice is cached, since a fill asks the same of most cells. */
  Spot wanted[BL_WANG_PLACES];
  GArray *choices;

  gboolean spares_other_tiles;
  const BlSelection *unspared; /* or NULL */
} Stroke;

BlWangKind
bl_terrain_brush_get_kind (const BlTerrainBrush *brush)
{
  return brush->set->kind;
}

gboolean
bl_terrain_brush_fades_out (const BlTerrainBrush *brush)
{
  return brush->fades_out;
}

BlWangId
bl_terrain_brush_get_id (const BlTerrainBrush *brush, BlCell cell)
{
  BlWangId id = { 0 };

  if (cell.tileset == brush->tileset)
    id = bl_wang_set_get_id (brush->set, cell.tile);
  return cell.flips == 0 ? id : bl_wang_id_flip (id, cell.flips);
}

static void
measure_distances (BlTerrainBrush *brush)
{
  guint count = brush->set->terrains->len + 1;

  for (guint from = 0; from < count; from++)
    for (guint to = 0; to < count; to++)
      brush->distances[from][to] = from == to ? 0 : NO_WAY;
  for (guint i = 0; i < brush->candidates->len; i++)
    {
      const guint8 *terrains = g_array_index (brush->candidates, Candidate, i).id.terrains;

      for (int a = 0; a < BL_WANG_PLACES; a++)
        for (int b = 0; b < BL_WANG_PLACES; b++)
          if (terrains[a] != terrains[b] && bl_wang_kind_has (brush->set->kind, a)
              && bl_wang_kind_has (brush->set->kind, b))
            {
              brush->distances[terrains[a]][terrains[b]] = 1;
              brush->fades_out |= terrains[a] == 0;
            }
    }
  for (guint via = 0; via < count; via++)
    for (guint from = 0; from < count; from++)
      for (guint to = 0; to < count; to++)
        brush->distances[from][to] =
            MIN (brush->distances[from][to], brush->distances[from][via] + brush->distances[via][to]);
}

BlTerrainBrush *
bl_terrain_brush_new (const BlProject *project, BlTerrainSettings settings)
{
  guint tileset_index, index;
  const BlWangSet *set = bl_project_find_wang_set (project, settings.set, &tileset_index, &index);

  if (set == NULL)
    return NULL;

  const BlTileset *tileset = bl_project_get_tileset (project, tileset_index);
  g_autoptr (BlTerrainBrush) brush = g_new0 (BlTerrainBrush, 1);
  gboolean has_terrain = settings.terrain == 0;

  brush->settings = settings;
  bl_shared_ref (settings.within);
  brush->set = bl_shared_ref (set);
  brush->tileset = tileset->id;
  brush->candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  for (guint tile = 0; tile < MIN (set->ids->len, tileset->tiles->len); tile++)
    for (guint flips = 0; flips < (settings.may_flip ? FLIP_COUNT : 1); flips++)
      {
        BlCell cell = { .tileset = brush->tileset, .tile = tile, .flips = flips };
        Candidate candidate = { bl_terrain_brush_get_id (brush, cell), cell,
                                bl_tileset_get_tile (tileset, tile)->probability };

        if (bl_wang_id_is_empty (candidate.id))
          break;
        has_terrain |= memchr (candidate.id.terrains, (int) settings.terrain, BL_WANG_PLACES) != NULL;
        g_array_append_val (brush->candidates, candidate);
      }
  measure_distances (brush);
  if (brush->fades_out || settings.terrain == 0)
    g_array_append_vals (brush->candidates, &(Candidate){ .probability = 1 }, 1);
  return has_terrain ? g_steal_pointer (&brush) : NULL;
}

void
bl_terrain_brush_free (BlTerrainBrush *brush)
{
  bl_shared_unref (brush->settings.within);
  bl_shared_unref (brush->set);
  g_array_unref (brush->candidates);
  g_free (brush);
}

static Stroke
begin_stroke (const BlTerrainBrush *brush, BlGrid *grid, BlRect cells)
{
  BlRect reach = { cells.x - RIPPLE, cells.y - RIPPLE, cells.width + 2 * RIPPLE, cells.height + 2 * RIPPLE };

  return (Stroke){ brush,
                   grid,
                   reach,
                   g_new0 (Spot, (gsize) (2 * reach.width + 1) * (2 * reach.height + 1)),
                   g_new0 (guint8, (gsize) reach.width * reach.height),
                   g_array_new (FALSE, FALSE, sizeof (BlPoint)),
                   .choices = bl_weighted_cells_new () };
}

static Spot *
spot_at (const Stroke *stroke, BlPoint spot)
{
  BlRect cells = stroke->cells;

  return &stroke->spots[(gsize) (spot.y - 2 * cells.y) * (2 * cells.width + 1) + spot.x - 2 * cells.x];
}

static guint8 *
visits_of (const Stroke *stroke, BlPoint cell)
{
  return &stroke->visits[(gsize) (cell.y - stroke->cells.y) * stroke->cells.width + cell.x - stroke->cells.x];
}

static void
queue_cell (Stroke *stroke, BlPoint at, Firmness cause)
{
  const BlTerrainBrush *brush = stroke->brush;

  if (!bl_rect_contains (stroke->cells, at.x, at.y) || *visits_of (stroke, at) >= MOST_VISITS
      || !bl_rect_contains (bl_grid_bounds (stroke->grid), at.x, at.y)
      || (brush->settings.within != NULL && !bl_selection_contains (brush->settings.within, at.x, at.y)))
    return;

  BlCell cell = bl_grid_get (stroke->grid, at.x, at.y);
  gboolean paints_over =
      cause == SPOT_PAINTED
      && (!stroke->spares_other_tiles || bl_selection_contains (stroke->unspared, at.x, at.y));

  /* Only the stroke itself paints over what is no part of the terrain. */
  if (!paints_over && bl_wang_id_is_empty (bl_terrain_brush_get_id (brush, cell))
      && (cell.tileset != 0 || !brush->fades_out))
    return;
  *visits_of (stroke, at) |= QUEUED;
  g_array_append_val (stroke->queue, at);
}

static void
set_spot (Stroke *stroke, BlPoint at, guint8 terrain, Firmness firmness)
{
  Spot *spot = spot_at (stroke, at);

  if (spot->firmness == SPOT_PAINTED)
    return;
  *spot = (Spot){ terrain, firmness };

  BlRect cells = bl_wang_cells_around (at);

  for (int row = cells.y; row < cells.y + cells.height; row++)
    for (int column = cells.x; column < cells.x + cells.width; column++)
      queue_cell (stroke, (BlPoint){ column, row }, firmness);
}

/* Returns the terrain that any of the cells that meet at the spot shows there, or 0. */
static guint8
find_terrain (const Stroke *stroke, BlPoint spot)
{
  BlRect cells = bl_wang_cells_around (spot);

  for (int i = 0; i < cells.width * cells.height; i++)
    {
      BlPoint cell = { cells.x + i % cells.width, cells.y + i / cells.width };
      BlWangId id = bl_terrain_brush_get_id (stroke->brush, bl_grid_get (stroke->grid, cell.x, cell.y));

      if (id.terrains[bl_wang_place_at (cell, spot)] != 0)
        return id.terrains[bl_wang_place_at (cell, spot)];
    }
  return 0;
}

static int
measure_cost (const BlTerrainBrush *brush, const Spot *wanted, BlWangId id)
{
  int cost = 0;

  for (int place = 0; place < BL_WANG_PLACES; place++)
    {
      guint8 terrain = id.terrains[place];

      if (!bl_wang_kind_has (brush->set->kind, place))
        continue;
      /* Where there is nothing yet anything fits, and the brush's own terrain best. */
      if (wanted[place].terrain == 0 && wanted[place].firmness == SPOT_UNTOUCHED && !brush->fades_out)
        cost += terrain != brush->settings.terrain;
      else
        cost += 2 * brush->distances[wanted[place].terrain][terrain] << wanted[place].firmness;
    }
  return cost;
}

static const GArray *
find_best_tiles (Stroke *stroke, const Spot *wanted)
{
  const GArray *candidates = stroke->brush->candidates;
  int least = G_MAXINT;

  if (stroke->choices->len > 0 && memcmp (wanted, stroke->wanted, sizeof stroke->wanted) == 0)
    return stroke->choices;
  memcpy (stroke->wanted, wanted, sizeof stroke->wanted);
  for (guint i = 0; i < candidates->len; i++)
    {
      const Candidate *candidate = &g_array_index (candidates, Candidate, i);
      int cost = 2 * measure_cost (stroke->brush, wanted, candidate->id) + (candidate->cell.flips != 0);

      if (cost < least)
        g_array_set_size (stroke->choices, 0);
      least = MIN (least, cost);
      if (cost == least)
        bl_weighted_cells_add (stroke->choices, candidate->cell, candidate->probability);
    }
  return stroke->choices;
}

static gboolean
choose_tile (Stroke *stroke, BlPoint at)
{
  const BlTerrainBrush *brush = stroke->brush;
  BlWangId old = bl_terrain_brush_get_id (brush, bl_grid_get (stroke->grid, at.x, at.y));
  Spot wanted[BL_WANG_PLACES] = { 0 };

  for (int place = 0; place < BL_WANG_PLACES; place++)
    if (bl_wang_kind_has (brush->set->kind, place))
      {
        BlPoint spot = bl_wang_spot (at, place);

        wanted[place] = *spot_at (stroke, spot);
        if (wanted[place].firmness == SPOT_UNTOUCHED)
          wanted[place].terrain =
              old.terrains[place] != 0 ? old.terrains[place] : find_terrain (stroke, spot);
      }

  /* A flipped tile may fit although the brush would not flip one. */
  if (!bl_wang_id_is_empty (old) && measure_cost (brush, wanted, old) == 0)
    return FALSE;

  BlCell cell = bl_weighted_cells_pick (find_best_tiles (stroke, wanted),
                                        bl_brush_random_at (brush->settings.seed, at));
  BlWangId id = bl_terrain_brush_get_id (brush, cell);

  /* A tile that already fits stays, with its offset and flags. */
  if (memcmp (&id, &old, sizeof id) == 0)
    return FALSE;
  bl_grid_set (stroke->grid, at.x, at.y, cell);
  for (int place = 0; place < BL_WANG_PLACES; place++)
    if (bl_wang_kind_has (brush->set->kind, place) && id.terrains[place] != wanted[place].terrain
        && (id.terrains[place] != 0 || brush->fades_out))
      set_spot (stroke, bl_wang_spot (at, place), id.terrains[place], SPOT_ADJUSTED);
  return TRUE;
}

static gboolean
finish_stroke (Stroke *stroke)
{
  gboolean changed = FALSE;

  for (guint i = 0; i < stroke->queue->len; i++)
    {
      BlPoint cell = g_array_index (stroke->queue, BlPoint, i);

      changed |= choose_tile (stroke, cell);
      *visits_of (stroke, cell) = (*visits_of (stroke, cell) & ~QUEUED) + 1;
    }
  g_free (stroke->spots);
  g_free (stroke->visits);
  g_array_unref (stroke->queue);
  g_array_unref (stroke->choices);
  return changed;
}

gboolean
bl_terrain_brush_dab (const BlTerrainBrush *brush, BlGrid *grid, BlPoint spot)
{
  Stroke stroke = begin_stroke (brush, grid, bl_wang_cells_around (spot));

  set_spot (&stroke, spot, brush->settings.terrain, SPOT_PAINTED);
  return finish_stroke (&stroke);
}

gboolean
bl_terrain_brush_join (const BlTerrainBrush *brush, BlGrid *grid, BlPoint from, BlPoint to)
{
  gboolean changed = FALSE;
  gint64 width = ABS (to.x - from.x);
  gint64 height = ABS (to.y - from.y);

  for (BlPoint at = from; at.x != to.x || at.y != to.y;)
    {
      BlPoint next = at;

      /* Across whichever edge the straight line meets first. */
      if ((2 * ABS (at.x - from.x) + 1) * height < (2 * ABS (at.y - from.y) + 1) * width)
        next.x += to.x > at.x ? 1 : -1;
      else
        next.y += to.y > at.y ? 1 : -1;
      changed |= bl_terrain_brush_dab (brush, grid, (BlPoint){ at.x + next.x + 1, at.y + next.y + 1 });
      at = next;
    }
  return changed;
}

gboolean
bl_terrain_brush_fill_places (const BlTerrainBrush *brush, BlGrid *grid, const BlSelection *area,
                              const guint8 *places)
{
  if (area == NULL)
    return FALSE;

  BlRect cells = bl_rect_intersect (area->bounds, bl_grid_bounds (grid));
  Stroke stroke = begin_stroke (brush, grid, cells);

  stroke.spares_other_tiles = brush->settings.spares_other_tiles;
  stroke.unspared = area;
  for (int row = cells.y; row < cells.y + cells.height; row++)
    for (int column = cells.x; column < cells.x + cells.width; column++)
      for (int place = 0; place < BL_WANG_PLACES; place++)
        if (bl_wang_kind_has (brush->set->kind, place) && bl_selection_contains (area, column, row)
            && (places == NULL || places[(gsize) row * grid->width + column] & 1 << place))
          set_spot (&stroke, bl_wang_spot ((BlPoint){ column, row }, place), brush->settings.terrain,
                    SPOT_PAINTED);
  return finish_stroke (&stroke);
}

gboolean
bl_terrain_brush_fill (const BlTerrainBrush *brush, BlGrid *grid, const BlSelection *area)
{
  return bl_terrain_brush_fill_places (brush, grid, area, NULL);
}

gboolean
bl_terrain_brush_paint_spots (const BlTerrainBrush *brush, BlGrid *grid, const GArray *spots)
{
  BlRect cells = { 0 };

  for (guint i = 0; i < spots->len; i++)
    cells = bl_rect_union (cells, bl_wang_cells_around (g_array_index (spots, BlTerrainSpot, i).spot));

  Stroke stroke = begin_stroke (brush, grid, cells);

  stroke.spares_other_tiles = TRUE;
  for (guint i = 0; i < spots->len; i++)
    set_spot (&stroke, g_array_index (spots, BlTerrainSpot, i).spot,
              g_array_index (spots, BlTerrainSpot, i).terrain, SPOT_PAINTED);
  return finish_stroke (&stroke);
}
