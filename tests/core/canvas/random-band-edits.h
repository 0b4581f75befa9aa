/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Random edits of a playfield's scroll bands. */
#pragma once

#include "core/model/level/level.h"

/* Factors are in 256ths, which the machines hold exactly. Fails the test if the bands are left invalid. */
void bl_random_band_edit (GRand *dice, BlLevel *level, guint index);
