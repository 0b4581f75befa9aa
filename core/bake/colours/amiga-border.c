/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/colours/amiga-border.h"

#include "core/bake/colours/half-brite.h"
#include "core/bake/colours/spare-bitplane.h"

#define BLACK BL_COLOUR (0, 0, 0)

/* With fewer registers, a picture that already lacks colours would visibly miss one more. */
#define LEAST_DEPTH_TO_MERGE 4

static gboolean
is_reserved (const BlColourBank *bank, int number)
{
  return (bank->use.palette->flags[number] & BL_ENTRY_RESERVED) != 0;
}

/* Returns whether a cycle or a gradient changes the register. */
static gboolean
changes (const BlColourBank *bank, int number)
{
  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    if (bank->use.changes[i] && bank->use.pixels[i] > 0 && bank->map.registers[i] == number)
      return TRUE;
  return FALSE;
}

gboolean
bl_amiga_border_is_black (const BlColourPlan *colour_plan)
{
  const BlColourBank *bank = colour_plan->banks;

  if (colour_plan->bank_count == 1)
    return bank->map.colours[0] == BLACK && !changes (bank, 0)
           && (bank->reloads == NULL || !bank->reloads->sets_border);
  return colour_plan->tiles_hold_backdrop
         || (bank->use.colours[BL_BACKDROP] == BLACK && !bank->use.changes[BL_BACKDROP]);
}

gboolean
bl_registers_suit_bobs (const BlColourMap *old, const BlColourMap *new, int depth, const BlBobStore *bobs)
{
  int bits = (1 << depth) - 1;

  for (guint i = 0; i < bl_byte_store_count (bobs->bobs); i++)
    {
      const BlPackBob *bob = bl_byte_store_get (bobs->bobs, i, NULL);
      const BlPixel *pixel = (const BlPixel *) (bob + 1);

      if (bob->has_own_mask)
        return FALSE;
      for (int left = bob->depth == 0 ? 0 : bob->width * bob->height; left > 0; left--, pixel++)
        if (!(*pixel & BL_PIXEL_TRANSPARENT)
            && (new->registers[*pixel & BL_PIXEL_INDEX] & bits) >> bob->depth
                   > (old->registers[*pixel & BL_PIXEL_INDEX] & bits) >> bob->depth)
          return FALSE;
    }
  return TRUE;
}

/* Maps the bank again with one more colour. It is left as it was if that fails, or merges colours that it may
 * not. */
static gboolean
add_colour (BlColourBank *bank, int colour, BlRegisterBank registers, gboolean may_merge)
{
  BlColourBank wider = { bank->use, .registers = registers };

  wider.use.pixels[colour] = G_MAXUINT32;
  if (!bl_colour_map_init (&wider.map, &wider.use, registers, NULL)
      || (wider.map.loses_colours && !may_merge))
    return FALSE;
  wider.map.wanted = bank->map.wanted;
  *bank = wider;
  return TRUE;
}

/* Returns 0 if every register changes or is reserved. */
static int
find_darkest_register (const BlColourBank *bank)
{
  int darkest = 0;
  int least = G_MAXINT;

  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    {
      int number =
          bank->map.registers[i] % (bank->registers.has_halves ? BL_HALF_BRITE_REGISTERS : BL_MAX_COLOURS);
      int distance = bl_colour_distance (bank->map.colours[number], BLACK);

      if (bank->use.pixels[i] > 0 && !bank->use.changes[i] && !is_reserved (bank, number) && distance < least)
        {
          darkest = number;
          least = distance;
        }
    }
  return darkest;
}

static void
swap_with_register_0 (BlColourBank *bank, int number)
{
  bl_colour_map_swap (&bank->map, 0, number);
  if (bank->registers.has_halves)
    bl_colour_map_swap (&bank->map, BL_HALF_BRITE_REGISTERS, BL_HALF_BRITE_REGISTERS + number);
}

/* Where black can have no register, the border gets the darkest colour that has one. */
static void
blacken_single_playfield (BlColourPlan *colour_plan, const BlFlatPlayfield *flat,
                          const BlActorCollector *collector, gboolean may_deepen)
{
  BlColourBank bank = colour_plan->banks[0];
  int depth = colour_plan->depth;

  if (is_reserved (&bank, 0))
    return;
  if (!add_colour (&bank, BL_BORDER_BLACK, bank.registers,
                   bank.map.loses_colours && depth >= LEAST_DEPTH_TO_MERGE)
      && may_deepen && bl_can_spare_bitplane (flat, collector, depth + 1)
      && add_colour (&bank, BL_BORDER_BLACK, (BlRegisterBank){ 0, 2 << depth }, FALSE))
    depth++;
  swap_with_register_0 (&bank, find_darkest_register (&bank));
  if (!bl_registers_suit_bobs (&colour_plan->banks[0].map, &bank.map, depth, &collector->bobs))
    return;
  colour_plan->banks[0] = bank;
  colour_plan->depth = depth;
}

/* Returns whether the register that a colour was given shows just that colour, at all times. */
static gboolean
shows_exactly (const BlColourBank *bank, int colour)
{
  int number = bank->map.registers[colour];

  return bank->map.colours[number] == bank->use.colours[colour] && !bank->use.changes[colour]
         && !changes (bank, number);
}

/* Register 0 shows only through the holes of both playfields, so the back one is given none. */
static void
blacken_dual_playfield (BlColourPlan *colour_plan, const BlFlatPlayfield *back, const BlBobStore *bobs)
{
  BlColourBank bank = colour_plan->banks[0];
  BlColourUse use = { 0 };

  bl_colour_use_add_playfield (&use, back, TRUE);
  if (use.pixels[BL_BACKDROP] > 0 && !shows_exactly (&bank, BL_BACKDROP)
      && !add_colour (&bank, BL_BACKDROP, bank.registers, FALSE))
    return;
  if (colour_plan->plan->actor_playfield == 0
      && !bl_registers_suit_bobs (&colour_plan->banks[0].map, &bank.map, colour_plan->depth, bobs))
    return;
  colour_plan->banks[0] = bank;
  colour_plan->tiles_hold_backdrop = TRUE;
}

void
bl_amiga_border_blacken (BlColourPlan *colour_plan, const BlFlatPlayfield *back,
                         const BlActorCollector *collector, gboolean may_deepen)
{
  if (bl_amiga_border_is_black (colour_plan))
    return;
  if (colour_plan->bank_count == 1)
    blacken_single_playfield (colour_plan, back, collector, may_deepen);
  else if (!colour_plan->plan->sprite_backdrop.has_blank_rows)
    blacken_dual_playfield (colour_plan, back, &collector->bobs);
}
