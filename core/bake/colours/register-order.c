/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/colours/register-order.h"

#include "core/bake/colours/amiga-border.h"

/* Returns the register that the colour last had in a bank like that one, or -1. */
static int
find_earlier_register (const BlColourPlan *colour_plan, int bank, int colour,
                       const BlColourPlan *const *earlier, guint count)
{
  while (count-- > 0)
    if (earlier[count]->depth == colour_plan->depth && earlier[count]->bank_count == colour_plan->bank_count
        && earlier[count]->banks[bank].use.pixels[colour] > 0)
      return earlier[count]->banks[bank].map.registers[colour];
  return -1;
}

/* The border, the sprites and the user have claims on register numbers. On AGA the copper's time for a change
 * of colour depends on the number too. */
static void
find_movable_registers (const BlColourPlan *colour_plan, const BlColourBank *bank, gboolean *is_movable)
{
  const BlSpriteRegisters *sprites = &colour_plan->sprite_registers;
  gboolean is_aga = colour_plan->plan->hardware->chipset == BL_CHIPSET_AGA;

  for (int i = MAX (bank->registers.first, 1); i < bank->registers.first + bank->registers.count; i++)
    is_movable[i] = !bl_colour_use_is_reserved (&bank->use, i) && !(is_aga && bank->reloads != NULL);
  for (int i = 1; sprites->first != 0 && i < BL_SPRITE_BANK; i++)
    is_movable[sprites->first + i] &= sprites->entries[i] == BL_NO_ENTRY;
  for (int i = 0; is_aga && i < BL_SOURCE_COLOURS; i++)
    is_movable[bank->map.registers[i]] &= !bank->use.changes[i];
}

static int
compare_pixels (gconstpointer first, gconstpointer second, gpointer use)
{
  guint64 a = ((const BlColourUse *) use)->pixels[*(const int *) first];
  guint64 b = ((const BlColourUse *) use)->pixels[*(const int *) second];

  return (a < b) - (a > b);
}

static void
follow_bank (BlColourPlan *colour_plan, int index, const BlColourPlan *const *earlier, guint count)
{
  BlColourBank *bank = &colour_plan->banks[index];
  BlColourMap map = bank->map;
  gboolean is_movable[BL_MAX_COLOURS] = { 0 };
  int colours[BL_SOURCE_COLOURS];
  guint8 swaps[BL_MAX_COLOURS][2];
  int swap_count = 0;

  find_movable_registers (colour_plan, bank, is_movable);
  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    colours[i] = i;
  /* The commonest colours choose first, for the most pictures depend on them. */
  g_qsort_with_data (colours, BL_SOURCE_COLOURS, sizeof *colours, compare_pixels, &bank->use);
  for (int i = 0; i < BL_SOURCE_COLOURS && bank->use.pixels[colours[i]] > 0; i++)
    {
      int from = map.registers[colours[i]];
      int to = find_earlier_register (colour_plan, index, colours[i], earlier, count);

      if (to < 0 || !is_movable[from] || !is_movable[to])
        continue;
      bl_colour_map_swap (&map, from, to);
      is_movable[to] = FALSE;
      swaps[swap_count][0] = from;
      swaps[swap_count++][1] = to;
    }
  if (index == colour_plan->plan->actor_playfield % colour_plan->bank_count
      && !bl_registers_suit_bobs (&bank->map, &map, colour_plan->depth, colour_plan->bobs))
    return;
  bank->map = map;
  for (int i = 0; bank->reloads != NULL && i < swap_count; i++)
    bl_colour_reloads_swap (bank->reloads, swaps[i][0], swaps[i][1]);
}

void
bl_colour_plan_follow (BlColourPlan *colour_plan, const BlColourPlan *const *earlier, guint count)
{
  /* Half-Brite ties its registers in pairs, and a sprite backdrop repeats its own. */
  if (bl_colour_plan_is_half_brite (colour_plan))
    return;
  for (int i = colour_plan->plan->display == BL_DISPLAY_SPRITE_BACKDROP; i < colour_plan->bank_count; i++)
    follow_bank (colour_plan, i, earlier, count);
}
