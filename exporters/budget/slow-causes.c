/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A cause costs what the frame would save without its work. */
#include "exporters/budget/slow-causes.h"

#include "core/engine/game/camera/view.h"
#include "core/engine/pack/pack-sprites.h"
#include "exporters/budget/dry-run.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_CAUSES 2
#define LEAST_SHARE 0.15

/* If no type has more actors awake than this, the hero costs more than any. */
#define FEW_ACTORS 2

typedef enum
{
  BOBS,
  SPRITES,
  ACTORS,
  BACKDROP,
  BANDS,
  COLOURS,
  TILES,
  CAUSES,
} Cause;

typedef struct
{
  const BlBake *bake;
  const BlDisplayPlan *plan;
  const BlWorld *world;
  BlFrameTimeModel model; /* as it was before the frame */
  BlWork work;
} Frame;

static Cause
find_cause (const BlWork *work, int kind)
{
  if ((kind >= BL_WORK_SPRITE && kind <= BL_WORK_SPRITE_CUT_LINE) || kind == BL_WORK_SPRITE_FRAME
      || kind == BL_WORK_SPRITE_CHANNEL)
    return SPRITES;
  if ((kind >= BL_WORK_NEW_LEG && kind <= BL_WORK_SIGNAL)
      || (kind >= BL_WORK_ACTOR_POOL && kind <= BL_WORK_HERO_TEST))
    return ACTORS;
  switch (kind)
    {
    case BL_WORK_VIEW_TEST:
    case BL_WORK_LAGGED_ACTOR:
      return ACTORS;
    case BL_WORK_BOB:
    case BL_WORK_COVER:
    case BL_WORK_WIPED_BOB:
    case BL_WORK_CUT_BLIT:
    case BL_WORK_CLOSE_BLIT:
      return BOBS;
    case BL_WORK_BACKDROP:
    case BL_WORK_BACKDROP_STRETCH:
    case BL_WORK_BACKDROP_INSTRUCTION:
      return BACKDROP;
    case BL_WORK_BANDED_PLAYFIELD:
    case BL_WORK_STRIP:
    case BL_WORK_STRIP_EDGE:
    case BL_WORK_FLOOR_LINE:
    case BL_WORK_STRIP_TILE:
    case BL_WORK_STRIP_BLIT:
      return BANDS;
    case BL_WORK_LISTED_MOVE:
    case BL_WORK_GRADIENT_TURN:
    case BL_WORK_BANDED_MOVE:
    case BL_WORK_FLOOR_MOVE:
    case BL_WORK_RELOAD_LIST:
    case BL_WORK_RELOAD_ROUND:
      return COLOURS;
    case BL_WORK_COPPER_INSTRUCTION:
      return work->counts[BL_WORK_LISTED_MOVE] != 0 || work->bus.tail > BL_PAL_HEIGHT ? COLOURS : CAUSES;
    case BL_WORK_ANIMATED_ROW:
    case BL_WORK_ANIMATED_RUN:
    case BL_WORK_CHANGED_RUN:
    case BL_WORK_RUN:
    case BL_WORK_PATCH:
    case BL_WORK_TILE_BLIT:
    case BL_WORK_CLEAN_TILE:
    case BL_WORK_CLEAN_SLOT:
      return TILES;
    default:
      return CAUSES;
    }
}

/* With CAUSES, it times all of the frame. */
static double
time_without (const Frame *frame, Cause cause)
{
  BlFrameTimeModel model = frame->model;
  BlWork work = frame->work;
  /* Wiping a Bob takes half the slots of drawing it. */
  guint32 bob_slots = MIN (work.bob_slots * 3 / 2, work.counts[BL_WORK_BLITTER_SLOT]);

  for (int kind = 0; cause != CAUSES && kind < BL_WORK_KINDS; kind++)
    if (find_cause (&frame->work, kind) == cause)
      work.counts[kind] = 0;
  if (cause == BOBS)
    work.counts[BL_WORK_BLITTER_SLOT] -= bob_slots;
  if (cause == TILES)
    work.counts[BL_WORK_BLITTER_SLOT] = bob_slots;
  if (cause == BACKDROP)
    memset (work.bus.backdrop_lines, 0, sizeof work.bus.backdrop_lines);
  return bl_estimate_frame_time (&model, &work).time;
}

/* Any awake actor weighs 1 for ACTORS. A Bob or a sprite weighs its pixels. */
static guint
weigh_actor (const BlWorld *world, const BlActor *actor, Cause cause)
{
  const BlPackSprites *sprites = bl_pack_sprites (world->pack);
  BlView view = bl_world_view (world);
  BlBob bob;

  if (cause == ACTORS)
    return 1;
  if (!bl_view_find_bob (&view, actor, &bob)
      || (sprites != NULL && actor->picture >= sprites->pictures) != (cause == SPRITES))
    return 0;
  return bob.picture->width * bob.picture->height;
}

/* Returns the type whose actors weigh most together, quoted, and how many they are. */
static char *
name_actors (const Frame *frame, Cause cause, guint *named)
{
  const BlActorPool *pool = &frame->world->actors;
  g_autofree const char **types = g_new (const char *, pool->count);
  const char *heaviest = "";
  guint most = 0;
  guint most_count = 0;

  for (guint i = 0; i < pool->count; i++)
    types[i] = pool->awake[i] == frame->world->hero.actor ? frame->plan->hero->type
                                                          : bl_bake_name_actor (frame->bake, pool->awake[i]);
  for (guint i = 0; i < pool->count; i++)
    {
      guint weight = 0;
      guint count = 0;

      for (guint j = i; j < pool->count; j++)
        {
          guint own =
              g_str_equal (types[i], types[j]) ? weigh_actor (frame->world, pool->awake[j], cause) : 0;

          weight += own;
          count += own != 0;
        }
      if (weight <= most)
        continue;
      most = weight;
      most_count = count;
      heaviest = types[i];
    }
  *named = most_count;
  return *heaviest == '\0' ? g_strdup_printf (_ ("%u without a type"), most_count)
                           : g_strdup_printf (_ ("%u of the type “%s”"), most_count, heaviest);
}

static char *
name_layers (const Frame *frame, Cause cause)
{
  const BlPack *pack = frame->world->pack;
  GString *list = g_string_new (NULL);

  for (int i = 0; i < frame->plan->playfield_count; i++)
    {
      gboolean is_backdrop = i == 0 && pack->header->sprite_backdrop != 0;
      gboolean has_bands = pack->playfields[i].line_scroll != 0;

      if (cause == COLOURS ? pack->playfields[i].colour_reloads == 0
                           : cause
                                 != (is_backdrop ? BACKDROP
                                     : has_bands ? BANDS
                                                 : TILES))
        continue;

      g_autofree char *names = bl_display_plan_name_layers (frame->plan, &frame->plan->playfields[i]);

      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", names);
    }
  return g_string_free (list, FALSE);
}

static char *
explain_bands (const guint32 *counts, const char *names, int lines)
{
  if (counts[BL_WORK_STRIP_BLIT] > counts[BL_WORK_FLOOR_LINE] + counts[BL_WORK_STRIP])
    return g_strdup_printf (_ ("The scroll bands of %s take %d lines. Put fewer animated tiles in them."),
                            names, lines);
  if (counts[BL_WORK_FLOOR_LINE] > 4 * counts[BL_WORK_STRIP])
    return g_strdup_printf (_ ("The scroll bands of %s take %d lines. Give fewer lines a range of factors."),
                            names, lines);
  return g_strdup_printf (_ ("The scroll bands of %s take %d lines. Use fewer bands."), names, lines);
}

static char *
explain_colours (const Frame *frame, const char *names, int lines)
{
  if (*names != '\0')
    return g_strdup_printf (_ ("The colours that change down the screen take %d lines. Use fewer colours in "
                               "%s, or fewer gradients."),
                            lines, names);
  if (frame->world->pack->header->gradient_count > 1)
    return g_strdup_printf (_ ("The gradients take %d lines. Use only one."), lines);
  return g_strdup_printf (_ ("The gradient takes %d lines. Make it shorter, or fix it to the screen."),
                          lines);
}

/* Scrolling draws a few long runs of tiles, and changes make many short ones. */
static char *
explain_tiles (const Frame *frame, const char *names, int lines)
{
  const BlDisplayPlan *plan = frame->plan;
  int speed = MAX (plan->camera_speed.x, plan->camera_speed.y);

  if (frame->work.counts[BL_WORK_CHANGED_RUN] > (guint) speed * frame->work.counts[BL_WORK_RUN])
    return g_strdup_printf (
        _ ("The tiles of %s take %d lines. Show fewer animated or changing tiles at once."), names, lines);
  if (plan->hero != NULL && plan->camera_speed.y > plan->camera_speed.x)
    return g_strdup_printf (_ ("Scrolling %s by up to %d pixels takes %d lines. Give the hero a lower "
                               "fall-speed, or a lower jump."),
                            names, speed, lines);
  return g_strdup_printf (_ ("Scrolling %s by up to %d pixels takes %d lines. Choose a lower speed, or a "
                             "smaller screen."),
                          names, speed, lines);
}

static char *
explain (const Frame *frame, Cause cause, int lines)
{
  guint actors = 0;
  g_autofree char *names = cause <= ACTORS ? name_actors (frame, cause, &actors) : name_layers (frame, cause);

  switch (cause)
    {
    case BOBS:
      return g_strdup_printf (
          _ ("Bobs take %d lines, above all %s. Show fewer at once, or make them smaller."), lines, names);
    case SPRITES:
      return g_strdup_printf (_ ("Hardware sprites take %d lines, above all %s. Keep them from behind close "
                                 "terrain and other actors."),
                              lines, names);
    case ACTORS:
      if (frame->plan->hero != NULL && actors <= FEW_ACTORS)
        return g_strdup_printf (
            _ ("Moving the hero and a few actors, and running their rules, takes %d lines. "
               "Give the hero a lower speed, or use fewer rules."),
            lines);
      return g_strdup_printf (_ ("Moving the actors and running their rules takes %d lines, with %s awake. "
                                 "Place them further apart, or give them fewer rules."),
                              lines, names);
    case BACKDROP:
      return g_strdup_printf (_ ("The sprite backdrop of %s takes %d lines. Leave more of its rows empty."),
                              names, lines);
    case BANDS:
      return explain_bands (frame->work.counts, names, lines);
    case COLOURS:
      return explain_colours (frame, names, lines);
    default:
      return explain_tiles (frame, names, lines);
    }
}

static void
play_to_end (Frame *frame, BlDryRun *dry_run, const BlScript *script)
{
  BlFrameTimeModel model = frame->model;

  for (guint i = 0; i < script->lines->len; i++)
    for (BlScriptLine line = g_array_index (script->lines, BlScriptLine, i); line.frames > 0; line.frames--)
      if (bl_dry_run_step (dry_run, line.keys, &frame->work) == BL_STEP_MOVED)
        {
          frame->model = model;
          bl_estimate_frame_time (&model, &frame->work);
        }
}

/* AGA may bake more bitplanes and more colours, so this asks for time to spare. */
static gboolean
suits_a1200 (const Frame *frame)
{
  const BlHardware *hardware = frame->model.computer->hardware;
  BlFrameTimeModel model = frame->model;

  model.computer = bl_hardware_computers (bl_amiga_hardware (BL_CHIPSET_AGA, hardware->video));
  model.prices = model.computer->prices;
  return hardware->chipset == BL_CHIPSET_OCS
         && bl_estimate_frame_time (&model, &frame->work).time < (1 - LEAST_SHARE) * hardware->frame_lines;
}

char *
bl_explain_slow_frame (const BlBake *bake, const BlWorstFrame *worst, BlSoundLoad sound)
{
  const BlPack *pack = bl_bake_get_pack (bake);

  if (worst->computer->hardware->machine != BL_MACHINE_AMIGA)
    return NULL;

  g_autoptr (BlDryRun) dry_run = bl_dry_run_new (pack, BL_MACHINE_AMIGA);
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  Frame frame = { bake,
                  bl_bake_get_display_plan (bake),
                  &dry_run->world,
                  { worst->computer, worst->computer->prices, pack->header, .sound = sound } };
  double savings[CAUSES];

  play_to_end (&frame, dry_run, worst->script);

  double whole = time_without (&frame, CAUSES);

  for (Cause cause = 0; cause < CAUSES; cause++)
    savings[cause] = whole - time_without (&frame, cause);
  while (sentences->len < MOST_CAUSES)
    {
      Cause first = 0;

      for (Cause cause = 0; cause < CAUSES; cause++)
        first = savings[cause] > savings[first] ? cause : first;
      if (savings[first] <= LEAST_SHARE * whole)
        break;
      g_ptr_array_add (sentences, explain (&frame, first, (int) lround (savings[first])));
      savings[first] = 0;
    }
  if (suits_a1200 (&frame))
    g_ptr_array_add (sentences, g_strdup (_ ("With --chipset aga, it has an A1200’s faster processor.")));
  return sentences->len == 0 ? NULL : g_strjoinv (" ", (GStrv) sentences->pdata);
}
