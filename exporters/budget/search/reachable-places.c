/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/budget/search/reachable-places.h"

#include "exporters/budget/frame-time.h"
#include "exporters/budget/nearby.h"
#include "exporters/budget/search/exploration.h"

#define SECTOR_SIDE (1 << BL_SECTOR_SHIFT)
#define MOST_DISTRICTS 192

/* An actor near the screen, or a run of animated tiles, weighs as much as so many of the Amiga's cycles. */
#define CYCLES_AN_ENTRY 2000

/* A pixel by which the camera must outrun the cheap speed weighs as much as so many of those. */
#define ENTRIES_A_FAST_PIXEL 2

typedef struct
{
  guint weight; /* 0 for a district that has not been reached */
  guint moment;
  guint most_seen;    /* the most entries near a camera that has been reached */
  guint most_entries; /* near any camera, which is this one */
  BlScroll busiest;
} District;

struct BlReachablePlaces
{
  BlWorld *world;
  BlWorldTree *tree;
  GArray *ways; /* empty if the keys steer the camera */
  gboolean is_complete;
  int district_side;
  int district_columns;
  GArray *districts; /* in the end, only those that have been reached */
  GArray *unreached; /* District */
};

static void
lay_out_districts (BlReachablePlaces *places)
{
  const BlPackHeader *header = places->world->pack->header;
  gint64 count = G_MAXINT64;

  while (count > MOST_DISTRICTS)
    {
      places->district_side += SECTOR_SIDE;
      places->district_columns = header->camera_max_x / places->district_side + 1;
      count = (gint64) places->district_columns * (header->camera_max_y / places->district_side + 1);
    }
  g_array_set_size (places->districts, count);
}

static District *
find_district (const BlReachablePlaces *places, BlScroll camera)
{
  return &g_array_index (places->districts, District,
                         camera.y / places->district_side * places->district_columns
                             + camera.x / places->district_side);
}

/* It returns at least 1. */
static guint
count_entries (const BlPack *pack, BlScroll camera)
{
  guint count = 1 + bl_nearby_actors (pack, camera).entries;

  for (guint i = 0; i < pack->header->playfield_count; i++)
    {
      BlScroll scroll = { (gint64) camera.x * pack->playfields[i].parallax_x >> BL_PARALLAX_SHIFT,
                          (gint64) camera.y * pack->playfields[i].parallax_y >> BL_PARALLAX_SHIFT };

      count += bl_nearby_animated_runs (pack, i, scroll).entries
               + bl_nearby_line_cycles (pack, i, scroll.y) / CYCLES_AN_ENTRY;
    }
  return count;
}

static guint
count_fast_pixels (const BlWorld *world)
{
  const BlPackHeader *header = world->pack->header;
  int cheap = bl_pack_computer (header)->hardware->cheap_speed;

  if (world->hero.tuning == NULL)
    return 0;

  const BlBody *body = &world->hero.actor->body;

  return MAX (MIN (ABS (body->x - body->previous_x), header->camera_speed_x) - cheap, 0)
         + MAX (MIN (ABS (body->y - body->previous_y), header->camera_speed_y) - cheap, 0);
}

/* Weighs what is near the screen, the hero's speed, and the work of a mean step of the move. */
static gboolean
offer (gpointer data, guint moment, BlMove move)
{
  const BlWorld *world = ((BlReachablePlaces *) data)->world;
  BlScroll camera = { world->camera.x.position, world->camera.y.position };
  District *district = find_district (data, camera);
  guint entries = count_entries (world->pack, camera);
  BlWork work;

  memcpy (work.counts, bl_tally ()->counts, sizeof bl_tally ()->counts);

  double cycles = bl_work_cost (&work, bl_a500_prices, 0, (BlWorkKind) BL_TALLIED_KINDS);
  guint weight = (entries + world->actors.spare_count + ENTRIES_A_FAST_PIXEL * count_fast_pixels (world))
                     * CYCLES_AN_ENTRY
                 + (guint) (cycles / MAX (move.steps, 1));

  district->most_seen = MAX (district->most_seen, entries);
  if (weight <= district->weight)
    return FALSE;
  district->weight = weight;
  district->moment = moment;
  return TRUE;
}

static void
survey (BlReachablePlaces *places)
{
  const BlPack *pack = places->world->pack;

  /* The lowest camera is among them, since floors lie at the bottom. */
  for (int row = 0; row < pack->header->camera_max_y + SECTOR_SIDE; row += SECTOR_SIDE)
    for (int x = 0; x <= pack->header->camera_max_x; x += SECTOR_SIDE)
      {
        int y = MIN (row, pack->header->camera_max_y);
        District *district = find_district (places, (BlScroll){ x, y });
        guint entries = count_entries (pack, (BlScroll){ x, y });

        if (entries > district->most_entries)
          *district = (District){ .most_entries = entries, .busiest = { x, y } };
      }
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return (int) ((const District *) b)->most_entries - (int) ((const District *) a)->most_entries;
}

static void
explore (BlReachablePlaces *places, const BlRuleHints *hints)
{
  BlWorld *world = places->world;

  memset (bl_tally ()->counts, 0, sizeof bl_tally ()->counts);
  offer (places, 0, (BlMove){ 0 });
  places->is_complete =
      bl_explore (&(BlExploration){ world, places->tree, hints, places->ways, offer, places });
  for (guint i = places->districts->len; i-- > 0;)
    {
      const District *district = &g_array_index (places->districts, District, i);

      if (world->hero.tuning != NULL && district->most_entries > MAX (district->most_seen, 1))
        g_array_append_val (places->unreached, *district);
      if (district->weight == 0)
        g_array_remove_index (places->districts, i);
    }
  g_array_sort (places->unreached, compare_entries);
}

BlReachablePlaces *
bl_reachable_places_find (BlWorld *world, gpointer memory, const BlRuleHints *hints)
{
  BlReachablePlaces *places = g_new (BlReachablePlaces, 1);

  *places = (BlReachablePlaces){ world,
                                 bl_world_tree_new (world, memory),
                                 g_array_new (FALSE, FALSE, sizeof (BlWay)),
                                 TRUE,
                                 .districts = g_array_new (FALSE, TRUE, sizeof (District)),
                                 g_array_new (FALSE, FALSE, sizeof (District)) };
  lay_out_districts (places);
  survey (places);
  if (world->hero.tuning != NULL || (world->actors.rules != NULL && bl_framing_has_stage (&world->framing)))
    explore (places, hints);
  return places;
}

void
bl_reachable_places_free (BlReachablePlaces *places)
{
  if (places == NULL)
    return;
  bl_world_tree_free (places->tree);
  g_array_unref (places->ways);
  g_array_unref (places->districts);
  g_array_unref (places->unreached);
  g_free (places);
}

guint
bl_reachable_places_count (const BlReachablePlaces *places)
{
  return places->districts->len;
}

static void
jump (BlReachablePlaces *places, const District *district)
{
  bl_world_tree_restore (places->tree, 0);
  bl_world_jump (places->world, district->busiest.x, district->busiest.y);
}

/* Free scrolling goes by pictures, and all else by steps. */
static BlScript *
start_script (const BlReachablePlaces *places)
{
  BlScript *script = bl_script_new ();

  script->counts_steps = places->ways->len > 0;
  return script;
}

BlScript *
bl_reachable_places_visit (BlReachablePlaces *places, guint index)
{
  const District *district = &g_array_index (places->districts, District, index);
  BlScript *script = start_script (places);

  if (places->ways->len == 0)
    {
      jump (places, district);
      return script;
    }

  BlWay way = g_array_index (places->ways, BlWay, district->moment);

  bl_world_tree_restore (places->tree, way.parent);
  bl_script_append_move (script, way.move);
  return script;
}

BlScript *
bl_reachable_places_get_script (const BlReachablePlaces *places, guint index)
{
  const District *district = &g_array_index (places->districts, District, index);
  BlScript *script = start_script (places);

  if (places->ways->len == 0)
    {
      guint across = district->busiest.x / places->world->camera.x.speed;
      guint down = district->busiest.y / places->world->camera.y.speed;

      bl_script_append (script, MIN (across, down), BL_KEY_RIGHT | BL_KEY_DOWN);
      bl_script_append (script, MAX (across, down) - MIN (across, down),
                        across > down ? BL_KEY_RIGHT : BL_KEY_DOWN);
      return script;
    }

  g_autoptr (GArray) backwards = g_array_new (FALSE, FALSE, sizeof (BlMove));

  for (guint i = district->moment; i != 0; i = g_array_index (places->ways, BlWay, i).parent)
    g_array_append_val (backwards, g_array_index (places->ways, BlWay, i).move);
  for (guint i = backwards->len; i-- > 0;)
    bl_script_append_move (script, g_array_index (backwards, BlMove, i));
  return script;
}

gboolean
bl_reachable_places_visit_unreached (BlReachablePlaces *places, guint index)
{
  if (index < places->unreached->len)
    jump (places, &g_array_index (places->unreached, District, index));
  return index < places->unreached->len;
}

gboolean
bl_reachable_places_are_complete (const BlReachablePlaces *places)
{
  return places->is_complete;
}
