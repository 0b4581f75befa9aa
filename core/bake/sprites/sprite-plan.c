/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/sprites/sprite-plan.h"

#include "core/bake/sprites/sprite-gains.h"
#include "core/bake/sprites/sprite-notes.h"
#include "core/engine/amiga/registers.h"

#define AGA_MOST_WIDTH_SHIFT 2

/* More notes would bury the rest of the report. */
#define MOST_NOTED_BOBS 3

static gboolean
is_aga (const BlDisplayPlan *plan)
{
  return plan->hardware->chipset == BL_CHIPSET_AGA;
}

/* A Bob with its own mask ORs its pixels with those behind it, which a sprite's are not among. */
static BlSpriteObstacle
find_level_obstacle (const BlRuleCompiler *compiler)
{
  if (compiler->plan->display == BL_DISPLAY_SPRITE_BACKDROP)
    return BL_SPRITES_MEET_BACKDROP;
  if (bl_bob_store_has_own_masks (&compiler->collector->bobs))
    return BL_SPRITES_MEET_OWN_MASKS;
  return compiler->game->spares_code ? BL_SPRITES_LACK_MEMORY : BL_SPRITES_FIT;
}

/* Returns a measure of how well that went, in which the hero counts for more than all the others, and a
 * wider fetch for less than any. */
static guint
cast_groups (BlSpritePlan *sprites, const BlDisplayPlan *plan, guint count, int width_shift)
{
  gboolean has_hero = FALSE;

  bl_sprite_cast_clear (&sprites->cast);
  bl_sprite_cast_init (&sprites->cast, plan, width_shift);
  for (guint i = 0; i < count; i++)
    {
      sprites->obstacles[i] = bl_sprite_cast_add (&sprites->cast, sprites->groups->pdata[i]);
      has_hero |=
          sprites->obstacles[i] == BL_SPRITES_FIT && bl_sprite_group_is_hero (sprites->groups->pdata[i]);
    }
  return 2 * (sprites->cast.claims->len + (has_hero ? G_MAXUINT16 : 0))
         + (sprites->cast.claims->len > 0
            && bl_sprite_cast_choose_fetch (&sprites->cast) > plan->fetch_words);
}

/* All channels have one width, and a narrower one is less to fill. */
static void
cast_at_best_width (BlSpritePlan *sprites, const BlDisplayPlan *plan, guint count)
{
  int best_shift = is_aga (plan) ? AGA_MOST_WIDTH_SHIFT : 0;
  guint best = 1;

  for (int shift = best_shift; is_aga (plan) && shift >= 0; shift--)
    {
      guint measure = cast_groups (sprites, plan, count, shift);

      if (measure >= best)
        {
          best = measure;
          best_shift = shift;
        }
    }
  cast_groups (sprites, plan, count, best_shift);
}

static void
keep_worthwhile_groups (BlSpritePlan *sprites, const BlBobStore *store, const BlFlatPlayfield *ground)
{
  if (bl_sprite_groups_could_replace_bobs (sprites->groups, store, ground))
    {
      cast_at_best_width (sprites, ground->plan, sprites->groups->len);
      if (sprites->cast.groups->len == sprites->groups->len)
        return;
    }
  bl_sprite_groups_keep_colourful (sprites->groups, store, ground);
}

static void
mark_animations (const BlSpriteCast *cast, BlBobStore *store)
{
  g_hash_table_remove_all (store->sprite_animations);
  for (guint i = 0; i < cast->groups->len; i++)
    {
      const GArray *animations = g_array_index (cast->groups, BlCastGroup, i).group->animations;

      for (guint j = 0; j < animations->len; j++)
        g_hash_table_add (store->sprite_animations, GUINT_TO_POINTER (g_array_index (animations, guint, j)));
    }
}

/* A Bob of few bitplanes reaches only the first registers, so its colours must stay in them. */
static gboolean
can_move_registers (const BlColourPlan *colour_plan)
{
  const BlByteStore *pictures = colour_plan->bobs->bobs;

  for (guint i = 0; i < bl_byte_store_count (pictures); i++)
    {
      int depth = ((const BlPackBob *) bl_byte_store_get (pictures, i, NULL))->depth;

      if (depth != 0 && depth < colour_plan->depth)
        return FALSE;
    }
  return is_aga (colour_plan->plan) || 1 << colour_plan->depth == BL_AMIGA_COLOURS;
}

/* The sprites take the first bank after the playfields' registers, or else share the last. */
static BlSpriteObstacle
find_registers (const BlSpriteCast *cast, BlColourPlan *colour_plan)
{
  BlSpriteRegisters registers = cast->registers;
  BlColourBank *bank = colour_plan->banks;
  int taken = colour_plan->bank_count << colour_plan->depth;
  int last = (is_aga (cast->plan) ? BL_AGA_COLOURS : BL_AMIGA_COLOURS) - BL_SPRITE_BANK;

  registers.first = CLAMP (taken, BL_SPRITE_BANK, last);
  while (registers.first < last && bl_sprite_registers_are_reserved (&registers, bank->use.palette))
    registers.first += BL_SPRITE_BANK;
  if (bl_sprite_registers_are_reserved (&registers, bank->use.palette))
    return BL_SPRITES_MEET_RESERVED_ENTRIES;
  if (registers.first < taken
      && !(can_move_registers (colour_plan)
           && bl_sprite_registers_share (&registers, &bank->map, &bank->use, cast->cycles, taken)))
    return BL_SPRITES_MEET_BITPLANES;
  colour_plan->sprite_registers = registers;
  return BL_SPRITES_FIT;
}

static gboolean
plan_colours (BlColourPlan *colour_plan, const BlRuleCompiler *compiler, BlFlatPlayfield *const *flats,
              GError **error)
{
  *colour_plan = (BlColourPlan){ 0 };
  return bl_colour_plan_init (colour_plan, compiler->plan, flats, compiler->collector,
                              compiler->game->is_kit && compiler->pack < compiler->game->level_count, error);
}

gboolean
bl_sprite_plan_init (BlSpritePlan *sprites, BlColourPlan *colour_plan, const BlActorKinds *kinds,
                     BlFlatPlayfield *const *flats, GError **error)
{
  const BlRuleCompiler *compiler = &kinds->compiler;
  const BlDisplayPlan *plan = compiler->plan;

  if (plan->machine != BL_MACHINE_AMIGA)
    return plan_colours (colour_plan, compiler, flats, error);
  sprites->groups = bl_sprite_groups_new (kinds);
  sprites->obstacles = g_new (BlSpriteObstacle, sprites->groups->len);

  BlSpriteObstacle obstacle = find_level_obstacle (compiler);

  if (obstacle == BL_SPRITES_FIT && sprites->groups->len > 0)
    keep_worthwhile_groups (sprites, &compiler->collector->bobs, flats[plan->actor_playfield]);
  for (guint i = 0; i < sprites->groups->len; i++)
    sprites->obstacles[i] = obstacle;
  /* If the registers do not do for all groups, they may for the first. */
  for (guint count = obstacle == BL_SPRITES_FIT ? sprites->groups->len : 0;;
       count = sprites->cast.groups->len > 1)
    {
      cast_at_best_width (sprites, plan, count);
      mark_animations (&sprites->cast, &compiler->collector->bobs);
      if (!plan_colours (colour_plan, compiler, flats, error))
        return FALSE;
      if (!bl_sprite_plan_is_used (sprites))
        break;

      BlSpriteObstacle of_registers = find_registers (&sprites->cast, colour_plan);

      if (of_registers == BL_SPRITES_FIT)
        break;
      for (guint i = 0; i < count; i++)
        if (sprites->obstacles[i] == BL_SPRITES_FIT)
          sprites->obstacles[i] = of_registers;
    }
  bl_note_sprites (&sprites->cast);
  if (sprites->groups->len > 0 && bl_sprite_group_is_hero (sprites->groups->pdata[0])
      && sprites->obstacles[0] != BL_SPRITES_FIT)
    bl_note_bobs (&sprites->cast, sprites->groups->pdata[0], sprites->obstacles[0]);
  return TRUE;
}

void
bl_sprite_plan_note_bobs (const BlSpritePlan *sprites, const BlColourPlan *colour_plan)
{
  int bank = colour_plan->plan->actor_playfield % colour_plan->bank_count;

  if (sprites->groups == NULL || !colour_plan->banks[bank].map.loses_colours)
    return;
  for (guint i = 0, noted = 0; i < sprites->groups->len && noted < MOST_NOTED_BOBS; i++)
    if (bl_sprite_obstacle_is_of_group (sprites->obstacles[i])
        && !bl_sprite_group_is_hero (sprites->groups->pdata[i]))
      {
        bl_note_bobs (&sprites->cast, sprites->groups->pdata[i], sprites->obstacles[i]);
        noted++;
      }
}

void
bl_sprite_plan_clear (BlSpritePlan *sprites)
{
  bl_sprite_cast_clear (&sprites->cast);
  g_clear_pointer (&sprites->groups, g_ptr_array_unref);
  g_clear_pointer (&sprites->obstacles, g_free);
}

GPtrArray *
bl_sprite_plan_list_objects (const BlSpritePlan *sprites, const BlActorCollector *collector)
{
  GPtrArray *objects = g_ptr_array_new ();

  for (guint i = 0; bl_sprite_plan_is_used (sprites) && i < sprites->cast.groups->len; i++)
    {
      const GArray *actors = g_array_index (sprites->cast.groups, BlCastGroup, i).group->actors;

      for (guint j = 0; j < actors->len; j++)
        {
          int number = g_array_index (actors, BlGroupedActor, j).number;
          const BlObject *object = number == BL_GROUPED_HERO
                                       ? collector->bobs.hero
                                       : g_array_index (collector->actors, BlCollectedActor, number).object;

          g_ptr_array_add (objects, (gpointer) object);
        }
    }
  return objects;
}
