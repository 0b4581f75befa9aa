/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/blockout/tile-chooser.h"

#include "core/edit/blockout/pattern-matcher.h"
#include "core/edit/tools/brush-random.h"
#include "core/edit/tools/stamp.h"
#include "core/model/level/prefab.h"
#include "core/model/level/tile-placement.h"

/* Each random choice of a rule has numbers of its own. */
typedef enum
{
  ROLL_CHANCE,
  ROLL_RESULT,
  ROLL_FLIPS,
  ROLL_SCATTER_X,
  ROLL_SCATTER_Y,
  ROLL_RANK,
  ROLL_KINDS,
} Roll;

#define SEED_STRIDE 0x10001u

typedef struct
{
  const BlAutoRule *rule;
  GArray *tiles;      /* weighted cells */
  GPtrArray *stamps;  /* BlGrid, for each variation of its prefab */
  guint random_flips; /* those that leave its pattern as it is */
} Rule;

struct BlTileChooser
{
  const BlProject *project;
  const BlLevel *level;
  const BlAutoLayer *auto_layer;
  Rule *rules;
  guint rule_count;
  BlPatternMatcher *tile_patterns;
  BlPatternMatcher *prefab_patterns;
  int prefab_side; /* of the largest stamp; 0 if no rule places one */
  GHashTable *known_tiles;
};

/* A prefab that a rule would put at a cell, unless another is in its way. */
typedef struct
{
  const Rule *rule; /* NULL for none */
  const BlGrid *stamp;
  guint flips;
  BlRect box;
  double rank;
} Candidate;

/* A cell holds one tile, so the top one that is drawn stands for all, and takes the flags of the others. */
static BlCell
flatten_cell (const BlProject *project, const BlLevel *variation, int column, int row)
{
  BlCell flat = { 0 };
  guint flags = 0;

  for (guint i = 0; i < variation->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (variation, i);
      BlCell cell = layer->kind == BL_LAYER_TILES ? bl_grid_get (layer->grid, column, row) : (BlCell){ 0 };
      gboolean has_tile = bl_project_cell_tile (project, cell) != NULL;

      flags |= cell.flags | (has_tile && !cell.ignores_defaults ? layer->flags : 0);
      if (has_tile && !layer->is_marker)
        flat = cell;
    }
  flat.flags = flags;
  return flat;
}

static void
add_stamp (BlTileChooser *chooser, Rule *rule, const BlLevel *variation)
{
  if (!bl_auto_rule_can_place (variation))
    return;

  BlGrid *stamp = bl_grid_new (variation->width, variation->height);

  for (int row = 0; row < stamp->height; row++)
    for (int column = 0; column < stamp->width; column++)
      {
        BlCell cell = flatten_cell (chooser->project, variation, column, row);

        bl_grid_set (stamp, column, row, cell);
        g_hash_table_add (chooser->known_tiles, bl_cell_tile_key (cell));
      }
  g_ptr_array_add (rule->stamps, stamp);
  chooser->prefab_side = MAX (chooser->prefab_side, MAX (stamp->width, stamp->height));
}

static void
add_rule (BlTileChooser *chooser, const BlAutoRule *source)
{
  const BlProject *project = chooser->project;
  guint number = chooser->rule_count++;
  Rule *rule = &chooser->rules[number];

  *rule = (Rule){ source, bl_weighted_cells_new (), bl_shared_list_new () };
  if (source->prefab != 0)
    {
      const BlPrefab *prefab = bl_project_find_prefab (project, source->prefab);

      for (guint i = 0; i < prefab->variations->len; i++)
        add_stamp (chooser, rule, bl_prefab_get_variation (prefab, i));
    }
  for (guint i = 0; source->prefab == 0 && i < source->tiles->len; i++)
    {
      BlCell cell = bl_auto_rule_get_tile (source, i);

      bl_weighted_cells_add (rule->tiles, cell, bl_project_cell_tile (project, cell)->probability);
      g_hash_table_add (chooser->known_tiles, bl_cell_tile_key (cell));
    }
  if (rule->tiles->len > 0 || rule->stamps->len > 0)
    rule->random_flips = bl_pattern_matcher_add (
        source->prefab != 0 ? chooser->prefab_patterns : chooser->tile_patterns, source, number);
}

BlTileChooser *
bl_tile_chooser_new (const BlProject *project, const BlLevel *level, const BlAutoLayer *auto_layer)
{
  const BlAutoTiler *tiler = bl_project_find_auto_tiler (project, auto_layer->tiler);
  const BlTileset *materials = bl_project_find_tileset (project, tiler->tileset);
  BlTileChooser *chooser = g_memdup2 (&(BlTileChooser){ project, level, auto_layer }, sizeof *chooser);

  chooser->rules = g_new (Rule, tiler->rules->len);
  chooser->tile_patterns = bl_pattern_matcher_new (materials, tiler->rules->len);
  chooser->prefab_patterns = bl_pattern_matcher_new (materials, tiler->rules->len);
  chooser->known_tiles = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < tiler->rules->len; i++)
    if (bl_auto_tiler_get_rule (tiler, i)->is_enabled)
      add_rule (chooser, bl_auto_tiler_get_rule (tiler, i));
  return chooser;
}

void
bl_tile_chooser_free (BlTileChooser *chooser)
{
  for (guint i = 0; i < chooser->rule_count; i++)
    {
      g_array_unref (chooser->rules[i].tiles);
      g_ptr_array_unref (chooser->rules[i].stamps);
    }
  g_free (chooser->rules);
  bl_pattern_matcher_free (chooser->tile_patterns);
  bl_pattern_matcher_free (chooser->prefab_patterns);
  g_hash_table_unref (chooser->known_tiles);
  g_free (chooser);
}

/* Returns how far a prefab's cells can be from the cell that placed it. */
static int
get_prefab_reach (const BlTileChooser *chooser)
{
  return MAX (chooser->prefab_side - 1, 0);
}

/* A cell can be part of a prefab, which can touch another, which was placed from a cell further on. */
int
bl_tile_chooser_get_reach (const BlTileChooser *chooser)
{
  return BL_PATTERN_REACH + 3 * get_prefab_reach (chooser);
}

gboolean
bl_tile_chooser_knows_tile (const BlTileChooser *chooser, BlCell cell)
{
  return cell.tileset != 0 && g_hash_table_contains (chooser->known_tiles, bl_cell_tile_key (cell));
}

static double
roll (const BlTileChooser *chooser, const Rule *rule, Roll kind, BlPoint cell)
{
  const BlAutoLayer *layer = chooser->auto_layer;

  return bl_brush_random_at (layer->seed * SEED_STRIDE + rule->rule->id * ROLL_KINDS + kind,
                             (BlPoint){ cell.x - layer->origin.x, cell.y - layer->origin.y });
}

/* Returns the first rule that fits the cell and has the luck, or NULL. */
static const Rule *
find_rule (const BlTileChooser *chooser, const BlPatternMatcher *patterns, BlPoint cell, guint *flips)
{
  const guint mirrors = BL_FLIP_HORIZONTAL | BL_FLIP_VERTICAL;

  for (const BlPatternVariant *found = NULL;
       (found = bl_pattern_matcher_find (patterns, cell, found)) != NULL;)
    {
      const Rule *rule = &chooser->rules[found->rule];

      if (rule->rule->chance < BL_ALWAYS
          && roll (chooser, rule, ROLL_CHANCE, cell) * BL_ALWAYS >= rule->rule->chance)
        continue;
      *flips = found->flips;
      if (rule->random_flips != 0)
        *flips |= rule->random_flips & (guint) (roll (chooser, rule, ROLL_FLIPS, cell) * (mirrors + 1));
      return rule;
    }
  return NULL;
}

static int
roll_scatter (const BlTileChooser *chooser, const Rule *rule, Roll kind, BlPoint cell, int most)
{
  return most == 0 ? 0 : (int) (roll (chooser, rule, kind, cell) * (2 * most + 1)) - most;
}

/* Offsets and mirrors a tile that the rule places from the cell `at`. */
static BlCell
finish_cell (const BlTileChooser *chooser, const Rule *rule, BlCell cell, guint flips, BlPoint at)
{
  const BlAutoRule *source = rule->rule;
  int x =
      cell.offset_x + source->offset.x + roll_scatter (chooser, rule, ROLL_SCATTER_X, at, source->scatter.x);
  int y =
      cell.offset_y + source->offset.y + roll_scatter (chooser, rule, ROLL_SCATTER_Y, at, source->scatter.y);

  if (cell.tileset != 0)
    {
      int limit = bl_offset_limit (bl_project_cell_tileset (chooser->project, cell), chooser->level);

      cell.offset_x = (gint8) CLAMP (x, -limit, limit);
      cell.offset_y = (gint8) CLAMP (y, -limit, limit);
    }
  if (flips & BL_FLIP_HORIZONTAL)
    cell = bl_cell_flip_about_middle (chooser->project, chooser->level, cell, BL_FLIP_HORIZONTAL);
  return flips & BL_FLIP_VERTICAL
             ? bl_cell_flip_about_middle (chooser->project, chooser->level, cell, BL_FLIP_VERTICAL)
             : cell;
}

/* The middle of a prefab's bottom row lies on the cell that places it. */
static Candidate
find_candidate (const BlTileChooser *chooser, BlPoint cell)
{
  Candidate found = { 0 };

  found.rule = find_rule (chooser, chooser->prefab_patterns, cell, &found.flips);
  if (found.rule == NULL)
    return found;

  const GPtrArray *stamps = found.rule->stamps;
  const BlGrid *stamp = stamps->pdata[(guint) (roll (chooser, found.rule, ROLL_RESULT, cell) * stamps->len)];

  found.stamp = stamp;
  found.box = (BlRect){ cell.x - (found.flips & BL_FLIP_HORIZONTAL ? stamp->width : stamp->width - 1) / 2,
                        cell.y - (found.flips & BL_FLIP_VERTICAL ? 0 : stamp->height - 1), stamp->width,
                        stamp->height };
  found.rank = roll (chooser, found.rule, ROLL_RANK, cell);
  return found;
}

static gboolean
outranks (const Candidate *a, const Candidate *b)
{
  return a->rule != b->rule ? a->rule < b->rule : a->rank != b->rank ? a->rank > b->rank : a < b;
}

/* A candidate gives way even to one that gives way itself. Otherwise one change could ripple through the
 * whole level. */
static gboolean
gives_way (const BlTileChooser *chooser, const Candidate *candidates, BlRect area, const Candidate *own)
{
  BlRect near = bl_rect_intersect (bl_rect_grow (own->box, get_prefab_reach (chooser)), area);

  for (int y = near.y; y < near.y + near.height; y++)
    for (int x = near.x; x < near.x + near.width; x++)
      {
        const Candidate *other = &candidates[bl_rect_index (area, x, y)];

        if (other->rule != NULL && outranks (other, own)
            && !bl_rect_is_empty (bl_rect_intersect (other->box, own->box)))
          return TRUE;
      }
  return FALSE;
}

static void
place_prefab (const BlTileChooser *chooser, const Candidate *prefab, BlPoint at, BlRect area, BlCell *cells,
              const Rule **owners)
{
  BlRect box = prefab->box;
  BlRect part = bl_rect_intersect (box, area);

  for (int y = part.y; y < part.y + part.height; y++)
    for (int x = part.x; x < part.x + part.width; x++)
      {
        BlCell cell = bl_grid_get (prefab->stamp,
                                   prefab->flips & BL_FLIP_HORIZONTAL ? box.x + box.width - 1 - x : x - box.x,
                                   prefab->flips & BL_FLIP_VERTICAL ? box.y + box.height - 1 - y : y - box.y);

        if (bl_cell_is_empty (cell))
          continue;
        cells[bl_rect_index (area, x, y)] = finish_cell (chooser, prefab->rule, cell, prefab->flips, at);
        owners[bl_rect_index (area, x, y)] = prefab->rule;
      }
}

static void
place_prefabs (const BlTileChooser *chooser, const BlGrid *blockout, BlRect area, BlCell *cells,
               const Rule **owners)
{
  BlRect around =
      bl_rect_intersect (bl_rect_grow (area, 3 * get_prefab_reach (chooser)), bl_grid_bounds (blockout));
  int count = around.width * around.height;
  g_autofree Candidate *candidates = g_new (Candidate, count);

  bl_pattern_matcher_read (chooser->prefab_patterns, blockout, around);
  for (int i = 0; i < count; i++)
    candidates[i] =
        find_candidate (chooser, (BlPoint){ around.x + i % around.width, around.y + i / around.width });
  for (int i = 0; i < count; i++)
    if (candidates[i].rule != NULL && !bl_rect_is_empty (bl_rect_intersect (candidates[i].box, area))
        && !gives_way (chooser, candidates, around, &candidates[i]))
      place_prefab (chooser, &candidates[i],
                    (BlPoint){ around.x + i % around.width, around.y + i / around.width }, area, cells,
                    owners);
}

void
bl_tile_chooser_choose (const BlTileChooser *chooser, const BlGrid *blockout, BlRect area, BlCell *cells)
{
  gsize count = (gsize) area.width * area.height;
  g_autofree const Rule **owners = g_new0 (const Rule *, count);

  memset (cells, 0, count * sizeof *cells);
  if (chooser->prefab_side > 0)
    place_prefabs (chooser, blockout, area, cells, owners);
  bl_pattern_matcher_read (chooser->tile_patterns, blockout, area);
  for (int y = area.y, i = 0; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++, i++)
      {
        BlPoint at = { x, y };
        guint flips;
        const Rule *rule = find_rule (chooser, chooser->tile_patterns, at, &flips);

        if (rule != NULL && (owners[i] == NULL || rule < owners[i]))
          cells[i] = finish_cell (chooser, rule,
                                  bl_weighted_cells_pick (rule->tiles, roll (chooser, rule, ROLL_RESULT, at)),
                                  flips, at);
      }
}
