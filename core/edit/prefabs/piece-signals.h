/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Signals between the objects of a piece. */
#pragma once

#include "core/model/project/project.h"

/* For a copy that is about to join `level`. Each signal that the piece both sends to all and hears is kept
 * from passing between the two. Where it has one listener, that becomes its senders' target, in the level
 * too, which plays as it did. If that is not enough, the piece's signal gets a new name, unless the level's
 * own rules use it. */
void bl_piece_separate_signals (const BlProject *project, BlLevel *piece, BlLevel *level);
