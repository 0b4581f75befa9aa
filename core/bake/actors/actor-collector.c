/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/actors/actor-collector.h"

#include "core/bake/actors/object-box.h"
#include "core/base/error.h"
#include "core/model/game/object-pose.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT ((int) BL_HERO_CLIMBING == (int) BL_MOTION_CLIMB
                 && (int) BL_HERO_MOTIONS == (int) BL_MOTION_COUNT);
G_STATIC_ASSERT ((int) BL_HERO_UP == (int) BL_FACING_UP && (int) BL_HERO_FACINGS == (int) BL_FACING_COUNT);

/* A solid actor wakes this much sooner, so that it is there for the actors that stand on it or walk into it.
 */
#define SOLID_MARGIN 64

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
  const BlLayer *path_layer;
  const BlObject *path; /* or NULL */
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

  if (!bl_poses_fit_bobs (poses))
    {
      warn (candidate,
            _ ("it is not shown, because the picture of an actor that moves or vanishes is at most %d×%d"),
            BL_MAX_FRAME_SIDE, BL_MAX_FRAME_SIDE);
      return BL_NO_ANIMATION;
    }
  for (guint i = 0; i < poses->len; i++)
    *bounds = bl_rect_union (*bounds, g_array_index (poses, BlPose, i).bounds);
  if (poses->len == 0)
    return BL_NO_ANIMATION;
  return (int) bl_bob_store_add (&candidate->collector->bobs, poses, candidate->object);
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
  g_autoptr (GArray) route = bl_object_route_along (candidate->plan->project, candidate->layer, object,
                                                    candidate->path_layer, candidate->path);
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
  BlRect box = bl_object_box (candidate->plan->project, candidate->layer, candidate->object);
  const BlStillActor *still = bl_display_plan_find_still_actor (candidate->plan, candidate->object);
  gboolean is_seen = FALSE;

  if (still != NULL && still->leaves_pool)
    return;
  collected.needs = bl_rule_survey_find_needs (candidate->plan->survey, candidate->layer, candidate->object);

  /* A game's own code can give any type a meaning. */
  gboolean can_be_met =
      collected.needs.takes_part || (candidate->game->is_kit && *candidate->object->type != '\0');

  if (!can_be_met && !bl_object_is_actor (candidate->plan->project, candidate->object))
    return;
  collected.record.width = box.width;
  collected.record.height = box.height;

  guint64 period =
      add_legs (candidate, &collected, (BlPoint){ box.x + box.width / 2, box.y + box.height }, &is_seen);

  collected.record.period = period;
  if (bl_object_parameter (candidate->plan->project, candidate->object, BL_PARAMETER_SOLID)
      || bl_object_parameter (candidate->plan->project, candidate->object, BL_PARAMETER_ONE_WAY))
    collected.reach =
        (BlRect){ collected.reach.x - SOLID_MARGIN, collected.reach.y - SOLID_MARGIN,
                  collected.reach.width + 2 * SOLID_MARGIN, collected.reach.height + 2 * SOLID_MARGIN };
  if (MAX (collected.reach.width, collected.reach.height) > BL_MAX_ACTOR_REACH)
    warn (candidate, _ ("it is left out, because it reaches across more than %d pixels"), BL_MAX_ACTOR_REACH);
  else if (period > G_MAXUINT16)
    warn (candidate, _ ("it is left out, because its path takes more than %d frames"), G_MAXUINT16);
  else if (is_seen || can_be_met)
    g_array_append_val (collector->actors, collected);
}

static void
check_exit (const Candidate *candidate)
{
  const BlProject *project = candidate->plan->project;
  const BlProperty *level =
      bl_object_property (project, candidate->object, bl_parameter_info (BL_PARAMETER_LEVEL)->property);

  if (level != NULL && *level->value != '\0' && candidate->plan->hero != NULL
      && bl_object_uses_parameter (project, candidate->object, BL_PARAMETER_LEVEL)
      && bl_project_find_level (project, level->value, NULL) < 0
      && bl_argument_keyword (&(BlArgument){ level->value }, BL_SLOT_LEVEL) == BL_NO_KEYWORD)
    warn (candidate, _ ("there is no level “%s”, so it leads to the next one"), level->value);
}

static void
warn_of_value (const Candidate *candidate, BlParameter parameter)
{
  const BlParameterInfo *info = bl_parameter_info (parameter);
  int used = bl_object_parameter (candidate->plan->project, candidate->object, parameter);

  if (info->choices != NULL)
    warn (candidate, _ ("“%s” cannot be “%s”, so “%s” is used"), info->property,
          bl_object_property (candidate->plan->project, candidate->object, info->property)->value,
          info->choices[used].value);
  else if (info->type == BL_PROPERTY_BOOL)
    warn (candidate, _ ("“%s” must be true or false, so %s is used"), info->property,
          used ? "true" : "false");
  else
    warn (candidate, _ ("“%s” must be from %d to %d, so %d is used"), info->property, info->least, info->most,
          used);
}

static void
check_object (const Candidate *candidate)
{
  const BlObject *object = candidate->object;
  BlBehaviour behaviour = bl_object_behaviour (object);
  gboolean is_actor = bl_object_is_actor (candidate->plan->project, object);
  const BlPlayfield *playfield = bl_level_get_playfield (candidate->plan->level, candidate->layer->playfield);
  guint path = bl_object_parameter (candidate->plan->project, object, BL_PARAMETER_PATH);

  if (bl_object_is_played (candidate->plan->project, object) && object != candidate->plan->hero)
    warn (candidate, "%s",
          is_actor ? _ ("the level has a hero already, so this one stands still")
                   : _ ("a hero needs a sprite or a tile to show"));
  if (!is_actor && behaviour == BL_BEHAVIOUR_SCENERY)
    return;
  if (!bl_playfield_follows_camera (playfield))
    warn (candidate, "%s", _ ("actors scroll with the camera, whatever their playfield’s parallax"));
  if (path != 0 && (candidate->path == NULL || candidate->path->points->len < 2))
    warn (candidate, _ ("its path, object %u, is no polyline or polygon"), path);
  check_exit (candidate);
  for (int i = 0; i < BL_FIRST_LEVEL_PARAMETER; i++)
    if (!bl_object_parameter_is_valid (candidate->plan->project, object, i)
        && bl_object_uses_parameter (candidate->plan->project, object, i))
      warn_of_value (candidate, i);
}

static void
choose_object (Candidate *candidate, const BlObject *object)
{
  const BlDisplayPlan *plan = candidate->plan;
  guint path = bl_object_parameter (plan->project, object, BL_PARAMETER_PATH);

  candidate->object = object;
  candidate->path =
      path == 0 ? NULL
                : bl_object_index_find (plan->survey->objects, plan->level, path, &candidate->path_layer);
}

gboolean
bl_actor_collector_gather (BlActorCollector *collector, const BlDisplayPlan *plan, const BlGame *game,
                           guint pack, BlTask *task, GError **error)
{
  g_autoptr (GArray) warnings = g_array_new (FALSE, FALSE, sizeof (Warning));
  Candidate candidate = { collector, plan, game, pack, warnings };

  g_array_set_clear_func (warnings, clear_warning);
  collector->bobs.hero = plan->hero;
  for (guint i = 0; i < plan->level->layers->len; i++)
    {
      candidate.layer = bl_level_get_layer (plan->level, i);
      if (candidate.layer->kind != BL_LAYER_OBJECTS || !bl_layer_is_for (candidate.layer, plan->machine))
        continue;
      for (guint j = 0; j < candidate.layer->objects->len; j++)
        {
          choose_object (&candidate, bl_layer_get_object (candidate.layer, j));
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
