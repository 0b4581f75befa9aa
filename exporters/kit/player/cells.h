/* SPDX-License-Identifier: MIT-0 */
/* A game's changes to the cells. They go into the pack's own map, so what scrolls into view has them. */
#pragma once

void bl_kit_cells_start (void);

/* Has the display draw some of the blocks that have changed. */
void bl_kit_cells_draw (void);
