/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/bitmaps/copy-blits.h"

void
bl_blit_copies (BlBlitter *blitter, const BlPatches *patches, const uint8_t *source, uint8_t *target,
                int32_t row_bytes)
{
  for (const BlPatch *patch = patches->first; patch != patches->end; patch++)
    {
      bl_blitter_wait (blitter);
      blitter->control = BL_BLIT_COPY;
      blitter->masks = BL_BLIT_ALL_WORDS;
      blitter->a = source + patch->offset;
      blitter->d = target + patch->offset;
      blitter->a_modulo = blitter->d_modulo = row_bytes - 2 * (patch->size & BL_BLIT_WORDS_MASK);
      bl_blitter_start (blitter, patch->size);
    }
}
