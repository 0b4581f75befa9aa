/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/colours/colour-places.h"

#include "core/edit/objects/object-geometry.h"

/* In blocks. Each such square gives one place. */
#define SECTOR_SIDE 16

typedef struct
{
  BlColourPlace place;
  const BlFlatPlayfield *flat; /* NULL for an actor */
} Find;

static guint
count_colour (const BlPixel *pixels, gsize count, int colour)
{
  guint found = 0;

  for (gsize i = 0; i < count; i++)
    found += bl_pixel_source_colour (pixels[i]) == colour;
  return found;
}

/* `counts` is a cache, with one more than the result for each word that has been looked at. */
static guint
count_in_word (const BlFlatPlayfield *flat, guint16 word, int colour, guint16 *counts)
{
  if (counts[word] > 0)
    return counts[word] - 1;

  guint frames;
  const guint16 *tiles = bl_baked_tiles_get_tiles (&flat->baked, &word, &frames);
  guint most = 0;

  for (guint i = 0; i < frames; i++)
    {
      guint count = count_colour (bl_baked_tiles_get_pixels (&flat->baked, tiles[i]), BL_TILE_PIXELS, colour);

      most = MAX (most, count);
    }
  counts[word] = most + 1;
  return most;
}

static Find
find_in_block (const BlFlatPlayfield *flat, BlPoint block, guint count)
{
  const BlLevel *level = flat->plan->level;
  BlRect pixels = { block.x * BL_TILE_SIZE, block.y * BL_TILE_SIZE, BL_TILE_SIZE, BL_TILE_SIZE };
  BlPoint cell = { pixels.x / level->cell_width, pixels.y / level->cell_height };

  return (Find){ { NULL, MIN (flat->playfield->first, flat->playfield->last), pixels, cell, count }, flat };
}

static Find
search_sector (const BlFlatPlayfield *flat, BlRect sector, int colour, guint16 *counts)
{
  Find best = { 0 };

  for (int row = sector.y; row < sector.y + sector.height; row++)
    for (int column = sector.x; column < sector.x + sector.width; column++)
      {
        guint count = count_in_word (flat, flat->map[(gsize) row * flat->columns + column], colour, counts);

        if (count > best.place.count)
          best = find_in_block (flat, (BlPoint){ column, row }, count);
      }
  return best;
}

static void
search_playfield (GArray *finds, const BlFlatPlayfield *flat, int colour)
{
  const BlPlannedPlayfield *playfield = flat->playfield;
  BlRect level = bl_level_bounds (flat->plan->level);
  BlRect period = { 0, 0, playfield->repeat_width > 0 ? playfield->repeat_width : level.width,
                    playfield->repeat_height > 0 ? playfield->repeat_height : level.height };
  BlRect blocks = bl_rect_intersect (bl_rect_to_cells (period, BL_TILE_SIZE, BL_TILE_SIZE),
                                     (BlRect){ 0, 0, flat->columns, flat->rows });
  g_autofree guint16 *counts = g_new0 (guint16, G_MAXUINT16 + 1);

  for (int y = 0; y < blocks.height; y += SECTOR_SIDE)
    for (int x = 0; x < blocks.width; x += SECTOR_SIDE)
      {
        Find best = search_sector (
            flat, bl_rect_intersect (blocks, (BlRect){ x, y, SECTOR_SIDE, SECTOR_SIDE }), colour, counts);

        if (best.place.count > 0)
          g_array_append_val (finds, best);
      }
}

/* Hardware sprites take no colours from a bank. */
static void
search_actors (GArray *finds, const BlColourPlan *colour_plan, int colour)
{
  const BlDisplayPlan *plan = colour_plan->plan;
  g_autoptr (GHashTable) sprites = bl_bob_store_find_sprite_objects (colour_plan->bobs);
  g_autoptr (GArray) geometries = bl_level_object_geometries (plan->project, plan->level);

  for (guint i = 0; i < geometries->len; i++)
    {
      const BlObjectGeometry *actor = &g_array_index (geometries, BlObjectGeometry, i);

      if (!actor->is_actor || actor->layer->is_marker || !bl_layer_is_for (actor->layer, plan->machine)
          || g_hash_table_contains (sprites, actor->object))
        continue;

      g_autoptr (BlImage) image = bl_pose_image (&actor->pose);
      BlRect box = actor->bounds;
      BlPoint cell = { bl_floor_div (box.x + box.width / 2, plan->level->cell_width),
                       bl_floor_div (box.y + box.height / 2, plan->level->cell_height) };
      Find find = { { actor->layer, actor->layer->playfield, box, cell,
                      count_colour (image->pixels, (gsize) image->width * image->height, colour) } };

      if (find.place.count > 0)
        g_array_append_val (finds, find);
    }
}

/* Names the uppermost cell on the block that has the colour, or else the uppermost of all, as the colour may
 * come later in an animation. */
static void
trace_to_cell (BlColourPlace *place, const BlFlatPlayfield *flat, int colour)
{
  g_autoptr (GArray) traced = g_array_new (FALSE, FALSE, sizeof (BlTracedFragment));
  gboolean has_colour = FALSE;

  bl_tile_fragments_trace (flat->plan, flat->playfield,
                           (BlPoint){ place->pixels.x / BL_TILE_SIZE, place->pixels.y / BL_TILE_SIZE },
                           traced);
  for (guint i = traced->len; i-- > 0 && !has_colour;)
    {
      const BlTracedFragment *each = &g_array_index (traced, BlTracedFragment, i);
      BlPixel block[BL_TILE_PIXELS];

      if (each->layer == BL_TRACED_TO_ACTOR)
        continue;
      bl_pixels_fill (block, BL_TILE_PIXELS, BL_PIXEL_TRANSPARENT);
      bl_tile_fragment_draw (flat->plan, &each->fragment, each->fragment.tile, block);
      has_colour = count_colour (block, BL_TILE_PIXELS, colour) > 0;
      if (!has_colour && place->layer != NULL)
        continue;
      place->layer = bl_level_get_layer (flat->plan->level, each->layer);
      place->playfield = place->layer->playfield;
      place->cell = each->cell;
    }
}

static int
compare_finds (gconstpointer a, gconstpointer b)
{
  return (int) ((const Find *) b)->place.count - (int) ((const Find *) a)->place.count;
}

GArray *
bl_colour_plan_find_places (const BlColourPlan *colour_plan, int bank, int colour)
{
  const BlDisplayPlan *plan = colour_plan->plan;
  g_autoptr (GArray) finds = g_array_new (FALSE, FALSE, sizeof (Find));
  GArray *places = g_array_new (FALSE, FALSE, sizeof (BlColourPlace));

  for (int i = 0; i < (colour == BL_BACKDROP ? 1 : plan->playfield_count); i++)
    if (i % colour_plan->bank_count == bank)
      search_playfield (finds, colour_plan->flats[i], colour);
  if (colour != BL_BACKDROP && plan->actor_playfield % colour_plan->bank_count == bank)
    search_actors (finds, colour_plan, colour);
  g_array_sort (finds, compare_finds);
  for (guint i = 0; i < MIN (finds->len, BL_MAX_COLOUR_PLACES); i++)
    {
      Find *find = &g_array_index (finds, Find, i);

      if (find->flat != NULL && colour != BL_BACKDROP)
        trace_to_cell (&find->place, find->flat, colour);
      g_array_append_val (places, find->place);
    }
  return places;
}
