/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/colours/sprite-registers.h"

void
bl_sprite_registers_list (const BlSpriteRegisters *registers, guint8 *of_entries)
{
  for (int i = 1; registers->first != 0 && i < BL_SPRITE_BANK; i++)
    if (registers->entries[i] != BL_NO_ENTRY)
      of_entries[registers->entries[i]] = registers->first + i;
}

void
bl_sprite_registers_show (const BlSpriteRegisters *registers, const BlColourUse *use, BlColour *colours)
{
  for (int i = 1; registers->first != 0 && i < BL_SPRITE_BANK; i++)
    if (registers->entries[i] != BL_NO_ENTRY)
      colours[registers->first + i] = use->colours[registers->entries[i]];
}

int
bl_sprite_registers_count (const BlSpriteRegisters *registers)
{
  int count = 0;

  for (int i = 0; registers->first != 0 && i < BL_SPRITE_BANK; i++)
    count += registers->entries[i] != BL_NO_ENTRY;
  return count;
}

int
bl_sprite_registers_end (const BlSpriteRegisters *registers)
{
  for (int i = BL_SPRITE_BANK - 1; registers->first != 0 && i > 0; i--)
    if (registers->entries[i] != BL_NO_ENTRY)
      return registers->first + i + 1;
  return 0;
}

gboolean
bl_sprite_registers_are_reserved (const BlSpriteRegisters *registers, const BlPalette *palette)
{
  for (int i = 1; i < BL_SPRITE_BANK; i++)
    if (registers->entries[i] != BL_NO_ENTRY && (palette->flags[registers->first + i] & BL_ENTRY_RESERVED))
      return TRUE;
  return FALSE;
}

typedef enum
{
  REGISTER_FREE,
  REGISTER_STEADY,
  REGISTER_CHANGING,
  REGISTER_FIXED, /* the border's, a reserved one, or one that the sprites have been given */
} RegisterState;

/* Returns a register that shows the entry or can be made to, or 0. */
static int
find_source (const BlColourMap *map, const BlColourUse *use, const RegisterState *states, int count,
             int entry, gboolean cycles)
{
  int free_one = 0;

  if (cycles && use->changes[entry] && states[map->registers[entry]] == REGISTER_CHANGING)
    return map->registers[entry];
  for (int i = 0; i < count; i++)
    if (!cycles && states[i] == REGISTER_STEADY && map->colours[i] == use->colours[entry])
      return i;
    else if (states[i] == REGISTER_FREE)
      free_one = i;
  return free_one;
}

gboolean
bl_sprite_registers_share (const BlSpriteRegisters *registers, BlColourMap *map, const BlColourUse *use,
                           const gboolean *cycles, int count)
{
  RegisterState states[BL_MAX_COLOURS] = { 0 };

  for (int i = 0; i < BL_SOURCE_COLOURS; i++)
    if (use->pixels[i] > 0)
      states[map->registers[i]] = use->changes[i] ? REGISTER_CHANGING : REGISTER_STEADY;
  for (int i = 0; i < count; i++)
    if (i == 0 || (use->palette->flags[i] & BL_ENTRY_RESERVED))
      states[i] = REGISTER_FIXED;
  for (int i = 1; i < BL_SPRITE_BANK; i++)
    {
      int entry = registers->entries[i];
      int target = registers->first + i;

      if (entry == BL_NO_ENTRY)
        continue;

      int source = find_source (map, use, states, count, entry, cycles[entry]);

      if (source == 0)
        return FALSE;
      bl_colour_map_swap (map, source, target);
      map->colours[target] = use->colours[entry];
      states[source] = states[target];
      states[target] = REGISTER_FIXED;
    }
  return TRUE;
}
