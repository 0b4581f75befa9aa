/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/budget/reachable-places.h"

#include "exporters/budget/nearby.h"

#define SECTOR_SIDE (1 << BL_SECTOR_SHIFT)
#define MOST_DISTRICTS 192

/* The search stops after so many steps. Each step counts once more for every ACTORS_A_STEP actors that are
 * awake. */
#define MOST_STEPS 150000
#define ACTORS_A_STEP 12
/* Going back to a stop resets all the level's actors. This many resets cost as much as stepping one actor. */
#define RESETS_AN_ACTOR 8

#define RANKS 32

/* The search chooses new keys so many times a second. */
#define MOVE_RATE 6

enum
{
  L = BL_KEY_LEFT,
  R = BL_KEY_RIGHT,
  U = BL_KEY_UP,
  D = BL_KEY_DOWN,
  F = BL_KEY_FIRE,
};

static const BlKeys top_down_moves[] = { R, L, D, U, R | D, L | D, R | U, L | U };
static const BlKeys platformer_moves[] = { R, L, R | F, L | F, F, U, D, 0 };

G_STATIC_ASSERT (sizeof top_down_moves == sizeof platformer_moves);

/* A place that the search has reached. */
typedef struct
{
  guint parent;
  BlScriptLine move; /* from the parent */
  BlWorldSnapshot state;
} Stop;

typedef struct
{
  guint weight; /* 0 for one that has not been reached */
  Stop stop;
} District;

struct BlReachablePlaces
{
  BlWorld *world;
  GArray *stops; /* of a hero's search; the first is the start */
  int district_side;
  int district_columns;
  GArray *districts;
};

static Stop
note_stop (const BlWorld *world, guint parent, BlScriptLine move)
{
  return (Stop){ parent, move, bl_world_snapshot (world) };
}

static void
go_to_stop (BlReachablePlaces *places, const Stop *stop)
{
  BlWorld *world = places->world;

  world->counters[BL_COUNTER_LIVES] = world->pack->header->lives;
  bl_world_resume (world, &stop->state);
}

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

static void
offer (BlReachablePlaces *places, const Stop *stop)
{
  const BlPack *pack = places->world->pack;
  BlScroll camera = { stop->state.camera.x.position, stop->state.camera.y.position };
  District *district = &g_array_index (places->districts, District,
                                       camera.y / places->district_side * places->district_columns
                                           + camera.x / places->district_side);
  /* An actor costs about as much as a run of animated tiles. */
  guint weight = 1 + bl_nearby_actors (pack, camera).entries;

  for (guint i = 0; i < pack->header->playfield_count; i++)
    {
      BlScroll scroll = { (gint64) camera.x * pack->playfields[i].parallax_x >> BL_PARALLAX_SHIFT,
                          (gint64) camera.y * pack->playfields[i].parallax_y >> BL_PARALLAX_SHIFT };

      weight += bl_nearby_animated_runs (pack, i, scroll).entries;
    }
  if (weight > district->weight)
    *district = (District){ weight, *stop };
}

/* Tries every sector, because without a hero the camera can go anywhere. */
static void
survey (BlReachablePlaces *places)
{
  Stop stop = note_stop (places->world, 0, (BlScriptLine){ 0 });

  for (int y = 0; y <= stop.state.camera.y.max; y += SECTOR_SIDE)
    for (int x = 0; x <= stop.state.camera.x.max; x += SECTOR_SIDE)
      {
        bl_camera_jump (&stop.state.camera, x, y);
        offer (places, &stop);
      }
}

static gboolean
is_creeping (const BlBody *hero, const BlBody *before)
{
  return (hero->x != before->x || hero->y != before->y)
         && hero->x >> BL_TILE_SHIFT == before->x >> BL_TILE_SHIFT
         && hero->y >> BL_TILE_SHIFT == before->y >> BL_TILE_SHIFT;
}

/* Sets the move's frames, of which a slow hero gets more, to leave its square. Returns whether the hero is
 * still in the level, and unhurt. */
static gboolean
make_move (BlWorld *world, BlScriptLine *move)
{
  guint second = BL_STEPS_A_SECOND;
  const BlBody *hero = &world->hero.actor->body;
  BlBody before = *hero;

  for (; move->frames < second / MOVE_RATE || (move->frames < second && is_creeping (hero, &before));
       move->frames++)
    if (bl_world_step (world, move->keys) != BL_STEP_MOVED || world->hurt_frames_left != 0)
      return FALSE;
  return TRUE;
}

/* Returns how often the hero was in that square, in that state, before. */
static guint
count_visit (GHashTable *visits, const BlBody *hero, int shift, guint state)
{
  gint64 place = (gint64) ((guint) hero->x >> shift & 0xffffff) << 32
                 | ((guint) hero->y >> shift & 0xffffff) << 8 | state;
  gint64 key = place * 1000003; /* GLib's hash folds the halves together */
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (visits, &key));

  g_hash_table_insert (visits, g_memdup2 (&key, sizeof key), GUINT_TO_POINTER (count + 1));
  return count;
}

static guint
describe_state (const BlWorld *world)
{
  const BlHero *hero = &world->hero;

  if (!hero->tuning->is_platformer)
    return 0;
  if (hero->motion == BL_HERO_JUMPING)
    return 1 + (hero->actor->body.speed_y < 0);
  return hero->motion == BL_HERO_CLIMBING ? 3 : 4 + ((world->keys & F) != 0);
}

static gboolean
take_next (GQueue *queues, guint *index)
{
  for (GQueue *queue = queues; queue < queues + RANKS; queue++)
    if (!g_queue_is_empty (queue))
      {
        *index = GPOINTER_TO_UINT (g_queue_pop_head (queue));
        return TRUE;
      }
  return FALSE;
}

/* The first stops in each sector go on before any sector's later ones, so that it spreads before it fills in.
 */
static void
explore (BlReachablePlaces *places)
{
  BlWorld *world = places->world;
  const BlKeys *moves = world->hero.tuning->is_platformer ? platformer_moves : top_down_moves;
  guint actors = world->actors.placed == NULL ? 0 : world->actors.placed->actor_count;
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (GHashTable) sectors = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  GQueue queues[RANKS] = { 0 };
  Stop start = note_stop (world, 0, (BlScriptLine){ 0 });
  guint index = 0;
  gint64 steps = 0;

  g_array_append_val (places->stops, start);
  offer (places, &start);
  do
    for (guint i = 0; i < G_N_ELEMENTS (top_down_moves); i++)
      {
        BlScriptLine move = { 0, moves[i] };

        go_to_stop (places, &g_array_index (places->stops, Stop, index));

        gboolean is_alive = make_move (world, &move);

        steps += 1
                 + (move.frames * (ACTORS_A_STEP + world->actors.count) + actors / RESETS_AN_ACTOR)
                       / ACTORS_A_STEP;
        if (!is_alive
            || count_visit (seen, &world->hero.actor->body, BL_TILE_SHIFT, describe_state (world)) > 0)
          continue;

        Stop stop = note_stop (world, index, move);
        guint rank = count_visit (sectors, &world->hero.actor->body, BL_SECTOR_SHIFT, 0);

        g_queue_push_tail (&queues[MIN (rank, RANKS - 1)], GUINT_TO_POINTER (places->stops->len));
        g_array_append_val (places->stops, stop);
        offer (places, &stop);
      }
  while (steps < MOST_STEPS && take_next (queues, &index));
  for (int rank = 0; rank < RANKS; rank++)
    g_queue_clear (&queues[rank]);
}

BlReachablePlaces *
bl_reachable_places_find (BlWorld *world)
{
  BlReachablePlaces *places = g_new0 (BlReachablePlaces, 1);

  places->world = world;
  places->stops = g_array_new (FALSE, FALSE, sizeof (Stop));
  places->districts = g_array_new (FALSE, TRUE, sizeof (District));
  lay_out_districts (places);
  if (world->hero.tuning == NULL)
    survey (places);
  else
    explore (places);
  for (guint i = places->districts->len; i-- > 0;)
    if (g_array_index (places->districts, District, i).weight == 0)
      g_array_remove_index (places->districts, i);
  return places;
}

void
bl_reachable_places_free (BlReachablePlaces *places)
{
  if (places == NULL)
    return;
  g_array_unref (places->stops);
  g_array_unref (places->districts);
  g_free (places);
}

guint
bl_reachable_places_count (const BlReachablePlaces *places)
{
  return places->districts->len;
}

void
bl_reachable_places_visit (BlReachablePlaces *places, guint index)
{
  go_to_stop (places, &g_array_index (places->districts, District, index).stop);
}

BlScript *
bl_reachable_places_get_script (const BlReachablePlaces *places, guint index)
{
  const Stop *end = &g_array_index (places->districts, District, index).stop;
  BlScript *script = bl_script_new ();

  if (end->state.hero.tuning == NULL)
    {
      guint across = end->state.camera.x.position / end->state.camera.speed;
      guint down = end->state.camera.y.position / end->state.camera.speed;

      bl_script_append (script, MIN (across, down), R | D);
      bl_script_append (script, MAX (across, down) - MIN (across, down), across > down ? R : D);
      return script;
    }

  g_autoptr (GArray) backwards = g_array_new (FALSE, FALSE, sizeof (BlScriptLine));

  for (const Stop *stop = end; stop->state.frame > 0;
       stop = &g_array_index (places->stops, Stop, stop->parent))
    g_array_append_val (backwards, stop->move);
  for (guint i = backwards->len; i-- > 0;)
    bl_script_append (script, g_array_index (backwards, BlScriptLine, i).frames,
                      g_array_index (backwards, BlScriptLine, i).keys);
  return script;
}
