/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/rules/actor-kinds.h"

#include "core/base/error.h"
#include "core/engine/game/text/status-bar.h"

#include <glib/gi18n.h>
#include <math.h>

static gboolean
add_code (BlActorKinds *kinds, const GArray *code, BlPackKind *kind, GError **error)
{
  guint number = bl_byte_store_add (kinds->programs, code->data, code->len * sizeof (guint16));

  if (number == kinds->starts->len)
    {
      g_array_append_val (kinds->starts, kinds->code->len);
      g_array_append_vals (kinds->code, code->data, code->len);
    }
  kind->rules = g_array_index (kinds->starts, guint, number);
  return kinds->code->len <= G_MAXUINT16
         || bl_fail (
             error, BL_ERROR_LIMIT,
             _ ("Its rules compile to more than %d words. Move those that objects share to their type"),
             G_MAXUINT16);
}

static void
set_values (BlPackKind *kind, const BlRuleTarget *target, const BlRuleOwner *owner)
{
  for (guint i = 0; i < target->values->len; i++)
    {
      const BlProperty *property = bl_rule_owner_property (owner, target->values->pdata[i]);
      double number = 0;

      if (property != NULL && bl_property_to_number (property, &number))
        kind->start.values[i + 1] = (gint16) CLAMP (number, -G_MAXINT16, G_MAXINT16);
    }
}

/* `number` is that of a placed actor, which is then listed for its signals, or -1. */
static gboolean
compile (BlActorKinds *kinds, BlRuleTarget target, const BlRuleOwner *owners, guint count, int number,
         BlPackKind *kind, GError **error)
{
  g_autoptr (GPtrArray) values = target.values = g_ptr_array_new ();
  g_autoptr (GArray) code = target.code = g_array_new (FALSE, TRUE, sizeof (guint16));
  g_autoptr (GArray) signals = target.signals = g_array_new (FALSE, FALSE, sizeof (guint16));

  if (!bl_rule_compiler_compile (&kinds->compiler, &target, owners, count, error))
    return FALSE;
  set_values (kind, &target, owners);
  if (kinds->compiler.game->is_kit && target.object != NULL && values->len > 0)
    g_hash_table_insert (kinds->values,
                         target.layer != NULL ? (gpointer) target.object : (gpointer) owners->type,
                         g_ptr_array_ref (values));
  kind->events = target.needs.events;
  for (const guint16 *rule = (gpointer) code->data; target.object == NULL && *rule != 0;
       rule += ((const BlPackRule *) rule)->words)
    kind->events |= *rule;
  for (guint i = 0; number >= 0 && i < signals->len; i++)
    {
      BlPackListener listener = { g_array_index (signals, guint16, i), number };
      guint earlier = 0;

      while (g_array_index (signals, guint16, earlier) != listener.signal)
        earlier++;
      if (earlier == i)
        g_array_append_val (kinds->listeners, listener);
    }
  return add_code (kinds, code, kind, error);
}

static BlMovement
choose_movement (const BlProject *project, const BlRuleTarget *target)
{
  const BlObject *object = target->object;

  switch (bl_object_parameter (project, object, BL_PARAMETER_MOVEMENT))
    {
    case BL_MOVES_PLAYED:
      return BL_MOVEMENT_HERO;
    case BL_MOVES_WALK:
      return BL_MOVEMENT_WALK;
    case BL_MOVES_CHASE:
      return bl_object_parameter (project, object, BL_PARAMETER_PLATFORMER) ? BL_MOVEMENT_WALK
                                                                            : BL_MOVEMENT_CHASE;
    case BL_MOVES_FLY:
      return BL_MOVEMENT_FLY;
    default:
      return target->layer != NULL
                     && (!(target->needs.events & BL_ROLE_LIVELY)
                         || bl_object_uses_parameter (project, object, BL_PARAMETER_SPEED))
                 ? BL_MOVEMENT_ROUTE
                 : BL_MOVEMENT_STILL;
    }
}

/* Returns the most pixels that it moves in a step. */
static double
set_movement (BlPackKind *kind, const BlProject *project, const BlObject *object)
{
  double speed = bl_object_parameter (project, object, BL_PARAMETER_SPEED);
  double fall =
      kind->movement == BL_MOVEMENT_WALK ? bl_object_parameter (project, object, BL_PARAMETER_FALL_SPEED) : 0;
  double wave_steps =
      bl_object_parameter (project, object, BL_PARAMETER_WAVE_TIME) * BL_STEPS_A_SECOND / 1000.0;
  int range = bl_object_parameter (project, object, BL_PARAMETER_RANGE);

  bl_pack_set_pair (kind->speed, bl_speed_per_step (speed));
  bl_pack_set_pair (kind->fall_speed, bl_speed_per_step (fall));
  bl_pack_set_pair (kind->gravity,
                    bl_speed_per_step ((double) bl_object_parameter (project, object, BL_PARAMETER_GRAVITY)
                                       / BL_STEPS_A_SECOND));
  if (bl_object_parameter (project, object, BL_PARAMETER_MOVEMENT) == BL_MOVES_CHASE)
    kind->range = range == 0 ? G_MAXINT16 : range;
  if (kind->movement == BL_MOVEMENT_FLY)
    {
      kind->wave_height = bl_object_parameter (project, object, BL_PARAMETER_WAVE_HEIGHT);
      kind->wave_speed = lround (BL_FIXED_ONE / wave_steps);
    }
  /* A wave of parabolas is steepest in its middle, where it would cover its height in an eighth of its time.
   */
  return fmax (speed, fall) / BL_STEPS_A_SECOND + 8 * kind->wave_height / wave_steps;
}

static BlFacing
choose_facing (const BlProject *project, const BlRuleTarget *target, BlMovement movement)
{
  BlFacing direction = bl_object_parameter (project, target->object, BL_PARAMETER_DIRECTION);

  if (movement == BL_MOVEMENT_FLY && direction != BL_FACING_COUNT)
    return direction;
  if (target->layer == NULL)
    return (BlFacing) BL_FACES_AS_SPAWNER;
  return target->object->tile.flips & BL_FLIP_HORIZONTAL ? BL_FACING_LEFT : BL_FACING_RIGHT;
}

/* A tile that is flipped faces left, so it is unflipped when it faces right. One that never turns keeps the
 * picture that the editor shows. */
static void
add_animations (BlActorKinds *kinds, const BlRuleTarget *target, BlPackKind *kind)
{
  const BlProject *project = kinds->compiler.plan->project;
  gboolean turns = target->needs.can_turn;
  BlObject object = *target->object;

  if (turns)
    object.tile.flips &= ~BL_FLIP_HORIZONTAL;
  for (int i = 0; i < 2 * BL_FACING_COUNT && target->is_shown; i++)
    {
      gboolean is_moving =
          kind->movement == BL_MOVEMENT_FLY || (i >= BL_FACING_COUNT && kind->movement != BL_MOVEMENT_STILL);
      BlFacing facing = !turns                               ? bl_object_facing (project, &object)
                        : kind->movement == BL_MOVEMENT_WALK ? (BlFacing) (i % 2)
                                                             : (BlFacing) (i % BL_FACING_COUNT);
      g_autoptr (GArray) poses =
          bl_object_poses (project, &object, is_moving ? BL_MOTION_WALK : BL_MOTION_IDLE, facing);

      if (poses->len > 0 && bl_poses_fit_bobs (poses))
        kind->animations[i / BL_FACING_COUNT][i % BL_FACING_COUNT] =
            1
            + bl_bob_store_add (&kinds->compiler.collector->bobs, poses,
                                bl_rule_target_placed_object (target));
    }
}

static guint16
find_flags (const BlProject *project, const BlObject *object)
{
  return (bl_object_parameter (project, object, BL_PARAMETER_SOLID) ? BL_ACTOR_IS_SOLID : 0)
         | (bl_object_parameter (project, object, BL_PARAMETER_ONE_WAY) ? BL_ACTOR_IS_ONE_WAY : 0)
         | (bl_object_parameter (project, object, BL_PARAMETER_MOVING) ? BL_ACTOR_IS_MOVING : 0)
         | (bl_object_parameter (project, object, BL_PARAMETER_LOCKS_CAMERA) ? BL_ACTOR_LOCKS_CAMERA : 0);
}

static gboolean
make_kind (BlActorKinds *kinds, const BlLayer *layer, const BlObject *object, int number, BlPackKind *kind,
           GError **error)
{
  BlRuleCompiler *compiler = &kinds->compiler;
  const BlProject *project = compiler->plan->project;
  BlRuleTarget target = { layer, object, bl_rule_survey_find_needs (compiler->survey, layer, object),
                          layer == NULL || object == compiler->plan->hero
                              || (!layer->is_marker && object->visible
                                  && bl_display_plan_find_still_actor (compiler->plan, object) == NULL) };
  BlRuleOwner owners[2];
  guint count = bl_rule_survey_list_owners (compiler->survey, layer, object, owners);

  kind->movement = choose_movement (project, &target);
  kind->facing = choose_facing (project, &target, kind->movement);
  kind->family = bl_rule_compiler_find_family (compiler, bl_project_find_type (project, object->type));
  kind->start.flags = kind->movement == BL_MOVEMENT_HERO ? 0 : find_flags (project, object);
  kind->start.values[BL_VALUE_HEALTH] = (gint16) MAX (
      bl_object_parameter (project, object, BL_PARAMETER_HEALTH), kind->movement == BL_MOVEMENT_HERO);
  if (kind->movement >= BL_MOVEMENT_STILL)
    {
      kinds->record.fastest = MAX (kinds->record.fastest, ceil (set_movement (kind, project, object)));
      add_animations (kinds, &target, kind);
    }
  kinds->record.has_lively_actors |= (target.needs.events & BL_ROLE_LIVELY) != 0;
  return compile (kinds, target, owners, count, number, kind, error);
}

static gboolean
add_spawned_kind (BlActorKinds *kinds, const BlActorType *type, GError **error)
{
  const BlProject *project = kinds->compiler.plan->project;
  g_autoptr (BlObject) object = bl_object_new (0, BL_SHAPE_POINT);
  BlPose pose = { .bounds = { 0, 0, 1, 1 } };
  BlPackKind kind = { 0 };

  bl_set_string (&object->type, type->name);
  bl_object_first_pose (project, object, &pose);

  int width = bl_object_parameter (project, object, BL_PARAMETER_BOX_WIDTH);
  int height = bl_object_parameter (project, object, BL_PARAMETER_BOX_HEIGHT);

  kind.width = MAX (width > 0 ? width : pose.bounds.width, 1);
  kind.height = MAX (height > 0 ? height : pose.bounds.height, 1);
  if (kinds->compiler.game->is_kit)
    kind.type = bl_kit_names_find_type (&kinds->compiler.cells->names, object);

  gboolean is_made = make_kind (kinds, NULL, object, -1, &kind, error);

  g_array_append_val (kinds->kinds, kind);
  return is_made;
}

/* Returns the number of the kind of a tile or of the level, or 0 after a failure. */
static guint
add_bodiless_kind (BlActorKinds *kinds, const BlRuleOwner *owner, GError **error)
{
  BlPackKind kind = { .movement = BL_MOVEMENT_CUSTOM };

  return compile (kinds, (BlRuleTarget){ 0 }, owner, 1, -1, &kind, error)
             ? g_array_append_val (kinds->kinds, kind)->len
             : 0;
}

/* Spawned types come first, so that code can name their kinds before those are made. */
static gboolean
add_unplaced_kinds (BlActorKinds *kinds, GError **error)
{
  const BlRuleSurvey *survey = kinds->compiler.survey;
  const BlDisplayPlan *plan = kinds->compiler.plan;
  BlRuleOwner owner = { survey->project, survey->level, .objects = survey->objects };
  BlPackKind hero = { 0 };

  for (guint i = 0; i < survey->spawned->len; i++)
    if (!add_spawned_kind (kinds, survey->spawned->pdata[i], error))
      return FALSE;
  if (bl_rule_survey_get_rules (survey, &owner)->len > 0)
    {
      kinds->record.level_kind = add_bodiless_kind (kinds, &owner, error);
      if (kinds->record.level_kind == 0)
        return FALSE;
    }
  for (guint i = 0; i < survey->tiles->len; i++)
    {
      owner.tile = g_array_index (survey->tiles, BlCell, i);
      if (add_bodiless_kind (kinds, &owner, error) == 0)
        return FALSE;
      bl_cell_changes_add_rules (kinds->compiler.cells, owner.tile, kinds->kinds->len);
    }
  if (plan->hero == NULL)
    return TRUE;
  kinds->record.hero_kind = kinds->kinds->len + 1;

  gboolean is_made = make_kind (kinds, plan->hero_layer, plan->hero, -1, &hero, error);

  g_array_append_val (kinds->kinds, hero);
  return is_made;
}

static gboolean
add_placed_kind (BlActorKinds *kinds, guint number, GError **error)
{
  BlCollectedActor *collected = &g_array_index (kinds->compiler.collector->actors, BlCollectedActor, number);
  BlPackKind kind = { 0 };

  if (!make_kind (kinds, collected->layer, collected->object, (int) number, &kind, error))
    return FALSE;

  guint index = kinds->first_placed + bl_byte_store_add (kinds->placed, &kind, sizeof kind);

  if (index == kinds->kinds->len)
    g_array_append_val (kinds->kinds, kind);
  collected->record.kind = index + 1;
  return index < G_MAXUINT16
         || bl_fail (error, BL_ERROR_LIMIT, _ ("It has more than %d actors"), G_MAXUINT16);
}

/* Numbers the memories of those that the level remembers, or of the others. */
static void
number_memories (BlActorKinds *kinds, gboolean are_remembered)
{
  GArray *actors = kinds->compiler.collector->actors;

  for (guint i = 0; i < actors->len; i++)
    {
      BlCollectedActor *collected = &g_array_index (actors, BlCollectedActor, i);

      if ((collected->needs.events & BL_ROLE_LIVELY) && collected->needs.is_remembered == are_remembered)
        collected->record.memory = ++kinds->memory_count;
    }
}

/* An actor can be carried by one on a route while it is pushed. */
static void
add_routes_to_fastest (BlActorKinds *kinds)
{
  const GArray *legs = kinds->compiler.collector->legs;
  guint route = 0;

  for (guint i = 0; i < legs->len; i++)
    {
      const BlCollectedLeg *leg = &g_array_index (legs, BlCollectedLeg, i);

      route =
          MAX (route, (MAX (ABS (leg->to.x - leg->from.x), ABS (leg->to.y - leg->from.y)) + leg->frames - 1)
                          / leg->frames);
    }
  kinds->record.fastest =
      route
      + MAX (kinds->record.fastest,
             (kinds->compiler.survey->fastest_push + BL_STEPS_A_SECOND - 1) / BL_STEPS_A_SECOND);
}

static void
set_stage (BlPackRules *record, const BlDisplayPlan *plan)
{
  int bar = plan->settings.screen_height - plan->view_height;

  record->scroll_x =
      bl_speed_per_step (bl_properties_parameter (plan->level->properties, BL_PARAMETER_SCROLL_X));
  record->scroll_y =
      bl_speed_per_step (bl_properties_parameter (plan->level->properties, BL_PARAMETER_SCROLL_Y));
  record->stage_width = plan->settings.screen_width;
  record->stage_height = plan->view_height;
  record->camera_speeds[0] = plan->slowest_camera_speed.x;
  record->camera_speeds[1] = plan->slowest_camera_speed.y;
  for (int machine = 0; machine < BL_MACHINE_COUNT && plan->hero != NULL; machine++)
    {
      BlSettings settings = { 0 };

      if (!bl_settings_resolve (&settings, &plan->project->settings[machine], machine, NULL))
        continue;
      record->stage_width = MIN (record->stage_width, settings.screen_width);
      record->stage_height = MIN (record->stage_height, settings.screen_height - bar);
    }
}

/* A kit's game knows each signal by one number in all levels, which is never 0. */
static BlByteStore *
number_signals (const BlRuleCompiler *compiler)
{
  BlByteStore *signals = bl_byte_store_new ();
  g_autoptr (GPtrArray) names = NULL;

  if (!compiler->game->is_kit)
    return signals;
  names = bl_project_list_signals (compiler->plan->project);
  bl_byte_store_add (signals, "", 1);
  for (guint i = 0; i < names->len; i++)
    bl_byte_store_add (signals, names->pdata[i], strlen (names->pdata[i]) + 1);
  return signals;
}

gboolean
bl_actor_kinds_init (BlActorKinds *kinds, BlRuleCompiler compiler, GError **error)
{
  const GArray *actors = compiler.collector->actors;

  compiler.numbers = g_hash_table_new (NULL, NULL);
  compiler.signals = number_signals (&compiler);
  compiler.looks = bl_byte_store_new ();
  compiler.families = g_ptr_array_new ();
  compiler.sources = bl_byte_store_new ();
  *kinds = (BlActorKinds){
    .compiler = compiler,
    .record.has_tile_rules = compiler.survey->tiles->len > 0,
    .kinds = g_array_new (FALSE, FALSE, sizeof (BlPackKind)),
    .code = g_array_new (FALSE, FALSE, sizeof (guint16)),
    .listeners = g_array_new (FALSE, FALSE, sizeof (BlPackListener)),
    .programs = bl_byte_store_new (),
    .starts = g_array_new (FALSE, FALSE, sizeof (guint)),
    .placed = bl_byte_store_new (),
    .values = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref),
  };
  set_stage (&kinds->record, compiler.plan);
  for (guint i = 0; i < actors->len && i < G_MAXUINT16 - BL_FIRST_PLACED; i++)
    if (g_hash_table_contains (compiler.survey->named, g_array_index (actors, BlCollectedActor, i).object))
      g_hash_table_insert (compiler.numbers, (gpointer) g_array_index (actors, BlCollectedActor, i).object,
                           GUINT_TO_POINTER (i + 1));
  if (!add_unplaced_kinds (kinds, error))
    return FALSE;
  kinds->first_placed = kinds->kinds->len;
  for (guint i = 0; i < actors->len; i++)
    if (g_array_index (actors, BlCollectedActor, i).needs.takes_part && !add_placed_kind (kinds, i, error))
      return FALSE;
  number_memories (kinds, TRUE);
  kinds->record.remembered_actors = kinds->memory_count;
  number_memories (kinds, FALSE);
  add_routes_to_fastest (kinds);
  kinds->record.listener_count = kinds->listeners->len;
  return kinds->listeners->len <= G_MAXUINT16
         || bl_fail (error, BL_ERROR_LIMIT, _ ("Its actors have more than %d rules for signals"),
                     G_MAXUINT16);
}

void
bl_actor_kinds_clear (BlActorKinds *kinds)
{
  if (kinds->kinds == NULL)
    return;
  g_hash_table_unref (kinds->compiler.numbers);
  bl_byte_store_free (kinds->compiler.signals);
  bl_byte_store_free (kinds->compiler.looks);
  g_ptr_array_unref (kinds->compiler.families);
  bl_byte_store_free (kinds->compiler.sources);
  g_array_unref (kinds->kinds);
  g_array_unref (kinds->code);
  g_array_unref (kinds->listeners);
  bl_byte_store_free (kinds->programs);
  g_array_unref (kinds->starts);
  bl_byte_store_free (kinds->placed);
  g_hash_table_unref (kinds->values);
}

gboolean
bl_actor_kinds_need_all_rules (const BlActorKinds *kinds)
{
  const BlPackRules *record = &kinds->record;

  for (guint i = 0; i < kinds->kinds->len; i++)
    {
      const BlPackKind *kind = &g_array_index (kinds->kinds, BlPackKind, i);

      if ((kind->events & ~BL_EVENT_HERO_TOUCH) || (kind->start.flags & BL_ACTOR_LOCKS_CAMERA))
        return TRUE;
    }
  return kinds->compiler.needs_all_rules || record->has_tile_rules || record->level_kind != 0
         || record->scroll_x != 0 || record->scroll_y != 0;
}
