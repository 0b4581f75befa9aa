/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/dos/border.h"

#include "core/base/size-limits.h"
#include "core/engine/pack/pack-text.h"
#include "core/engine/vga/vga-block.h"

#include <string.h>

static void
mark_cycled_registers (const BlPack *pack, gboolean *is_cycled)
{
  const BlPackCycle *cycles = bl_pack_table (pack, pack->header->cycles);

  for (int i = 0; i < pack->header->cycle_count; i++)
    {
      const guint16 *registers = bl_pack_table (pack, cycles[i].registers);

      for (int place = 0; place < cycles[i].count; place++)
        is_cycled[registers[place]] = TRUE;
    }
}

/* A sprite with its own mask ORs pixels into what is under them, which gives further registers. */
static void
mark_shown_registers (const BlPack *pack, gboolean *is_shown)
{
  const BlVgaBlock *blocks = (const BlVgaBlock *) pack->graphics;
  gboolean is_ored[BL_MAX_COLOURS] = { 0 };

  for (guint number = 0; number < bl_vga_block_count (pack); number++)
    for (guint i = 0; i < BL_VGA_BLOCK_PIXELS; i++)
      (bl_vga_block_is_masked (&blocks[number], i) ? is_shown : is_ored)[blocks[number].pixels[i]] = TRUE;
  for (int bits = 1; bits < BL_MAX_COLOURS; bits++)
    for (int under = 0; is_ored[bits] && under < BL_MAX_COLOURS; under++)
      is_shown[under | bits] |= is_shown[under];
  for (int i = 0; pack->header->text != 0 && i < BL_TEXT_INKS; i++)
    is_shown[bl_pack_text (pack)->inks[i]] = TRUE;
  is_shown[pack->header->black_register] = TRUE;
}

static int
lightness (const guint8 *colour)
{
  return colour[0] + colour[1] + colour[2];
}

guint
bl_dos_choose_border (const BlPack *pack, guint8 (*guns)[3])
{
  gboolean is_cycled[BL_MAX_COLOURS] = { 0 };
  gboolean is_shown[BL_MAX_COLOURS] = { 0 };
  guint darkest = 0;

  mark_cycled_registers (pack, is_cycled);
  for (guint i = 0; i < BL_MAX_COLOURS; i++)
    if (!is_cycled[i] && (is_cycled[darkest] || lightness (guns[i]) < lightness (guns[darkest])))
      darkest = i;
  if (lightness (guns[darkest]) == 0)
    return darkest;
  mark_shown_registers (pack, is_shown);
  for (guint i = 0; i < BL_MAX_COLOURS; i++)
    if (!is_cycled[i] && !is_shown[i])
      {
        memset (guns[i], 0, sizeof guns[i]);
        return i;
      }
  return darkest;
}
