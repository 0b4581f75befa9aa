/* SPDX-License-Identifier: MIT-0 */
/* Finds out which chips and which video standard the machine has, and switches to PAL for a tall screen. The
 * ROM must have the machine. */
#pragma once

#include <stdbool.h>

bool chipset_is_aga (void);

/* Returns whether the frames are NTSC's now, whatever the machine's clock. It takes up to two of them. */
bool chipset_shows_ntsc (void);

/* Returns false if Agnus cannot, as the original one cannot. */
bool chipset_switch_to_pal (void);

/* Undoes that switch, if there was one. */
void chipset_restore_standard (void);
