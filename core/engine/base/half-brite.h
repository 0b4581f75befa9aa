/* SPDX-License-Identifier: MIT-0 */
/* Extra Half-Brite: on OCS, a sixth bitplane of one playfield shows the 32 registers at half brightness. */
#pragma once

#include "core/engine/base/hardware-profile.h"

#define BL_HALF_BRITE_DEPTH 6
#define BL_HALF_BRITE_REGISTERS 32

/* Halves a $0RGB as the chips do. */
static inline uint16_t
bl_halve_rgb4 (uint16_t word)
{
  return word >> 1 & 0x777;
}

static inline bool
bl_is_half_brite (BlChipset chipset, int depth)
{
  return chipset == BL_CHIPSET_OCS && depth == BL_HALF_BRITE_DEPTH;
}

/* Returns the most bitplanes that a setting can ask for. */
static inline int
bl_hardware_most_depth (const BlHardware *hardware)
{
  return hardware->chipset == BL_CHIPSET_OCS ? BL_HALF_BRITE_DEPTH : hardware->max_depth;
}
