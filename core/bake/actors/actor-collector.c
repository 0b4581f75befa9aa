/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/actors/actor-collector.h"

#include "core/base/error.h"
#include "core/model/game/object-pose.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT ((int) BL_HERO_CLIMBING == (int) BL_MOTION_CLIMB
                 && (int) BL_HERO_MOTIONS == (int) BL_MOTION_COUNT);
G_STATIC_ASSERT ((int) BL_HERO_UP == (int) BL_FACING_UP && (int) BL_HERO_FACINGS == (int) BL_FACING_COUNT);

/* A warning about one or more objects, which names the first. */
typedef struct
{
  char *problem;
  const BlLayer *layer;
  const BlObject *first;
  const BlObject *last;
  guint count;
} Warning;

/* The object that is being collected, and what it is collected into. */
typedef struct
{
  BlActorCollector *collector;
  const BlDisplayPlan *plan;
  const BlGame *game;
  guint pack;
  GArray *warnings; /* Warning */
  const BlLayer *layer;
  const BlObject *object;
} Candidate;

void
bl_actor_collector_init (BlActorCollector *collector)
{
  bl_bob_store_init (&collector->bobs);
  collector->actors = g_array_new (FALSE, FALSE, sizeof (BlCollectedActor));
  collector->legs = g_array_new (FALSE, FALSE, sizeof (BlCollectedLeg));
}

void
bl_actor_collector_clear (BlActorCollector *collector)
{
  bl_bob_store_clear (&collector->bobs);
  g_array_unref (collector->actors);
  g_array_unref (collector->legs);
}

static void
clear_warning (gpointer warning)
{
  g_free (((Warning *) warning)->problem);
}

G_GNUC_PRINTF (2, 3)
static void
warn (const Candidate *candidate, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *problem = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  for (guint i = 0; i < candidate->warnings->len; i++)
    {
      Warning *known = &g_array_index (candidate->warnings, Warning, i);

      if (!g_str_equal (known->problem, problem))
        continue;
      known->count += known->last != candidate->object;
      known->last = candidate->object;
      return;
    }
  g_array_append_vals (
      candidate->warnings,
      &(Warning){ g_steal_pointer (&problem), candidate->layer, candidate->object, candidate->object, 1 }, 1);
}

static void
report_warnings (const BlLevel *level, const GArray *warnings, BlTask *task)
{
  for (guint i = 0; i < warnings->len; i++)
    {
      const Warning *warning = &g_array_index (warnings, Warning, i);
      BlPoint foot = bl_object_foot (warning->layer, warning->first);
      g_autofree char *text = g_strdup_printf (_ ("layer “%s”, object %u “%s”: %s"), warning->layer->name,
                                               warning->first->id, warning->first->name, warning->problem);

      bl_task_point_at (task, (BlTaskPlace){ level, warning->layer->id, { foot.x, foot.y - 1, 1, 1 } });
      if (warning->count == 1)
        bl_task_warn (task, _ ("Level “%s”, %s"), level->name, text);
      else
        bl_task_warn (task, _ ("Level “%s”, %s (%u objects in all)"), level->name, text, warning->count);
    }
}

/* Adds the object's animation to the Bob store, and the bounds of its pictures around the foot to `bounds`.
 * Returns its number, or BL_NO_ANIMATION if it cannot be shown. */
static int
add_animation (const Candidate *candidate, BlMotion motion, BlFacing facing, BlRect *bounds)
{
  g_autoptr (GArray) poses = bl_object_poses (candidate->plan->project, candidate->object, motion, facing);

  for (guint i = 0; i < poses->len; i++)
    {
      BlRect pose = g_array_index (poses, BlPose, i).bounds;

      if (MAX (pose.width, pose.height) > BL_MAX_FRAME_SIDE
          || MAX (ABS (pose.x), ABS (pose.y)) > BL_MAX_ACTOR_REACH / 2)
        {
          warn (
              candidate,
              _ ("it is not shown, because the picture of an actor that moves or vanishes is at most %d×%d"),
              BL_MAX_FRAME_SIDE, BL_MAX_FRAME_SIDE);
          return BL_NO_ANIMATION;
        }
      *bounds = bl_rect_union (*bounds, pose);
    }
  if (poses->len == 0)
    return BL_NO_ANIMATION;
  return (int) bl_bob_store_add (&candidate->collector->bobs, poses);
}

static gboolean
gather_hero (const Candidate *candidate, GError **error)
{
  BlActorCollector *collector = candidate->collector;

  collector->hero_order = collector->actors->len;
  for (int i = 0; i < BL_MOTION_COUNT * BL_FACING_COUNT; i++)
    {
      BlMotion motion = i / BL_FACING_COUNT;
      gboolean falls =
          bl_object_parameter (candidate->plan->project, candidate->object, BL_PARAMETER_PLATFORMER);
      /* A motion or a facing that this kind of hero never has would only take memory. */
      BlMotion shown_motion = falls ? motion : MIN (motion, BL_MOTION_WALK);
      BlFacing shown_facing = falls ? i % 2 : i % BL_FACING_COUNT;
      BlRect bounds = { 0 };
      int animation = add_animation (candidate, shown_motion, shown_facing, &bounds);

      if (animation == BL_NO_ANIMATION)
        return bl_fail (error, BL_ERROR_UNSUPPORTED, _ ("The hero’s picture is larger than %d×%d"),
                        BL_MAX_FRAME_SIDE, BL_MAX_FRAME_SIDE);
      collector->hero_animations[motion][i % BL_FACING_COUNT] = animation;
    }
  return TRUE;
}

static void
set_touch (const Candidate *candidate, BlPackActor *record)
{
  const BlObject *object = candidate->object;
  const BlProperty *level =
      bl_properties_find (object->properties, bl_parameter_info (BL_PARAMETER_LEVEL)->property);
  int pack;

  switch (candidate->plan->hero == NULL ? BL_BEHAVIOUR_SCENERY : bl_object_behaviour (object))
    {
    case BL_BEHAVIOUR_PICKUP:
      record->touch = BL_TOUCH_PICKUP;
      record->argument = bl_object_parameter (candidate->plan->project, object, BL_PARAMETER_VALUE);
      break;
    case BL_BEHAVIOUR_HAZARD:
      record->touch = BL_TOUCH_HAZARD;
      break;
    case BL_BEHAVIOUR_EXIT:
      pack = bl_game_exit_pack (candidate->game, candidate->pack,
                                level == NULL || *level->value == '\0' ? NULL : level->value);
      if (pack == BL_NO_PACK && level != NULL)
        warn (candidate, _ ("there is no level “%s”, so it leads to the next one"), level->value);
      record->touch = BL_TOUCH_EXIT;
      record->argument =
          pack == BL_NO_PACK ? bl_game_exit_pack (candidate->game, candidate->pack, NULL) : pack;
      break;
    default:
      break;
    }
}

/* Returns the box that the hero can touch. For a line or a polygon, that is the box around its points. */
static BlRect
find_box (const Candidate *candidate)
{
  const BlObject *object = candidate->object;
  BlRect box = object->points->len > 0 ? (BlRect){ 0 } : (BlRect){ 0, 0, object->width, object->height };

  for (guint i = 0; i < object->points->len; i++)
    box = bl_rect_union (box, (BlRect){ g_array_index (object->points, BlPoint, i).x,
                                        g_array_index (object->points, BlPoint, i).y, 1, 1 });
  box.x += candidate->layer->offset_x + object->x;
  box.y += candidate->layer->offset_y + object->y;
  return box;
}

static BlRect
around_foot (BlRect bounds, BlPoint foot)
{
  return (BlRect){ foot.x + bounds.x, foot.y + bounds.y, bounds.width, bounds.height };
}

/* Adds the legs of the actor's route, and returns how many frames they take in all. Sets `is_seen` if any of
 * them shows a picture. */
static guint64
add_legs (const Candidate *candidate, BlCollectedActor *collected, BlPoint foot, gboolean *is_seen)
{
  const BlObject *object = candidate->object;
  g_autoptr (GArray) route =
      bl_object_route (candidate->plan->project, candidate->plan->level, candidate->layer, object);
  gboolean is_still = route->len == 0;
  guint64 period = 0;

  if (is_still)
    g_array_append_vals (route, &(BlLeg){ foot, foot, bl_object_facing (candidate->plan->project, object) },
                         1);
  for (guint i = 0; i < route->len; i++)
    {
      const BlLeg *way = &g_array_index (route, BlLeg, i);
      BlRect bounds = { -(collected->record.width / 2), -collected->record.height, collected->record.width,
                        collected->record.height };
      BlCollectedLeg leg = { way->from, way->to, G_MAXUINT16, BL_NO_ANIMATION };

      if (!candidate->layer->is_marker && object->visible
          && bl_display_plan_find_still_actor (candidate->plan, object) == NULL)
        leg.animation =
            add_animation (candidate, is_still ? BL_MOTION_IDLE : BL_MOTION_WALK, way->facing, &bounds);
      if (!is_still)
        leg.frames = bl_leg_frames (candidate->plan->project, way, object, BL_STEPS_A_SECOND);
      else if (leg.animation != BL_NO_ANIMATION)
        leg.frames = bl_bob_store_period (&candidate->collector->bobs, leg.animation);
      *is_seen = *is_seen || leg.animation != BL_NO_ANIMATION;
      collected->reach = bl_rect_union (
          collected->reach, bl_rect_union (around_foot (bounds, leg.from), around_foot (bounds, leg.to)));
      period += leg.frames;
      g_array_append_val (candidate->collector->legs, leg);
    }
  collected->leg_count = route->len;

  BlCollectedLeg last =
      g_array_index (candidate->collector->legs, BlCollectedLeg, candidate->collector->legs->len - 1);

  /* A leg starts its animation afresh. So an actor whose animation ends goes on to a leg without one, which
   * keeps the last picture. */
  if (is_still && last.animation != BL_NO_ANIMATION
      && bl_bob_store_ends (&candidate->collector->bobs, last.animation))
    {
      last.animation = BL_NO_ANIMATION;
      g_array_append_val (candidate->collector->legs, last);
      collected->loop_leg = collected->leg_count++;
    }
  return period;
}

static void
gather_actor (const Candidate *candidate)
{
  BlActorCollector *collector = candidate->collector;
  BlCollectedActor collected = { .first_leg = collector->legs->len,
                                 .layer = candidate->layer,
                                 .object = candidate->object };
  BlRect box = find_box (candidate);
  int width = bl_object_parameter (candidate->plan->project, candidate->object, BL_PARAMETER_BOX_WIDTH);
  int height = bl_object_parameter (candidate->plan->project, candidate->object, BL_PARAMETER_BOX_HEIGHT);
  const BlStillActor *still = bl_display_plan_find_still_actor (candidate->plan, candidate->object);
  gboolean is_seen = FALSE;

  if (still != NULL && still->leaves_pool)
    return;
  set_touch (candidate, &collected.record);

  /* A game's own code can give any type a meaning. */
  gboolean can_be_met = collected.record.touch != BL_TOUCH_NOTHING
                        || (candidate->game->is_kit && *candidate->object->type != '\0');

  if (!can_be_met && !bl_object_is_actor (candidate->plan->project, candidate->object))
    return;
  collected.record.width = CLAMP (width > 0 ? width : box.width, 1, G_MAXUINT16);
  collected.record.height = CLAMP (height > 0 ? height : box.height, 1, G_MAXUINT16);

  guint64 period =
      add_legs (candidate, &collected, (BlPoint){ box.x + box.width / 2, box.y + box.height }, &is_seen);

  collected.record.period = period;
  if (MAX (collected.reach.width, collected.reach.height) > BL_MAX_ACTOR_REACH)
    warn (candidate, _ ("it is left out, because it reaches across more than %d pixels"), BL_MAX_ACTOR_REACH);
  else if (period > G_MAXUINT16)
    warn (candidate, _ ("it is left out, because its path takes more than %d frames"), G_MAXUINT16);
  else if (is_seen || can_be_met)
    g_array_append_val (collector->actors, collected);
}

static void
check_object (const Candidate *candidate)
{
  const BlObject *object = candidate->object;
  BlBehaviour behaviour = bl_object_behaviour (object);
  gboolean is_actor = bl_object_is_actor (candidate->plan->project, object);
  const BlPlayfield *playfield = bl_level_get_playfield (candidate->plan->level, candidate->layer->playfield);
  guint path = bl_object_parameter (candidate->plan->project, object, BL_PARAMETER_PATH);
  const BlLayer *layer;

  if (behaviour == BL_BEHAVIOUR_HERO && object != candidate->plan->hero)
    warn (candidate, "%s",
          is_actor ? _ ("the level has a hero already, so this one stands still")
                   : _ ("a hero needs a sprite or a tile to show"));
  if (!is_actor && behaviour == BL_BEHAVIOUR_SCENERY)
    return;
  if (!bl_playfield_follows_camera (playfield))
    warn (candidate, "%s", _ ("actors scroll with the camera, whatever their playfield’s parallax"));
  if (path != 0
      && (bl_level_find_object (candidate->plan->level, path, &layer) == NULL
          || bl_level_find_object (candidate->plan->level, path, &layer)->points->len < 2))
    warn (candidate, _ ("its path, object %u, is no polyline or polygon"), path);
  for (int i = 0; i < BL_PARAMETER_COUNT; i++)
    if (bl_object_uses_parameter (candidate->plan->project, object, i)
        && !bl_object_parameter_is_valid (candidate->plan->project, object, i))
      warn (candidate, _ ("“%s” must be from %d to %d, so %d is used"), bl_parameter_info (i)->property,
            bl_parameter_info (i)->least, bl_parameter_info (i)->most,
            bl_object_parameter (candidate->plan->project, object, i));
}

gboolean
bl_actor_collector_gather (BlActorCollector *collector, const BlDisplayPlan *plan, const BlGame *game,
                           guint pack, BlTask *task, GError **error)
{
  g_autoptr (GArray) warnings = g_array_new (FALSE, FALSE, sizeof (Warning));
  Candidate candidate = { collector, plan, game, pack, warnings };

  g_array_set_clear_func (warnings, clear_warning);
  for (guint i = 0; i < plan->level->layers->len; i++)
    {
      candidate.layer = bl_level_get_layer (plan->level, i);
      if (candidate.layer->kind != BL_LAYER_OBJECTS || !bl_layer_is_for (candidate.layer, plan->machine))
        continue;
      for (guint j = 0; j < candidate.layer->objects->len; j++)
        {
          candidate.object = bl_layer_get_object (candidate.layer, j);
          check_object (&candidate);
          if (candidate.object != plan->hero)
            gather_actor (&candidate);
          else if (!gather_hero (&candidate, error))
            return FALSE;
        }
    }
  report_warnings (plan->level, warnings, task);
  if (collector->actors->len > G_MAXUINT16)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("It has more than %d actors"), G_MAXUINT16);
  return TRUE;
}
