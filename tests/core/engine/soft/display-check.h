/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Plays seeded random levels on a machine's display model, and compares every frame with the plain redraw. */
#pragma once

#include "tests/support/random-project.h"
#include "tests/support/suite.h"

typedef struct
{
  BlMachine machine;
  BlSettings settings; /* what it leaves open is the machine's default */
  BlRandomProject shape;
  guint32 seed;
} BlDisplayCase;

/* Plays random input for `frames` frames, with direct controls and with inertia, and a jump now and then. */
void bl_check_display_at_random (BlDisplayCase display_case, guint frames);

/* From each of the 16 phases within a tile, on both axes, goes a frame in each of the eight directions, and
 * back. */
void bl_check_display_phases (BlDisplayCase display_case);

/* Adds tests that do both, and go to each corner, on a machine's default screen: at every speed, and on
 * levels that are smaller than the screen, one tile wide, 1,000 tiles wide, and of other cell sizes. Once in
 * a test program. */
void bl_add_display_tests (TCase *tests, BlMachine machine);
