/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Random edits that protect colours, and add art in the colours that the palette has. */
#pragma once

#include "core/model/project/project.h"

void bl_random_colour_edit (GRand *dice, BlProject *project);
