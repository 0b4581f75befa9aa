/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/core/edit/blockout/plain-auto-tiler.h"

#include "core/edit/tools/brush-random.h"
#include "core/model/blockout/auto-layer.h"
#include "core/model/blockout/auto-tiler.h"
#include "core/model/level/prefab.h"
#include "core/model/level/tile-placement.h"

enum
{
  CHANCE,
  RESULT,
  FLIPS,
  SCATTER_X,
  SCATTER_Y,
  RANK,
  ROLLS,
};

typedef struct
{
  const BlProject *project;
  const BlLevel *level;
  const BlAutoLayer *layer;
  const BlAutoTiler *tiler;
  const BlGrid *blockout;
} Job;

/* A rule that applies at a cell. */
typedef struct
{
  int index;
  const BlAutoRule *rule;
  BlPoint at;
  BlPoint sign; /* -1 on an axis that is mirrored */
  const BlGrid *stamp;
  BlRect box;
} Hit;

static double
roll (const Job *job, const Hit *hit, int kind)
{
  return bl_brush_random_at (job->layer->seed * 0x10001u + hit->rule->id * ROLLS + kind,
                             (BlPoint){ hit->at.x - job->layer->origin.x, hit->at.y - job->layer->origin.y });
}

static gboolean
place_fits (const Job *job, const BlAutoRule *rule, BlMatch match, int x, int y)
{
  BlCell cell =
      bl_grid_get (job->blockout, CLAMP (x, 0, job->level->width - 1), CLAMP (y, 0, job->level->height - 1));

  if (!bl_rect_contains (bl_grid_bounds (job->blockout), x, y) && rule->outside != BL_OUTSIDE_NEAREST)
    cell = rule->outside == BL_OUTSIDE_EMPTY ? (BlCell){ 0 } : (BlCell){ rule->outside, job->tiler->tileset };

  gboolean is_it = cell.tileset == job->tiler->tileset && cell.tile == match.material;
  const gboolean answers[] = { [BL_MATCH_ANY] = TRUE,
                               [BL_MATCH_MATERIAL] = is_it,
                               [BL_MATCH_NOT_MATERIAL] = !is_it,
                               [BL_MATCH_FILLED] = cell.tileset != 0,
                               [BL_MATCH_EMPTY] = cell.tileset == 0 };

  return answers[match.kind];
}

static gboolean
pattern_fits (const Job *job, const Hit *hit)
{
  for (int i = 0; i < 25; i++)
    if (hit->rule->pattern[i].kind != BL_MATCH_ANY
        && !place_fits (job, hit->rule, hit->rule->pattern[i], hit->at.x + (i % 5 - 2) * hit->sign.x,
                        hit->at.y + (i / 5 - 2) * hit->sign.y))
      return FALSE;
  return TRUE;
}

static void
mirror_symmetric_pattern (const Job *job, Hit *hit)
{
  const BlMatch *pattern = hit->rule->pattern;
  guint flips = hit->rule->flips & (guint) (roll (job, hit, FLIPS) * 4);

  for (int i = 0; i < 25; i++)
    {
      if (!bl_match_equal (pattern[i], pattern[i / 5 * 5 + 4 - i % 5]))
        flips &= ~BL_FLIP_HORIZONTAL;
      if (!bl_match_equal (pattern[i], pattern[(4 - i / 5) * 5 + i % 5]))
        flips &= ~BL_FLIP_VERTICAL;
    }
  hit->sign.x = flips & BL_FLIP_HORIZONTAL ? -1 : hit->sign.x;
  hit->sign.y = flips & BL_FLIP_VERTICAL ? -1 : hit->sign.y;
}

static Hit
find_hit (const Job *job, BlPoint at, gboolean wants_prefab)
{
  for (guint i = 0; i < job->tiler->rules->len; i++)
    {
      Hit hit = { (int) i, bl_auto_tiler_get_rule (job->tiler, i), at };

      if (!hit.rule->is_enabled || (hit.rule->prefab != 0) != wants_prefab
          || (!wants_prefab && hit.rule->tiles->len == 0)
          || roll (job, &hit, CHANCE) * 100 >= hit.rule->chance)
        continue;
      for (guint flips = 0; flips < 4; flips++)
        {
          hit.sign = (BlPoint){ flips & BL_FLIP_HORIZONTAL ? -1 : 1, flips & BL_FLIP_VERTICAL ? -1 : 1 };
          if ((flips & ~hit.rule->flips) != 0 || !pattern_fits (job, &hit))
            continue;
          mirror_symmetric_pattern (job, &hit);
          return hit;
        }
    }
  return (Hit){ G_MAXINT };
}

static BlCell
finish (const Job *job, const Hit *hit, BlCell cell)
{
  const BlAutoRule *rule = hit->rule;
  int limit = bl_offset_limit (bl_project_cell_tileset (job->project, cell), job->level);
  int x = rule->offset.x - rule->scatter.x + (int) (roll (job, hit, SCATTER_X) * (2 * rule->scatter.x + 1));
  int y = rule->offset.y - rule->scatter.y + (int) (roll (job, hit, SCATTER_Y) * (2 * rule->scatter.y + 1));

  cell.offset_x = (gint8) (hit->sign.x * CLAMP (cell.offset_x + x, -limit, limit));
  cell.offset_y = (gint8) (hit->sign.y * CLAMP (cell.offset_y + y, -limit, limit));
  cell.flips ^= (hit->sign.x < 0 ? BL_FLIP_HORIZONTAL : 0) | (hit->sign.y < 0 ? BL_FLIP_VERTICAL : 0);
  return cell;
}

static BlCell
choose_tile (const Job *job, const Hit *hit)
{
  g_autoptr (GArray) choices = bl_weighted_cells_new ();

  for (guint i = 0; i < hit->rule->tiles->len; i++)
    bl_weighted_cells_add (
        choices, bl_auto_rule_get_tile (hit->rule, i),
        bl_project_cell_tile (job->project, bl_auto_rule_get_tile (hit->rule, i))->probability);
  return finish (job, hit, bl_weighted_cells_pick (choices, roll (job, hit, RESULT)));
}

/* Returns where a cell of the hit's prefab lands. */
static BlPoint
land (const Hit *hit, int x, int y)
{
  return (BlPoint){ hit->at.x + (x - (hit->stamp->width - 1) / 2) * hit->sign.x,
                    hit->at.y + (y - (hit->stamp->height - 1)) * hit->sign.y };
}

static GArray *
list_prefabs (const Job *job)
{
  GArray *hits = g_array_new (FALSE, FALSE, sizeof (Hit));

  for (int i = 0; i < job->level->width * job->level->height; i++)
    {
      Hit hit = find_hit (job, (BlPoint){ i % job->level->width, i / job->level->width }, TRUE);

      if (hit.rule == NULL)
        continue;

      const BlPrefab *prefab = bl_project_find_prefab (job->project, hit.rule->prefab);
      guint variation = (guint) (roll (job, &hit, RESULT) * prefab->variations->len);

      hit.stamp = bl_level_get_layer (bl_prefab_get_variation (prefab, variation), 0)->grid;

      BlPoint first = land (&hit, 0, 0);
      BlPoint last = land (&hit, hit.stamp->width - 1, hit.stamp->height - 1);

      hit.box = (BlRect){ MIN (first.x, last.x), MIN (first.y, last.y), hit.stamp->width, hit.stamp->height };
      g_array_append_val (hits, hit);
    }
  return hits;
}

static gboolean
is_beaten (const Job *job, const GArray *hits, const Hit *own)
{
  for (const Hit *other = (const Hit *) hits->data; other < (const Hit *) hits->data + hits->len; other++)
    if (ABS (other->at.y - own->at.y) < own->box.height + other->box.height
        && !bl_rect_is_empty (bl_rect_intersect (other->box, own->box))
        && (other->index < own->index
            || (other->index == own->index && roll (job, other, RANK) > roll (job, own, RANK))))
      return TRUE;
  return FALSE;
}

static void
show_bare_materials (const Job *job, const BlLayer *layer, BlGrid *grid)
{
  for (int at = 0; at < grid->width * grid->height; at++)
    {
      int x = at % grid->width;
      int y = at / grid->width;
      const BlTile *material = bl_project_cell_tile (job->project, bl_grid_get (job->blockout, x, y));
      gboolean is_bare = material != NULL && bl_properties_find (material->properties, "invisible") == NULL
                         && bl_cell_is_empty (bl_grid_get (grid, x, y));
      gboolean is_above = FALSE;

      for (guint i = 0; is_bare && i < job->level->layers->len; i++)
        {
          const BlLayer *other = bl_level_get_layer (job->level, i);

          if (other == layer)
            is_above = TRUE;
          else if (bl_layer_get_blockout (other) == job->layer->blockout)
            is_bare = is_above && bl_grid_get (other->grid, x, y).tileset == 0;
        }
      if (is_bare)
        bl_grid_set (grid, x, y, bl_grid_get (job->blockout, x, y));
    }
}

BlGrid *
bl_plain_auto_tile (const BlProject *project, const BlLevel *level, const BlLayer *layer)
{
  Job job = { project, level, layer->auto_layer,
              bl_project_find_auto_tiler (project, layer->auto_layer->tiler),
              bl_level_get_layer (level, bl_level_find_layer (level, layer->auto_layer->blockout))->grid };
  BlGrid *grid = bl_grid_new (level->width, level->height);
  g_autoptr (GArray) prefabs = list_prefabs (&job);

  for (int i = 0; i < level->width * level->height; i++)
    {
      Hit hit = find_hit (&job, (BlPoint){ i % level->width, i / level->width }, FALSE);

      if (hit.rule != NULL)
        bl_grid_set (grid, hit.at.x, hit.at.y, choose_tile (&job, &hit));
    }
  for (guint i = 0; i < prefabs->len; i++)
    {
      const Hit *hit = &g_array_index (prefabs, Hit, i);

      for (int j = is_beaten (&job, prefabs, hit) ? 0 : hit->box.width * hit->box.height; j-- > 0;)
        {
          BlCell cell = bl_grid_get (hit->stamp, j % hit->box.width, j / hit->box.width);
          BlPoint to = land (hit, j % hit->box.width, j / hit->box.width);

          if (cell.tileset != 0 && hit->index < find_hit (&job, to, FALSE).index)
            bl_grid_set (grid, to.x, to.y, finish (&job, hit, cell));
        }
    }
  show_bare_materials (&job, layer, grid);
  return grid;
}
