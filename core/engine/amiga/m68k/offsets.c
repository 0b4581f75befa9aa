/* SPDX-License-Identifier: MIT-0 */
/* The numbers that the assembly shares with C. The build compiles this file to assembly, keeps the lines that
 * start with `.set`, and so makes offsets.inc. */
#include "core/engine/amiga/blitter.h"
#include "core/engine/amiga/patch.h"

#include <stddef.h>

#define SET(name, value) __asm__ volatile("\n.set " #name ", %c0" : : "i"(value))

void bl_list_offsets (void);

void
bl_list_offsets (void)
{
  SET (PATCHES_FIRST, offsetof (BlPatches, first));
  SET (PATCHES_END, offsetof (BlPatches, end));
  SET (PATCH_BYTES, sizeof (BlPatch));
  SET (PATCH_SIZE, offsetof (BlPatch, size));
  SET (PATCH_OFFSET, offsetof (BlPatch, offset));
  SET (BLTCON0, offsetof (struct BlBlitter, control));
  SET (BLTAFWM, offsetof (struct BlBlitter, masks));
  SET (BLTAPT, offsetof (struct BlBlitter, a));
  SET (BLTSIZE, offsetof (struct BlBlitter, size));
  SET (BLTAMOD, offsetof (struct BlBlitter, a_modulo));
  SET (DMACON, BL_BLITTER_TO_DMACON);
  SET (DMACONR, BL_BLITTER_TO_DMACONR);
  SET (BUSY_BIT, BL_BLITTER_BUSY_BIT);
  SET (PRIORITY_ON, BL_BLITTER_PRIORITY_ON);
  SET (PRIORITY_OFF, BL_BLITTER_PRIORITY_OFF);
  SET (BLIT_COPY, BL_BLIT_COPY);
  SET (WORDS_MASK, BL_BLIT_WORDS_MASK);
}
