/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An example tile is filed under its open sides: a bit, 1 << BlWangPlace, for each neighbour that is not of
 * the material. A corner counts only between two closed edges, which leaves the 47 cases of a full set. A
 * rule asks for little but its open sides, and those with more come first, so a case without a tile gets the
 * nearest one. */
#include "core/edit/blockout/assistant.h"

#include "core/base/error.h"
#include "core/edit/art/wang-edits.h"
#include "core/edit/blockout/blockout-edits.h"

#include <glib/gi18n.h>

#define CASES (1 << BL_WANG_PLACES)
#define EDGES 0x55
#define BLOCK 3 /* the side of the usual block */
#define HOLE 2  /* that of the inner corners' */
#define DECORATION_CHANCE 30

static const BlPoint neighbours[BL_WANG_PLACES] = { { 0, -1 }, { 1, -1 }, { 1, 0 },  { 1, 1 },
                                                    { 0, 1 },  { -1, 1 }, { -1, 0 }, { -1, -1 } };

typedef struct
{
  const BlProject *project;
  BlAutoRule *rules[CASES]; /* each holds only the tiles of its case; NULL if there are none */
} Examples;

/* Returns the corners that lie beside an open edge. */
static guint
find_cut_corners (guint open)
{
  guint edges = open & EDGES;

  return (edges << 1 | edges >> 1 | edges << (BL_WANG_PLACES - 1)) % CASES;
}

static void
add_example (Examples *examples, guint open, BlCell cell)
{
  BlAutoRule **rule = &examples->rules[open & ~find_cut_corners (open)];

  if (!bl_cell_shows_art (examples->project, cell))
    return;
  if (*rule == NULL)
    *rule = bl_auto_rule_new ();
  for (guint i = 0; i < (*rule)->tiles->len; i++)
    if (bl_cell_equal (bl_auto_rule_get_tile (*rule, i), cell))
      return;
  if ((*rule)->tiles->len < BL_MAX_AUTO_RULE_TILES)
    g_array_append_val ((*rule)->tiles, cell);
}

/* With `is_whole`, a blank tile in the part is only missing, and is no hole. */
static void
add_shape (Examples *examples, const BlGrid *stamp, BlRect part, gboolean is_whole)
{
  for (int y = part.y; y < part.y + part.height; y++)
    for (int x = part.x; x < part.x + part.width; x++)
      {
        guint open = 0;

        for (int side = 0; side < BL_WANG_PLACES; side++)
          {
            BlPoint near = { x + neighbours[side].x, y + neighbours[side].y };

            if (!bl_rect_contains (part, near.x, near.y)
                || (!is_whole && !bl_cell_shows_art (examples->project, bl_grid_get (stamp, near.x, near.y))))
              open |= 1u << side;
          }
        add_example (examples, open, bl_grid_get (stamp, x, y));
      }
}

/* Some sheets leave a blank row and column between their tiles. Returns the stamp without those, or NULL if
 * it is not laid out so. */
static BlGrid *
close_gaps (const BlProject *project, const BlGrid *stamp)
{
  g_autoptr (BlGrid) closed = bl_grid_new ((stamp->width + 1) / 2, (stamp->height + 1) / 2);

  for (int y = 0; y < stamp->height; y++)
    for (int x = 0; x < stamp->width; x++)
      if (x % 2 == 0 && y % 2 == 0)
        bl_grid_set (closed, x / 2, y / 2, bl_grid_get (stamp, x, y));
      else if (bl_cell_shows_art (project, bl_grid_get (stamp, x, y)))
        return NULL;
  return g_steal_pointer (&closed);
}

static void
add_picture (Examples *examples, const BlGrid *stamp)
{
  g_autoptr (BlGrid) closed = close_gaps (examples->project, stamp);
  const BlGrid *shape = closed != NULL ? closed : stamp;

  add_shape (examples, shape, bl_grid_bounds (shape), FALSE);
}

static void
add_inner_corners (Examples *examples, const BlGrid *stamp)
{
  static const BlWangPlace towards_hole[HOLE][HOLE] = { { BL_WANG_BOTTOM_RIGHT, BL_WANG_BOTTOM_LEFT },
                                                        { BL_WANG_TOP_RIGHT, BL_WANG_TOP_LEFT } };
  BlPoint first = stamp->width > BLOCK ? (BlPoint){ BLOCK, 0 } : (BlPoint){ 0, BLOCK };

  for (int y = 0; first.y + y < stamp->height; y++)
    for (int x = 0; first.x + x < stamp->width; x++)
      add_example (examples, x < HOLE && y < HOLE ? 1u << towards_hole[y][x] : 0,
                   bl_grid_get (stamp, first.x + x, first.y + y));
}

static void
add_strips (Examples *examples, const BlGrid *stamp)
{
  add_shape (examples, stamp, (BlRect){ BLOCK, 0, 1, BLOCK }, TRUE);
  add_shape (examples, stamp, (BlRect){ 0, BLOCK, BLOCK, 1 }, TRUE);
  add_shape (examples, stamp, (BlRect){ BLOCK, BLOCK, 1, 1 }, TRUE);
}

static guint
mirror_case (guint open)
{
  guint mirrored = 0;

  for (int side = 0; side < BL_WANG_PLACES; side++)
    mirrored |= (open >> side & 1) << (BL_WANG_PLACES - side) % BL_WANG_PLACES;
  return mirrored;
}

/* The top matters most, since it is what the hero stands on. */
static int
rank_case (guint open)
{
  return (__builtin_popcount (open & EDGES) * BL_WANG_PLACES + __builtin_popcount (open & ~EDGES)) * 2
         + (int) (open >> BL_WANG_TOP & 1);
}

static int
compare_cases (gconstpointer a, gconstpointer b)
{
  return rank_case (*(const guint *) b) - rank_case (*(const guint *) a);
}

static void
set_pattern (BlAutoRule *rule, guint open, BlAssistantOptions options)
{
  BlMatch gap = options.joins_others ? (BlMatch){ BL_MATCH_EMPTY }
                                     : (BlMatch){ BL_MATCH_NOT_MATERIAL, options.material };
  BlMatch same = { BL_MATCH_MATERIAL, options.material };
  /* An inner corner lies between two closed edges. A thin wall has none, and would look ragged with them. */
  guint corners = open & ~EDGES;
  guint closed = (corners << 1 | corners >> 1 | corners >> (BL_WANG_PLACES - 1)) & EDGES;

  rule->pattern[bl_pattern_place (0, 0)] = same;
  for (int side = 0; side < BL_WANG_PLACES; side++)
    if (open & 1u << side)
      rule->pattern[bl_pattern_place (neighbours[side].x, neighbours[side].y)] = gap;
    else if (closed & 1u << side)
      rule->pattern[bl_pattern_place (neighbours[side].x, neighbours[side].y)] =
          options.joins_others ? (BlMatch){ BL_MATCH_FILLED } : same;
}

/* Takes the examples' rules. A side that is open in all of them, as above a row, tells none apart. The last
 * rule asks for nothing, so that no cell of the material stays bare. */
static GPtrArray *
make_rules (Examples *examples, BlAssistantOptions options)
{
  GPtrArray *rules = bl_shared_list_new ();
  g_autoptr (GArray) cases = g_array_new (FALSE, FALSE, sizeof (guint));
  guint always_open = CASES - 1;

  for (guint open = 0; open < CASES; open++)
    if (examples->rules[open] != NULL)
      {
        g_array_append_val (cases, open);
        always_open &= open;
      }
  g_array_sort (cases, compare_cases);
  for (guint i = 0; i < cases->len; i++)
    {
      guint open = g_array_index (cases, guint, i);
      BlAutoRule *rule = examples->rules[open];
      gboolean is_last = i + 1 == cases->len;

      set_pattern (rule, is_last ? 0 : open & ~always_open, options);
      rule->flips = !is_last && examples->rules[mirror_case (open)] == NULL ? BL_FLIP_HORIZONTAL : 0;
      g_ptr_array_add (rules, rule);
    }
  return rules;
}

static GPtrArray *
make_random_rule (const BlProject *project, const BlGrid *stamp, BlExampleLayout layout, guint material)
{
  GPtrArray *rules = bl_shared_list_new ();
  g_autoptr (BlAutoRule) rule = bl_auto_rule_new ();
  int down = (layout == BL_EXAMPLE_ON_TOP) - (layout == BL_EXAMPLE_BELOW);

  bl_auto_rule_add_stamp (rule, project, stamp);
  rule->pattern[bl_pattern_place (0, 0)] = (BlMatch){ BL_MATCH_EMPTY };
  rule->pattern[bl_pattern_place (0, down)] = (BlMatch){ BL_MATCH_MATERIAL, material };
  /* The material's edges keep their own tiles. */
  for (int side = 0; layout == BL_EXAMPLE_SPRINKLED && side < BL_WANG_PLACES; side++)
    rule->pattern[bl_pattern_place (neighbours[side].x, neighbours[side].y)] =
        (BlMatch){ BL_MATCH_MATERIAL, material };
  if (bl_example_layout_is_decoration (layout))
    {
      rule->chance = DECORATION_CHANCE;
      rule->flips = BL_FLIP_HORIZONTAL;
    }
  if (rule->tiles->len > 0)
    g_ptr_array_add (rules, g_steal_pointer (&rule));
  return rules;
}

gboolean
bl_example_layout_fits (BlExampleLayout layout, const BlGrid *stamp)
{
  int shorter = MIN (stamp->width, stamp->height);
  int longer = MAX (stamp->width, stamp->height);

  if (layout == BL_EXAMPLE_INNER_CORNERS)
    return shorter == BLOCK && longer == BLOCK + HOLE;
  return layout != BL_EXAMPLE_STRIPS || (shorter >= BLOCK && longer == BLOCK + 1);
}

static gboolean
is_full (const BlProject *project, const BlGrid *stamp, BlRect part)
{
  for (int i = 0; i < part.width * part.height; i++)
    if (!bl_cell_shows_art (project, bl_grid_get (stamp, part.x + i % part.width, part.y + i / part.width)))
      return FALSE;
  return TRUE;
}

BlExampleLayout
bl_example_layout_guess (const BlProject *project, const BlGrid *stamp)
{
  if (!is_full (project, stamp, (BlRect){ 0, 0, BLOCK, BLOCK }))
    return BL_EXAMPLE_SHAPE;
  if (bl_example_layout_fits (BL_EXAMPLE_INNER_CORNERS, stamp))
    return BL_EXAMPLE_INNER_CORNERS;
  return stamp->width == stamp->height && bl_example_layout_fits (BL_EXAMPLE_STRIPS, stamp)
             ? BL_EXAMPLE_STRIPS
             : BL_EXAMPLE_SHAPE;
}

GPtrArray *
bl_auto_rules_from_example (const BlProject *project, const BlGrid *stamp, BlExampleLayout layout,
                            BlAssistantOptions options)
{
  Examples examples = { project };

  if (layout >= BL_EXAMPLE_RANDOM)
    return make_random_rule (project, stamp, layout, options.material);
  if (layout == BL_EXAMPLE_SHAPE)
    add_picture (&examples, stamp);
  else
    add_shape (&examples, stamp, (BlRect){ 0, 0, BLOCK, BLOCK }, TRUE);
  if (layout == BL_EXAMPLE_INNER_CORNERS)
    add_inner_corners (&examples, stamp);
  else if (layout == BL_EXAMPLE_STRIPS)
    add_strips (&examples, stamp);
  return make_rules (&examples, options);
}

/* Returns the places of a tile that do not show `terrain`, or -1 if it is of no use. */
static int
find_other_places (const BlWangSet *set, guint tile, guint terrain, guint beside)
{
  BlWangId id = bl_wang_set_get_id (set, tile);
  gboolean has_terrain = FALSE;
  int others = 0;

  for (int place = 0; place < BL_WANG_PLACES; place++)
    {
      if (!bl_wang_kind_has (set->kind, place))
        continue;
      if (id.terrains[place] != terrain && id.terrains[place] != beside)
        return -1;
      has_terrain |= id.terrains[place] == terrain;
      others |= (id.terrains[place] != terrain) << place;
    }
  return has_terrain ? others : -1;
}

GPtrArray *
bl_auto_rules_from_terrain (const BlProject *project, guint number, guint terrain, guint beside,
                            BlAssistantOptions options)
{
  guint tileset, index;
  const BlWangSet *set = bl_project_find_wang_set (project, number, &tileset, &index);
  guint places = set->kind == BL_WANG_EDGES     ? EDGES
                 : set->kind == BL_WANG_CORNERS ? CASES - 1 - EDGES
                                                : CASES - 1;
  Examples examples = { project };

  for (guint tile = 0; tile < set->ids->len; tile++)
    {
      int others = find_other_places (set, tile, terrain, beside);

      /* An edge set has no tiles for inner corners, and so needs no rules for them. */
      for (guint open = 0; others >= 0 && open < CASES; open++)
        if ((int) ((open | find_cut_corners (open)) & places) == others && (open & ~(places | EDGES)) == 0)
          add_example (&examples, open, (BlCell){ tile, bl_project_get_tileset (project, tileset)->id });
    }
  return make_rules (&examples, options);
}

guint
bl_terrain_guess_neighbour (const BlProject *project, guint number, guint terrain)
{
  guint tileset, index;
  const BlWangSet *set = bl_project_find_wang_set (project, number, &tileset, &index);
  guint best = terrain;
  guint most = 0;

  for (guint beside = 0; beside <= set->terrains->len; beside++)
    {
      guint count = 0;

      for (guint tile = 0; tile < set->ids->len; tile++)
        count += find_other_places (set, tile, terrain, beside) > 0;
      if (count > most)
        {
          most = count;
          best = beside;
        }
    }
  return best;
}

static gboolean
is_plain_rule (const BlAutoRule *rule, guint material)
{
  return rule->chance == BL_ALWAYS && rule->prefab == 0
         && bl_match_equal (rule->pattern[bl_pattern_place (0, 0)], (BlMatch){ BL_MATCH_MATERIAL, material });
}

guint
bl_auto_tiler_count_plain_rules (const BlAutoTiler *tiler, guint material)
{
  guint count = 0;

  for (guint i = 0; i < tiler->rules->len; i++)
    count += is_plain_rule (bl_auto_tiler_get_rule (tiler, i), material);
  return count;
}

gboolean
bl_auto_tiler_take_rules (BlAutoTiler *tiler, const GPtrArray *rules, guint material, gboolean replaces,
                          GError **error)
{
  if (tiler->rules->len + rules->len - (replaces ? bl_auto_tiler_count_plain_rules (tiler, material) : 0)
      > BL_MAX_AUTO_RULES)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("An auto-tiler can have %d rules"), BL_MAX_AUTO_RULES);
  for (guint i = tiler->rules->len; replaces && i-- > 0;)
    if (is_plain_rule (bl_auto_tiler_get_rule (tiler, i), material))
      g_ptr_array_remove_index (tiler->rules, i);
  for (guint i = 0; i < rules->len; i++)
    bl_auto_tiler_insert_rule (tiler, replaces ? -1 : (int) i, bl_shared_copy (rules->pdata[i]));
  return TRUE;
}
