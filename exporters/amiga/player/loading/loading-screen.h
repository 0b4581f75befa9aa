/* SPDX-License-Identifier: MIT-0 */
/* The measures of the copper list that loading-screen.inc writes. Assembly includes this too. */
#pragma once

#define BL_BAR_LINES 4
#define BL_BAR_STEPS 48 /* of four pixels */
#define BL_BAR_HIDDEN (-1)

/* The boot block fills so much of the bar, and the first level the rest. */
#define BL_BAR_BOOT_STEPS 16

#define BL_LOADING_LIST_INSTRUCTIONS (5 + 6 * BL_BAR_LINES)
