/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives a random scene much text, and makes input that opens, turns and closes its box. */
#pragma once

#include "core/model/game/script.h"
#include "core/model/project/project.h"

/* Lays out the status bar from edge to edge, changes the inks, and makes the pause several pages long. */
void bl_test_add_text (BlProject *project);

/* Returns a script of steps in which the hero wanders and often pauses. Every other pause has a page
 * turned. */
BlScript *bl_test_pausing_script (guint32 seed, int pauses);
