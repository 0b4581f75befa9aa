/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/rules/rule-compiler.h"

#include "core/bake/actors/object-box.h"
#include "core/bake/pack/pack-builder.h"
#include "core/bake/sound/pack-sounds.h"
#include "core/base/error.h"
#include "core/engine/game/counters.h"
#include "core/engine/game/keys.h"
#include "core/model/game/rules/rule-check.h"

#include <glib/gi18n.h>
#include <math.h>

G_STATIC_ASSERT (BL_MAX_PROJECT_COUNTERS == BL_MAX_COUNTERS);
G_STATIC_ASSERT ((int) BL_KEYWORD_ALL == (int) BL_ACTOR_ALL && (int) BL_KEYWORD_HERO == (int) BL_ACTOR_HERO);

typedef struct
{
  BlRuleCompiler *compiler;
  BlRuleTarget *target;
  const BlRuleOwner *owner;
  GPtrArray *changed; /* the names of the target's properties that its rules change */
  const BlClause *clause;
  GError *error;
} Emitter;

gint32
bl_speed_per_step (double pixels_a_second)
{
  return (gint32) lround (pixels_a_second * BL_FIXED_ONE / BL_STEPS_A_SECOND);
}

guint
bl_rule_compiler_find_family (BlRuleCompiler *compiler, const BlActorType *type)
{
  guint index = compiler->families->len;

  if (!g_ptr_array_find (compiler->families, type, &index))
    g_ptr_array_add (compiler->families, (gpointer) type);
  return BL_FIRST_FAMILY + index;
}

static void
emit (Emitter *emitter, guint word)
{
  g_array_append_vals (emitter->target->code, &(guint16){ word }, 1);
}

static void
emit_pair (Emitter *emitter, gint32 number)
{
  emit (emitter, (guint32) number >> 16);
  emit (emitter, number);
}

static const char *
read_name (const Emitter *emitter, int index)
{
  return bl_rule_owner_read_name (emitter->owner, &emitter->clause->arguments[index]);
}

static int
read_keyword (const Emitter *emitter, int index)
{
  return bl_argument_keyword (&emitter->clause->arguments[index],
                              bl_verb_info (emitter->clause->verb)->slots[index]);
}

static double
read_number (const Emitter *emitter, int index)
{
  double number = 0;

  bl_rule_owner_read_number (emitter->owner, &emitter->clause->arguments[index], &number);
  return number;
}

/* Times, speeds, distances and chances are baked into the engine's own units. */
static double
read_constant (Emitter *emitter, int index)
{
  const char *name = emitter->clause->arguments[index].text;

  if (emitter->error == NULL && g_ptr_array_find_with_equal_func (emitter->changed, name, g_str_equal, NULL))
    bl_fail (&emitter->error, BL_ERROR_DAMAGED,
             _ ("a rule changes “%s”, but a time, a speed, a distance or a chance cannot change in play"),
             name);
  return read_number (emitter, index);
}

static guint
read_steps (Emitter *emitter, int index)
{
  return MAX (lround (read_constant (emitter, index) * BL_STEPS_A_SECOND), 1);
}

static guint
read_who (const Emitter *emitter)
{
  BlWho who;
  const BlActorType *type =
      bl_rule_survey_find_who (emitter->compiler->survey, emitter->owner, emitter->clause->arguments, &who);

  return who != BL_FIRST_FAMILY ? who : bl_rule_compiler_find_family (emitter->compiler, type);
}

static guint
read_signal (const Emitter *emitter)
{
  const char *name = read_name (emitter, 0);

  return bl_byte_store_add (emitter->compiler->signals, name, strlen (name) + 1);
}

/* Returns the variable's word, or -1 for a property that never changes. */
static int
find_variable (const Emitter *emitter, const char *text)
{
  BlActorKeyword whose;
  const char *name = bl_variable_split (text, &whose);
  int actor = whose == BL_NO_KEYWORD ? BL_ACTOR_SELF : whose;
  int built_in = bl_built_in_variable_find (name);
  guint index = 0;

  if (whose == BL_NO_KEYWORD && !bl_rule_owner_has_variable (emitter->owner, name))
    {
      g_ptr_array_find_with_equal_func (emitter->compiler->survey->counters, name, g_str_equal, &index);
      return BL_OF_GAME << 8 | (int) index;
    }
  if (built_in >= 0 && (whose != BL_NO_KEYWORD || emitter->target->object != NULL))
    return actor << 8 | (built_in == 0 ? BL_VALUE_HEALTH : BL_ACTOR_VALUES + built_in - 1);
  return g_ptr_array_find_with_equal_func (emitter->target->values, name, g_str_equal, &index)
             ? actor << 8 | (int) (index + 1)
             : -1;
}

static void
emit_value (Emitter *emitter, int index)
{
  const BlArgument *argument = &emitter->clause->arguments[index];
  double number = 0;
  BlParameter setting = bl_variable_find_hero_setting (argument->text);
  const BlObject *hero = emitter->compiler->survey->hero;
  int variable = bl_argument_number (argument, &number) ? -1 : find_variable (emitter, argument->text);

  emit (emitter, variable < 0 ? BL_CONSTANT : variable);
  if (variable >= 0)
    return;
  number = read_number (emitter, index);
  if (bl_parameter_find (argument->text) == BL_PARAMETER_VALUE && emitter->target->object != NULL)
    number = bl_object_parameter (emitter->owner->project, emitter->target->object, BL_PARAMETER_VALUE);
  if (setting != BL_PARAMETER_COUNT && hero != NULL)
    number = bl_object_parameter (emitter->owner->project, hero, setting);
  emit (emitter, (int) CLAMP (number, -G_MAXINT16, G_MAXINT16));
}

/* A property that names no object stands for nobody or, as a receiver, for all. */
static guint
read_actor (const Emitter *emitter, int index)
{
  const BlArgument *argument = &emitter->clause->arguments[index];
  const BlLayer *layer;

  if (read_keyword (emitter, index) != BL_NO_KEYWORD)
    return read_keyword (emitter, index);

  const BlObject *object = bl_rule_owner_read_object (emitter->owner, argument, &layer);
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (emitter->compiler->numbers, object));
  double id = 0;

  if (object != NULL && object == emitter->compiler->plan->hero)
    return BL_ACTOR_HERO;
  if (number != 0)
    return BL_FIRST_PLACED + number - 1;
  bl_rule_owner_read_number (emitter->owner, argument, &id);
  return emitter->clause->verb == BL_DO_SEND && object == NULL && id == 0 ? BL_ACTOR_ALL : BL_ACTOR_NONE;
}

/* An object that is named counts where it is placed, so that the bake can draw just its cells. */
static BlCellArea
read_area (const Emitter *emitter, int index)
{
  const BlRuleOwner *owner = emitter->owner;
  int keyword = read_keyword (emitter, index);
  const BlLayer *layer = emitter->target->layer;
  const BlObject *object = emitter->target->object;

  if (keyword == BL_KEYWORD_ALL)
    return (BlCellArea){ BL_CELL_AREA_LEVEL };
  if (keyword == BL_KEYWORD_SELF && owner->tile.tileset != 0)
    return (BlCellArea){ BL_CELL_AREA_OWN_CELL, .tile = owner->tile };
  if (keyword == BL_NO_KEYWORD)
    object = bl_rule_owner_read_object (owner, &emitter->clause->arguments[index], &layer);
  else if (keyword != BL_KEYWORD_SELF || layer == NULL || emitter->target->needs.can_move
           || bl_object_uses_parameter (owner->project, object, BL_PARAMETER_SPEED))
    return (BlCellArea){ BL_CELL_AREA_ANYWHERE };
  return (BlCellArea){ BL_CELL_AREA_RECTANGLE,
                       object == NULL ? (BlRect){ 0 } : bl_object_box (owner->project, layer, object) };
}

static void
emit_cell_change (Emitter *emitter)
{
  BlVerb verb = emitter->clause->verb;
  gboolean is_layer = verb == BL_DO_SHOW_LAYER || verb == BL_DO_HIDE_LAYER;
  int index = verb != BL_DO_CLEAR_TILE;
  BlCellArea area = read_area (emitter, index);
  const char *name = verb == BL_DO_CLEAR_TILE ? NULL : read_name (emitter, 0);
  BlRect box = area.kind == BL_CELL_AREA_LEVEL ? bl_level_bounds (emitter->owner->level) : area.pixels;

  if (area.kind == BL_CELL_AREA_RECTANGLE && bl_rect_is_empty (box))
    return;
  emit (emitter, !is_layer ? BL_OP_SET_TILE : verb == BL_DO_SHOW_LAYER ? BL_OP_SHOW_LAYER : BL_OP_HIDE_LAYER);
  emit (emitter, (is_layer ? bl_cell_changes_add_layer : bl_cell_changes_add_tile) (
                     emitter->compiler->cells, name, area, &emitter->error));
  if (bl_rect_is_empty (box) || (is_layer && area.kind == BL_CELL_AREA_LEVEL))
    {
      emit (emitter, read_keyword (emitter, index));
      return;
    }
  emit (emitter, BL_ACTOR_BOX);
  emit_pair (emitter, box.x);
  emit_pair (emitter, box.y);
  emit_pair (emitter, box.x + box.width - 1);
  emit_pair (emitter, box.y + box.height - 1);
}

/* Art that lacks the animation goes on looking as it does. */
static void
emit_animation (Emitter *emitter)
{
  const BlProject *project = emitter->owner->project;
  const BlRuleTarget *target = emitter->target;
  const BlSprite *sprite = bl_project_find_sprite (project, bl_object_sprite (project, target->object));
  const BlAnimation *animation =
      sprite == NULL ? NULL : bl_sprite_find_animation (sprite, read_name (emitter, 0));
  gboolean turns =
      target->needs.can_turn || bl_object_uses_parameter (project, target->object, BL_PARAMETER_SPEED);
  guint16 look[2];
  guint steps = 0;

  if (animation == NULL || !target->is_shown)
    return;
  for (int is_left = FALSE; is_left <= TRUE; is_left++)
    {
      g_autoptr (GArray) poses =
          bl_animation_poses (project, sprite, animation,
                              turns ? is_left : bl_object_facing (project, target->object) == BL_FACING_LEFT);

      if (!bl_poses_fit_bobs (poses))
        return;
      look[is_left] = bl_bob_store_add (&emitter->compiler->collector->bobs, poses,
                                        bl_rule_target_placed_object (target));
    }
  for (guint i = 0; emitter->clause->verb == BL_DO_ANIMATE_ONCE && i < animation->frames->len; i++)
    steps += MAX (animation->repeat, 1)
             * bl_frames_from_milliseconds (g_array_index (animation->frames, BlFrame, i).milliseconds,
                                            BL_STEPS_A_SECOND);
  emit (emitter, BL_OP_ANIMATE);
  emit (emitter, 1 + bl_byte_store_add (emitter->compiler->looks, look, sizeof look));
  emit (emitter, MIN (steps, G_MAXUINT16));
}

static void
emit_go_to (Emitter *emitter)
{
  const BlGame *game = emitter->compiler->game;
  int keyword = read_keyword (emitter, 0);

  /* A property can hold a keyword too, unless a level has that name. */
  if (keyword == BL_NO_KEYWORD && bl_project_find_level (game->project, read_name (emitter, 0), NULL) < 0)
    keyword = bl_argument_keyword (&(BlArgument){ (char *) read_name (emitter, 0) }, BL_SLOT_LEVEL);

  int pack = keyword == BL_KEYWORD_ENDING      ? MAX (game->ending, 0)
             : keyword == BL_KEYWORD_GAME_OVER ? MAX (game->game_over, 0)
             : keyword == BL_NO_KEYWORD
                 ? bl_game_exit_pack (game, emitter->compiler->pack, read_name (emitter, 0))
                 : BL_NO_PACK;
  const BlLayer *layer = NULL;

  if (pack == BL_NO_PACK)
    pack = bl_game_exit_pack (game, emitter->compiler->pack, NULL);

  const BlObject *entrance =
      (guint) pack >= game->level_count
          ? NULL
          : bl_object_index_find_named (emitter->owner->objects,
                                        bl_project_get_level (game->project, game->first_level + pack),
                                        read_name (emitter, 1), &layer);
  BlRect box = entrance == NULL ? (BlRect){ 0 } : bl_object_box (game->project, layer, entrance);

  emit (emitter, pack);
  emit (emitter, entrance != NULL);
  emit_pair (emitter, box.x + box.width / 2);
  emit_pair (emitter, box.y + box.height);
}

static gboolean
is_sound_action (BlVerb verb)
{
  return verb >= BL_DO_PLAY && verb <= BL_DO_FADE_MUSIC;
}

/* Returns 0 for a sound that the project does not play. */
static guint
read_cue (Emitter *emitter)
{
  BlVerb verb = emitter->clause->verb;

  if (verb == BL_DO_STOP_MUSIC)
    return BL_CUE_MUSIC;
  if (verb == BL_DO_FADE_MUSIC)
    return BL_CUE_FADE + read_steps (emitter, 0);

  guint number =
      bl_sound_use_add (emitter->compiler->sounds, emitter->owner->project,
                        verb == BL_DO_PLAY ? BL_SOUND_EFFECT : BL_SOUND_TUNE, read_name (emitter, 0));

  return number == 0 ? 0 : number + (verb == BL_DO_PLAY ? BL_CUE_EFFECT : BL_CUE_MUSIC);
}

static void
emit_sound (Emitter *emitter)
{
  guint cue = read_cue (emitter);

  if (cue == 0)
    return;
  emit (emitter, BL_OP_SOUND);
  emit (emitter, cue);
}

static guint
read_spawned_kind (const Emitter *emitter)
{
  guint index = 0;

  g_ptr_array_find (emitter->compiler->survey->spawned,
                    bl_project_find_type (emitter->owner->project, read_name (emitter, 0)), &index);
  return index + 1;
}

static const char *
read_text (const Emitter *emitter)
{
  const BlArgument *argument = emitter->clause->arguments;

  return argument->is_quoted ? argument->text
                             : bl_rule_owner_property (emitter->owner, argument->text)->value;
}

/* An object can switch off a part of its type's rule with an empty text or a speed of 0. */
static gboolean
does_nothing (Emitter *emitter)
{
  return (emitter->clause->verb == BL_DO_SAY && *read_text (emitter) == '\0')
         || (emitter->clause->verb == BL_DO_PUSH && read_constant (emitter, 2) == 0);
}

static void
emit_argument (Emitter *emitter, int index)
{
  static const guint16 outcomes[] = { BL_IS_EQUAL,   BL_IS_LESS | BL_IS_GREATER,
                                      BL_IS_LESS,    BL_IS_LESS | BL_IS_EQUAL,
                                      BL_IS_GREATER, BL_IS_GREATER | BL_IS_EQUAL };
  static const guint16 keys[] = {
    BL_KEY_LEFT, BL_KEY_RIGHT, BL_KEY_UP, BL_KEY_DOWN, BL_KEY_FIRE, BL_KEY_FIRE2
  };

  switch (bl_verb_info (emitter->clause->verb)->slots[index])
    {
    case BL_SLOT_BUTTON:
      emit (emitter, keys[read_keyword (emitter, index)]);
      break;
    case BL_SLOT_COMPARISON:
      emit (emitter, outcomes[read_keyword (emitter, index)]);
      break;
    case BL_SLOT_DIRECTION:
      emit (emitter, read_keyword (emitter, index));
      break;
    case BL_SLOT_WHO:
      emit (emitter, read_who (emitter));
      break;
    case BL_SLOT_TYPE:
      emit (emitter, read_spawned_kind (emitter));
      break;
    case BL_SLOT_ACTOR:
    case BL_SLOT_RECEIVER:
      emit (emitter, read_actor (emitter, index));
      break;
    case BL_SLOT_VARIABLE:
    case BL_SLOT_VALUE:
      emit_value (emitter, index);
      break;
    case BL_SLOT_SECONDS:
      emit (emitter, read_steps (emitter, index));
      break;
    case BL_SLOT_PIXELS:
      emit (emitter, lround (read_constant (emitter, index)));
      break;
    case BL_SLOT_PERCENT:
      emit (emitter, lround (read_constant (emitter, index) * 32768 / 100));
      break;
    case BL_SLOT_SPEED:
    case BL_SLOT_VELOCITY:
      emit_pair (emitter, bl_speed_per_step (read_constant (emitter, index)));
      break;
    case BL_SLOT_SIGNAL:
      emit (emitter, read_signal (emitter));
      break;
    case BL_SLOT_TEXT:
      emit (emitter, bl_text_bake_add (emitter->compiler->text, read_text (emitter)));
      break;
    default:
      break;
    }
}

/* Most instructions have their clause's arguments as operands, in order. Three events are conditions too. */
static void
emit_clause (Emitter *emitter)
{
  static const BlOp ops[BL_VERB_COUNT] = {
    [BL_WHEN_PRESSED] = BL_OP_PRESSED,
    [BL_WHEN_HELD] = BL_OP_HELD,
    [BL_WHEN_EVERY] = BL_OP_EVERY,
    [BL_IF_COMPARE] = BL_OP_COMPARE,
    [BL_IF_NEAR] = BL_OP_NEAR,
    [BL_IF_CHANCE] = BL_OP_CHANCE,
    [BL_IF_PRESSED] = BL_OP_PRESSED,
    [BL_IF_HELD] = BL_OP_HELD,
    [BL_DO_ADD] = BL_OP_ADD,
    [BL_DO_SUBTRACT] = BL_OP_SUBTRACT,
    [BL_DO_SET] = BL_OP_SET,
    [BL_DO_SPAWN] = BL_OP_SPAWN,
    [BL_DO_SHOOT] = BL_OP_SHOOT,
    [BL_DO_HURT] = BL_OP_HURT,
    [BL_DO_PUSH] = BL_OP_PUSH,
    [BL_DO_TURN] = BL_OP_TURN,
    [BL_DO_REMOVE] = BL_OP_REMOVE,
    [BL_DO_STOP_ANIMATING] = BL_OP_ANIMATE,
    [BL_DO_SEND] = BL_OP_SEND,
    [BL_DO_WAIT] = BL_OP_WAIT,
    [BL_DO_START_TIMER] = BL_OP_TIMER,
    [BL_DO_SAY] = BL_OP_SAY,
    [BL_DO_CHECKPOINT] = BL_OP_CHECKPOINT,
    [BL_DO_GO_TO] = BL_OP_GO_TO,
    [BL_DO_SCROLL] = BL_OP_SCROLL,
    [BL_DO_SHAKE] = BL_OP_SHAKE,
    [BL_DO_FADE] = BL_OP_FADE,
  };
  BlVerb verb = emitter->clause->verb;
  gboolean is_reversed = verb == BL_DO_ADD || verb == BL_DO_SUBTRACT;

  if (verb >= BL_DO_SET_TILE && verb <= BL_DO_HIDE_LAYER)
    emit_cell_change (emitter);
  else if (verb == BL_DO_ANIMATE || verb == BL_DO_ANIMATE_ONCE)
    emit_animation (emitter);
  else if (is_sound_action (verb))
    emit_sound (emitter);
  else if (verb == BL_IF_COMPARE || (ops[verb] != 0 && !does_nothing (emitter)))
    {
      emit (emitter, ops[verb] | (emitter->clause->is_negated ? BL_OP_NOT : 0));
      if (verb == BL_DO_GO_TO)
        emit_go_to (emitter);
      else if (verb == BL_DO_STOP_ANIMATING)
        emit_pair (emitter, 0);
      for (int i = 0; i < BL_MAX_ARGUMENTS; i++)
        emit_argument (emitter, is_reversed && i < 2 ? 1 - i : i);
    }
}

/* Returns whether a player without BL_FEATURE_RULES can run the clause, whose code starts at `start`. */
static gboolean
is_plain (const Emitter *emitter, guint start)
{
  const GArray *code = emitter->target->code;
  BlVerb verb = emitter->clause->verb;

  if (verb == BL_DO_ADD || verb == BL_DO_SUBTRACT || verb == BL_DO_SET)
    return g_array_index (code, guint16, start + 1) >> 8 == BL_OF_GAME;
  return code->len == start || verb == BL_DO_HURT || verb == BL_DO_REMOVE || verb == BL_DO_GO_TO
         || is_sound_action (verb);
}

static BlPackRule
make_head (const Emitter *emitter)
{
  static const guint16 sides[] = {
    BL_CONTACT_BEGINS - 1, BL_CONTACT_ABOVE, BL_CONTACT_BELOW,
    BL_CONTACT_LEFT,       BL_CONTACT_RIGHT, BL_CONTACT_LEFT | BL_CONTACT_RIGHT
  };
  BlVerb verb = emitter->clause->verb;
  BlPackRule head = { bl_rule_survey_find_events (emitter->compiler->survey, emitter->owner,
                                                  emitter->clause) };

  if (verb == BL_WHEN_TOUCHED || verb == BL_WHEN_TOUCHING)
    {
      head.subject = read_who (emitter);
      head.contact = sides[read_keyword (emitter, 1)] | (verb == BL_WHEN_TOUCHED ? BL_CONTACT_BEGINS : 0);
    }
  else if (verb == BL_WHEN_SIGNAL)
    {
      head.subject = read_signal (emitter);
      g_array_append_val (emitter->target->signals, head.subject);
    }
  return head;
}

/* A type's rule has one number for all its objects, so that they can share their code. */
static guint
number_rule (const Emitter *emitter, int line)
{
  BlRuleSource source;

  memset (&source, 0, sizeof source);
  source.owner = *emitter->owner;
  source.owner.objects = NULL;
  source.line = line;
  if (source.owner.type != NULL)
    {
      source.owner.object = NULL;
      source.owner.layer = NULL;
    }
  return bl_byte_store_add (emitter->compiler->sources, &source, sizeof source);
}

static gboolean
emit_rule (Emitter *emitter, const BlRule *rule, GError **error)
{
  GArray *code = emitter->target->code;
  guint start = code->len;
  gboolean has_fired = FALSE;

  emitter->clause = bl_rule_get_clause (rule, 0);

  BlPackRule head = make_head (emitter);

  if (head.events == 0)
    return TRUE;
  g_array_set_size (code, start + sizeof head / sizeof (guint16));
  for (guint i = 0; i < rule->clauses->len && emitter->error == NULL; i++)
    {
      emitter->clause = bl_rule_get_clause (rule, i);
      if (!has_fired && bl_verb_info (emitter->clause->verb)->part == BL_PART_DO)
        {
          has_fired = TRUE;
          emit (emitter, BL_OP_FIRE);
          emit (emitter, number_rule (emitter, rule->line));
        }

      guint clause_start = code->len;

      emit_clause (emitter);
      emitter->compiler->needs_all_rules |= !is_plain (emitter, clause_start);
    }
  emit (emitter, BL_OP_END);
  head.words = code->len - start;
  memcpy (&g_array_index (code, guint16, start), &head, sizeof head);
  if (emitter->error == NULL)
    return TRUE;

  g_autoptr (GError) cause = g_steal_pointer (&emitter->error);
  g_autofree char *text = bl_rule_mistake_describe (
      &(BlRuleMistake){ *emitter->owner, rule->line, emitter->clause->column, cause->message });

  return bl_fail (error, cause->code, "%s", text);
}

static void
add_changed_values (const BlRuleTarget *target, const BlRuleOwner *owner, const BlRule *rule,
                    GPtrArray *changed)
{
  for (guint i = 0; i < rule->clauses->len * BL_MAX_ARGUMENTS; i++)
    {
      const BlClause *clause = bl_rule_get_clause (rule, i / BL_MAX_ARGUMENTS);
      char *name = clause->arguments[i % BL_MAX_ARGUMENTS].text;

      if (bl_verb_info (clause->verb)->slots[i % BL_MAX_ARGUMENTS] == BL_SLOT_VARIABLE
          && bl_rule_owner_property (owner, name) != NULL
          && (target->object == NULL || bl_parameter_find (name) == BL_PARAMETER_COUNT
              || bl_parameter_find (name) == BL_PARAMETER_VALUE)
          && !g_ptr_array_find_with_equal_func (changed, name, g_str_equal, NULL))
        g_ptr_array_add (changed, name);
    }
}

gboolean
bl_rule_compiler_compile (BlRuleCompiler *compiler, BlRuleTarget *target, const BlRuleOwner *owners,
                          guint count, GError **error)
{
  g_autoptr (GPtrArray) changed = g_ptr_array_new ();

  g_ptr_array_extend (target->values, compiler->survey->shared_values, NULL, NULL);
  for (const BlRuleOwner *owner = owners; owner != owners + count; owner++)
    {
      const GArray *rules = bl_rule_survey_get_rules (compiler->survey, owner);

      for (guint i = 0; i < rules->len; i++)
        add_changed_values (target, owner, &g_array_index (rules, BlRule, i), changed);
    }
  for (guint i = 0; i < changed->len; i++)
    if (!g_ptr_array_find_with_equal_func (target->values, changed->pdata[i], g_str_equal, NULL))
      g_ptr_array_add (target->values, changed->pdata[i]);
  if (target->values->len >= BL_ACTOR_VALUES)
    {
      g_autofree char *name = bl_rule_owner_name (owners);

      return bl_fail (
          error, BL_ERROR_LIMIT,
          _ ("%s needs %u properties that rules change or read from another actor, and an actor keeps %d"),
          name, target->values->len, BL_ACTOR_VALUES - 1);
    }
  for (const BlRuleOwner *owner = owners; owner != owners + count; owner++)
    {
      const GArray *rules = bl_rule_survey_get_rules (compiler->survey, owner);

      for (guint i = 0; i < rules->len; i++)
        if (!emit_rule (&(Emitter){ compiler, target, owner, changed }, &g_array_index (rules, BlRule, i),
                        error))
          return FALSE;
    }
  emit (&(Emitter){ compiler, target }, 0);
  return TRUE;
}
