/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Adds random maps to a project. */
#pragma once

#include "core/edit/document.h"

/* Writes a picture of noise, and adds it as a level of such cells, in one command. */
void bl_random_map_edit (GRand *dice, BlDocument *document, int cell_side);
