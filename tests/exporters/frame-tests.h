/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tests on every frame that both players share. */
#pragma once

#include "tests/support/every-frame.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"

/* Plays a scene that has a hero, with a line of hazards on either side of it. Fails unless
 * the hero took some, and came back after a lost life. */
BlPlaySummary bl_check_dangerous_scene (guint32 seed, BlRandomScene shape, BlSettings settings);

/* `check` plays an export in the machine's emulator. With BL_TEST_LONG set, adds the long tests instead. */
void bl_add_frame_tests (TCase *tests, BlMachine machine, BlPlaySummary (*check) (BlExport export));
