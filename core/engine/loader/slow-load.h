/* SPDX-License-Identifier: MIT-0 */
/* Decides when a load gets a progress bar, which would only flash in a short one. */
#pragma once

#include "core/engine/base/arithmetic.h"

#include <stdbool.h>

/* Returns whether the load has taken `patience`, and at its pace so far has as long again to go. The two
 * times have one unit, and so have the two amounts. */
static inline bool
bl_load_is_slow (uint16_t time, uint16_t patience, uint16_t done, uint16_t left)
{
  return time >= patience && bl_multiply (time, left) >= bl_multiply (done, patience);
}
