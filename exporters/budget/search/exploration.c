/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A stop is a moment from which every move is tried. A move makes a new stop if the hero has not been in that
 * situation before, or has since done more that may have opened a way. */
#include "exporters/budget/search/exploration.h"

#include "core/engine/game/actors/contact.h"

/* The search stops after so many steps. Each step counts once more for every ACTORS_A_STEP actors that are
 * awake, of which one that has rules or moves by itself counts as LIVELY_WEIGHT more. */
#define MOST_STEPS 240000
#define ACTORS_A_STEP 12
#define LIVELY_WEIGHT 2
/* Going back through this many moments costs as much as a step. */
#define MOMENTS_A_STEP 200

#define RANKS 32

/* A move has so many steps, unless the hero is slow or waits for a lift. */
#define MOVE_STEPS 8
#define LONGEST_WAIT (12 * BL_STEPS_A_SECOND)

/* Actors within so many pixels are part of the hero's situation. */
#define NEAR 56
#define MOST_NOTED_ENEMIES 2
#define MOST_NOTED_COUNT 16

#define MOVES 8

enum
{
  L = BL_KEY_LEFT,
  R = BL_KEY_RIGHT,
  U = BL_KEY_UP,
  D = BL_KEY_DOWN,
  JUMP = BL_KEY_FIRE,
};

static const BlKeys top_down_moves[MOVES] = { R, L, D, U, R | D, L | D, R | U, L | U };
static const BlKeys platformer_moves[MOVES] = { R, L, R | JUMP, L | JUMP, JUMP, U, D, 0 };

/* The firing of a rule that may have opened a way. */
typedef struct
{
  guint64 what;
  guint before;     /* the deed before it on the way from the start, or 0 */
  guint64 progress; /* how many there are up to here, and below that their hash, which settles a tie */
} Deed;

typedef struct
{
  guint deed; /* the last on the way */
  guint depth;
  guint tried_moves;
  guint64 situation;
  guint64 standing; /* the progress, and below that the health */
} Stop;

/* What the search knows of a situation or a sector. */
typedef struct
{
  guint64 key;
  guint64 best;
  guint visits;
} Record;

/* Stops on new ground take turns with those that go over old ground after a deed. In each, the first stops in
 * a sector go on before any sector's later ones, so that the search spreads before it fills in. Where the
 * level scrolls by itself there is no way back, so the latest stop goes on first. */
enum
{
  NEW_GROUND = 0,
  OLD_GROUND = RANKS,
  SCROLLING = 2 * RANKS,
  QUEUES,
};

typedef struct
{
  BlExploration is;
  GArray *stops; /* one for each moment */
  GArray *deeds; /* the first stands for none */
  GHashTable *records;
  GQueue queues[QUEUES];
  guint deed; /* the last of the move that is being made */
  guint turns;
  gint64 work; /* in actors' steps */
} Search;

static guint64
mix (guint64 hash, gint64 number)
{
  hash = (hash ^ (guint64) number) * 0x9e3779b97f4a7c15 + 1;
  return hash ^ hash >> 29;
}

static guint64
mix_place (guint64 hash, const BlBody *body, int shift)
{
  return mix (mix (mix (hash, shift), body->x >> shift), body->y >> shift);
}

static Record *
find_record (const Search *search, guint64 key)
{
  Record *record = g_hash_table_lookup (search->records, &key);

  if (record == NULL)
    g_hash_table_add (search->records, record = g_memdup2 (&(Record){ key }, sizeof *record));
  return record;
}

static gboolean
is_spent (const Search *search)
{
  return search->work >= (gint64) MOST_STEPS * ACTORS_A_STEP;
}

/* A rule is a new deed in each sector, and for each count of keys and the like. */
static void
note_deed (Search *search, guint rule)
{
  const BlWorld *world = search->is.world;
  guint64 what = mix_place (rule, &world->hero.actor->body, BL_SECTOR_SHIFT);
  const Deed *deeds = (const Deed *) (gconstpointer) search->deeds->data;
  guint64 progress = deeds[search->deed].progress;

  for (int i = 0; i < BL_MAX_COUNTERS; i++)
    if (search->is.hints->tested >> i & 1)
      what = mix (what, CLAMP (world->counters[i], -MOST_NOTED_COUNT, MOST_NOTED_COUNT));
  for (guint i = search->deed; i != 0; i = deeds[i].before, search->work++)
    if (deeds[i].what == what)
      return;
  g_array_append_vals (search->deeds, &(Deed){ what, search->deed, (progress + (1 << 16)) ^ (guint16) what },
                       1);
  search->deed = search->deeds->len - 1;
}

static void
note_deeds (Search *search)
{
  const BlWorld *world = search->is.world;
  const BlRuleState *rules = &world->rules;

  for (guint back = 1; back <= MIN (rules->fired_count, BL_FIRED_RULES); back++)
    {
      BlFiredRule fired = rules->fired[(rules->fired_count - back) % BL_FIRED_RULES];

      if (fired.frame != world->frame)
        return;
      if (g_array_index (search->is.hints->opens_way, gboolean, fired.number))
        note_deed (search, fired.number);
    }
}

/* Returns whether the hero is still in the level, and has not lost a life. */
static gboolean
take_step (Search *search, BlKeys keys)
{
  BlWorld *world = search->is.world;

  for (; bl_dialogue_is_open (&world->dialogue); search->work += ACTORS_A_STEP / 2)
    bl_world_step (world, bl_answer_dialogue (world));
  search->work += ACTORS_A_STEP + world->actors.count + LIVELY_WEIGHT * world->actors.lively_count;
  if (bl_world_step (world, keys) == BL_STEP_LEFT || world->hurt_frames_left != 0)
    return FALSE;
  if (search->is.hints->has_puzzles && world->hero.actor != NULL)
    note_deeds (search);
  return TRUE;
}

static gboolean
is_obstacle (const BlActor *actor)
{
  return (actor->memory.flags & (BL_ACTOR_IS_SOLID | BL_ACTOR_IS_ONE_WAY))
         && !(actor->memory.flags & BL_ACTOR_IS_BEATEN);
}

/* Returns a hash of where the nearby lifts, doors and crates are, and whether there are enemies. */
static guint64
describe_neighbours (const BlWorld *world)
{
  BlBox hero = bl_body_box (&world->hero.actor->body);
  BlBox near = bl_box_grow (&hero, NEAR);
  guint64 obstacles = 0;
  guint enemies = 0;

  for (guint i = 0; world->actors.lively_count != 0 && i < world->actors.count; i++)
    {
      const BlActor *actor = world->actors.awake[i];

      if (actor == world->hero.actor || actor->kind == 0 || !bl_body_overlaps (&actor->body, &near))
        continue;
      obstacles += is_obstacle (actor) ? mix_place (0, &actor->body, BL_TILE_SHIFT) : 0;
      enemies += actor->memory.values[BL_VALUE_HEALTH] > 0;
    }
  return mix (obstacles, MIN (enemies, MOST_NOTED_ENEMIES));
}

/* Returns whether the hero stands by the path of a lift. */
static gboolean
expects_lift (const BlWorld *world)
{
  const BlBody *hero = &world->hero.actor->body;

  for (guint i = 0; world->hero.motion == BL_HERO_IDLE && i < world->actors.solid_count; i++)
    {
      const BlActor *actor = world->actors.solids[i];
      const BlPackActor *record = (gconstpointer) bl_actor_record (actor, world->pack);

      if (actor->movement == BL_MOVEMENT_ROUTE && actor->is_moving
          && (hero->x + NEAR / 2) >> BL_SECTOR_SHIFT >= record->reach.left
          && (hero->x - NEAR / 2) >> BL_SECTOR_SHIFT <= record->reach.right
          && (hero->y + NEAR / 2) >> BL_SECTOR_SHIFT >= record->reach.top
          && (hero->y - NEAR) >> BL_SECTOR_SHIFT <= record->reach.bottom)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_creeping (const BlBody *hero, const BlBody *before)
{
  return (hero->x != before->x || hero->y != before->y)
         && hero->x >> BL_TILE_SHIFT == before->x >> BL_TILE_SHIFT
         && hero->y >> BL_TILE_SHIFT == before->y >> BL_TILE_SHIFT;
}

/* Sets the move's steps. A slow hero gets more, to leave its square. Returns whether it has survived. */
static gboolean
make_move (Search *search, BlMove *move)
{
  const BlWorld *world = search->is.world;
  const BlBody *hero = &world->hero.actor->body;
  BlBody before = *hero;
  gboolean is_idle = (move->held | move->tapped) == 0;
  guint64 neighbours = is_idle ? describe_neighbours (world) : 0;

  for (; move->steps < MOVE_STEPS || (move->steps < BL_STEPS_A_SECOND && is_creeping (hero, &before))
         || (is_idle && move->steps < LONGEST_WAIT && !hero->is_carried && expects_lift (world)
             && describe_neighbours (world) == neighbours);
       move->steps++)
    if (!take_step (search, bl_move_keys (*move, move->steps)))
      return FALSE;
  return TRUE;
}

static guint
describe_motion (const BlWorld *world)
{
  const BlHero *hero = &world->hero;

  if (!hero->tuning->is_platformer)
    return 0;
  /* A spring throws it higher than a jump that passes the same square. */
  if (hero->actor->body.speed_y < 0)
    return 1 + hero->is_jumping;
  if (hero->motion == BL_HERO_JUMPING || hero->motion == BL_HERO_CLIMBING)
    return 3 + (hero->motion == BL_HERO_CLIMBING);
  return 5 + ((world->keys & hero->tuning->jump_keys) != 0);
}

static guint64
describe_stage (const BlWorld *world)
{
  const BlFramingAxis *axes = world->framing.axes;

  return mix (mix (0, axes[0].has_stage ? axes[0].stage : 0), axes[1].has_stage ? axes[1].stage : 0);
}

/* Returns the queue for a stop at the world's moment, or -1 if the hero has been there, no worse off. */
static int
judge (Search *search, Stop *stop, gboolean is_scrolling)
{
  const BlWorld *world = search->is.world;
  const BlActor *hero = world->hero.actor;
  guint64 progress = g_array_index (search->deeds, Deed, stop->deed).progress;
  guint64 setting =
      is_scrolling ? world->frame / MOVE_STEPS : describe_stage (world) ^ describe_neighbours (world);

  stop->situation = mix_place (mix (setting, describe_motion (world)), &hero->body, BL_TILE_SHIFT);
  stop->standing = progress << 16 | (guint16) hero->memory.values[BL_VALUE_HEALTH];

  Record *seen = find_record (search, stop->situation);

  if (seen->visits > 0 && seen->best >= stop->standing)
    return -1;
  seen->best = stop->standing;

  int ground = seen->visits++ == 0 ? NEW_GROUND : OLD_GROUND;

  if (is_scrolling)
    return SCROLLING;

  Record *sector = find_record (search, mix_place (mix (setting, ground), &hero->body, BL_SECTOR_SHIFT));

  if (ground == OLD_GROUND && progress > sector->best)
    *sector = (Record){ sector->key, progress };
  sector->visits++;
  return ground + MIN (sector->visits, RANKS) - 1;
}

static void
save (const BlExploration *exploration, BlWay way)
{
  bl_world_tree_save (exploration->tree);
  g_array_append_val (exploration->ways, way);
}

static void
try_move (Search *search, guint parent, BlMove move)
{
  Stop from = g_array_index (search->stops, Stop, parent);

  bl_world_tree_restore (search->is.tree, parent);
  memset (bl_tally ()->counts, 0, sizeof bl_tally ()->counts);
  search->work += ACTORS_A_STEP;
  search->deed = from.deed;

  guint64 stage = describe_stage (search->is.world);

  if (!make_move (search, &move))
    return;

  Stop stop = { search->deed, from.depth + 1 };
  int queue = judge (search, &stop, stage != describe_stage (search->is.world));
  gboolean is_wanted = search->is.offer (search->is.data, search->stops->len, move);

  if (queue == SCROLLING)
    g_queue_push_head (&search->queues[queue], GUINT_TO_POINTER (search->stops->len));
  else if (queue >= 0)
    g_queue_push_tail (&search->queues[queue], GUINT_TO_POINTER (search->stops->len));
  else if (!is_wanted)
    return;
  g_array_append_val (search->stops, stop);
  save (&search->is, (BlWay){ parent, move });
}

/* After the usual moves come taps of the buttons that rules ask for, as the hero goes on its way. */
static BlMove
choose_move (const Search *search, guint stop, guint number)
{
  const BlPackHero *hero = search->is.world->hero.tuning;
  BlKeys last = g_array_index (search->is.ways, BlWay, stop).move.held & BL_KEYS_DIRECTIONS;
  BlKeys jump = hero->jump_keys == U ? U : hero->jump_keys & ~U;

  if (number >= MOVES)
    return (BlMove){ 0, last, search->is.hints->buttons & (number == MOVES ? BL_KEY_FIRE : BL_KEY_FIRE2) };

  BlKeys keys = (hero->is_platformer ? platformer_moves : top_down_moves)[number];

  return (BlMove){ 0, (keys & ~JUMP) | (keys & JUMP ? jump : 0) };
}

/* Returns whether the stop has more moves to try. */
static gboolean
try_next_move (Search *search, guint index, gboolean is_scrolling)
{
  Stop *stop = &g_array_index (search->stops, Stop, index);
  guint tried = stop->tried_moves++;

  if (tried >= MOVES + 2 || (index != 0 && find_record (search, stop->situation)->best > stop->standing))
    return FALSE;

  /* Where only the first move that works is taken, they must not always come in the same order. */
  guint64 chance = is_scrolling ? mix (0, index) >> 32 : 0;
  guint number = (tried + (chance & 1 ? chance >> 2 : 0)) % (MOVES + 2);
  BlMove move = choose_move (search, index, number);

  if (chance & 2)
    move.tapped |= search->is.hints->buttons & ~search->is.world->hero.tuning->jump_keys;
  if (number < MOVES || move.tapped != 0)
    try_move (search, index, move);
  return TRUE;
}

/* Returns FALSE if there is no stop left. */
static gboolean
go_on (Search *search)
{
  GQueue *latest = &search->queues[SCROLLING];
  guint first = search->turns++ % 2 ? OLD_GROUND : NEW_GROUND;

  if (!g_queue_is_empty (latest))
    {
      if (!try_next_move (search, GPOINTER_TO_UINT (g_queue_peek_head (latest)), TRUE))
        g_queue_pop_head (latest);
      return TRUE;
    }
  for (guint i = 0; i < SCROLLING; i++)
    if (!g_queue_is_empty (&search->queues[(first + i) % SCROLLING]))
      {
        guint index = GPOINTER_TO_UINT (g_queue_pop_head (&search->queues[(first + i) % SCROLLING]));

        search->work += g_array_index (search->stops, Stop, index).depth * ACTORS_A_STEP / MOMENTS_A_STEP;
        while (try_next_move (search, index, FALSE))
          continue;
        return TRUE;
      }
  return FALSE;
}

static gboolean
drift (Search *search)
{
  const BlExploration *exploration = &search->is;
  const BlCamera *camera = &exploration->world->camera;
  const BlMove move = { BL_STEPS_A_SECOND };

  while (!is_spent (search))
    {
      BlCamera before = *camera;

      memset (bl_tally ()->counts, 0, sizeof bl_tally ()->counts);
      for (guint step = 0; step < move.steps; step++)
        if (!take_step (search, 0))
          return TRUE;
      exploration->offer (exploration->data, exploration->ways->len, move);
      save (exploration, (BlWay){ exploration->ways->len - 1, move });
      if (camera->x.position == before.x.position && camera->y.position == before.y.position)
        return TRUE;
    }
  return FALSE;
}

gboolean
bl_explore (const BlExploration *exploration)
{
  g_autoptr (GArray) stops = g_array_new (FALSE, TRUE, sizeof (Stop));
  g_autoptr (GArray) deeds = g_array_new (FALSE, TRUE, sizeof (Deed));
  g_autoptr (GHashTable) records = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Search search = { *exploration, g_array_set_size (stops, 1), g_array_set_size (deeds, 1), records };

  g_array_append_vals (exploration->ways, &(BlWay){ 0 }, 1);
  if (exploration->world->hero.actor == NULL)
    return drift (&search);
  g_queue_push_tail (&search.queues[NEW_GROUND], GUINT_TO_POINTER (0));
  while (!is_spent (&search) && go_on (&search))
    continue;
  for (int i = 0; i < QUEUES; i++)
    g_queue_clear (&search.queues[i]);
  return !is_spent (&search);
}
