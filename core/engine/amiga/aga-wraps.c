/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/aga-wraps.h"

#define MOST_WHOLE_POINTERS 4

/* AGA's border is blank, so colour 0 need not wait. */
void
bl_aga_merge_wraps (BlCopper *list, const BlAmigaScreen *screen, const BlRing *ring,
                    const BlCopperReload *reloads, const BlCopperMove *moves)
{
  while (reloads->line != BL_COPPER_NO_LINE)
    {
      int16_t line = reloads->line;
      const BlCopperReload *end = reloads;
      int16_t planes = 0;

      while (end->line == line)
        planes += end++->depth;
      moves = bl_copper_add_moves (list, moves, line, 0);
      if (planes <= MOST_WHOLE_POINTERS)
        {
          bl_copper_wait_fetch (list, line, screen->fetch_end, 2 * planes);
          while (reloads != end)
            bl_copper_reload (list, reloads++);
          continue;
        }
      bl_copper_wait_line (list, line - 1);
      bl_aga_write_wrap_modulos (screen, ring, list);
      bl_copper_wait_fetch (list, line, screen->fetch_end, planes);
      while (reloads != end)
        bl_copper_reload_high_words (list, reloads++);
      /* The colours are in a hurry, while the modulos have until the end of the line. */
      moves = bl_copper_add_moves (list, moves, line + 1, 0);
      bl_amiga_screen_write_modulos (screen, ring->line_bytes, list);
    }
  bl_copper_add_moves (list, moves, BL_COPPER_NO_LINE, 0);
}
