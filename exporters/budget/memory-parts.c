/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/budget/memory-parts.h"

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

  g_autoptr (GBytes) code = bl_dos_compile_blocks (
      &glyphs, header.display == BL_DISPLAY_MODE_X ? BL_BLOCKS_PLANAR : BL_BLOCKS_CHUNKY);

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
