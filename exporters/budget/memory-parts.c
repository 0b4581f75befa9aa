/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/budget/memory-parts.h"

#include "core/engine/amiga/video.h"
#include "core/engine/game/world.h"
#include "core/engine/vga/vga-block.h"
#include "exporters/dos/block-compiler.h"

#include <glib/gi18n.h>

/* On DOS they are compiled to code. */
static gint64
measure_glyphs (const BlPack *pack, guint count)
{
  BlPackHeader header = *pack->header;

  if (header.display != BL_DISPLAY_MODE_X && header.display != BL_DISPLAY_COMPOSITE)
    return (gint64) count * BL_GLYPH_SIZE * (gint64) sizeof (guint16);
  if (count == 0)
    return 0;

  BlPack glyphs = *pack;

  header.graphics_size = count * sizeof (BlVgaBlock);
  glyphs.header = &header;
  glyphs.graphics += bl_pack_text (pack)->glyphs;

  g_autoptr (GArray) units = g_array_new (FALSE, FALSE, sizeof (BlArtUnit));
  g_autoptr (GBytes) code = bl_dos_compile_blocks (
      &glyphs, header.display == BL_DISPLAY_MODE_X ? BL_BLOCKS_PLANAR : BL_BLOCKS_CHUNKY, units);

  return (gint64) g_bytes_get_size (code);
}

void
bl_measure_memory_parts (const BlBake *bake, BlMemoryPart parts[BL_MEMORY_PARTS])
{
  static const BlPackRules none;
  const BlPack *pack = bl_bake_get_pack (bake);
  const BlPackRules *rules = pack->header->rules == 0 ? &none : bl_pack_table (pack, pack->header->rules);
  BlTextSize text = bl_bake_get_text_size (bake);
  const BlMemoryPart measured[BL_MEMORY_PARTS] = {
    { "rules", N_ ("rules"),
      rules->memories - rules->code + rules->listener_count * (gint64) sizeof (BlPackListener) },
    { "kinds", N_ ("actor kinds"), rules->code - rules->kinds },
    { "memories", N_ ("actor memories"), rules->listeners - rules->memories },
    { "awake-actors", N_ ("awake actors"), bl_actor_pool_capacity (pack) == 0 ? 0 : bl_world_measure (pack) },
    { "texts", N_ ("texts"), text.bytes },
    { "glyphs", N_ ("glyphs"), measure_glyphs (pack, text.glyphs) },
  };

  memcpy (parts, measured, sizeof measured);
}

gint64
bl_measure_bitmap (const BlPack *pack, int index)
{
  const BlPackPlayfield *playfield = &pack->playfields[index];
  const BlPackLineScroll *bands = bl_pack_table (pack, playfield->line_scroll);
  const BlPackBackdrop *backdrop = bl_pack_table (pack, pack->header->sprite_backdrop);
  gint64 word = sizeof (guint16);

  if (pack->header->chipset == BL_CHIPSET_VGA)
    return 0;
  if (playfield->line_scroll != 0)
    return (gint64) bands->plane_bytes * playfield->depth
           + 2 * word * BL_COPPER_INSTRUCTION_WORDS * bands->most_instructions;
  if (index != 0 || pack->header->sprite_backdrop == 0)
    return 0;
  /* A routine is in the pack, and twice in chip memory. */
  return (gint64) backdrop->channel_bytes * backdrop->columns * backdrop->column_channels
         + 3 * word * backdrop->routine_words * backdrop->routine_count;
}

BlBitmapCost
bl_find_largest_bitmap (const BlPack *pack)
{
  BlBitmapCost largest = { 0 };

  for (int i = 0; i < pack->header->playfield_count; i++)
    if (bl_measure_bitmap (pack, i) > largest.bytes)
      largest = (BlBitmapCost){ i, bl_measure_bitmap (pack, i), pack->playfields[i].line_scroll != 0 };
  return largest;
}

static gint64
measure_reloads (const BlPack *pack, const BlPackPlayfield *playfield)
{
  const BlPackColourReloads *record = bl_pack_table (pack, playfield->colour_reloads);

  if (playfield->colour_reloads == 0)
    return 0;

  const BlPackColourReload *first = bl_pack_table (pack, record->reloads);
  const BlPackColourReload *last = first;
  /* A move is listed once, and has a wait beside it in each copper list. */
  gint64 move_bytes = sizeof (BlCopperMove) + sizeof (guint16) * 2 * 2 * BL_COPPER_INSTRUCTION_WORDS;

  while (last->time != INT32_MAX)
    last++;
  return (last + 1 - first) * (gint64) sizeof *first
         + move_bytes * record->most_in_view * (bl_pack_is_aga (pack->header) ? BL_AGA_MOVES_A_COLOUR : 1);
}

void
bl_measure_display_parts (const BlBake *bake, BlMemoryPart parts[BL_DISPLAY_PARTS])
{
  const BlPack *pack = bl_bake_get_pack (bake);
  const BlPackSprites *sprites = bl_pack_sprites (pack);
  gint64 backdrop = 0;
  gint64 bands = 0;
  gint64 reloads = 0;

  for (int i = 0; i < pack->header->playfield_count; i++)
    {
      *(pack->playfields[i].line_scroll != 0 ? &bands : &backdrop) += bl_measure_bitmap (pack, i);
      reloads += measure_reloads (pack, &pack->playfields[i]);
    }

  const BlMemoryPart measured[BL_DISPLAY_PARTS] = {
    { "sprite-chains", N_ ("sprite chains"), sprites == NULL ? 0 : 2 * sprites->chains[BL_SPRITE_CHANNELS] },
    { "sprite-backdrop", N_ ("sprite backdrop"), backdrop },
    { "scroll-bands", N_ ("scroll bands"), bands },
    { "colour-reloads", N_ ("colour reloads"), reloads },
  };

  memcpy (parts, measured, sizeof measured);
}
