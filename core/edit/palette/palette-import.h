/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Adds the colours of a palette file to the project's. */
#pragma once

#include "core/base/task.h"
#include "core/model/art/palette.h"

/* Adds the colours that the palette lacks. `name` is for the warning that it is full. */
void bl_palette_append (BlPalette *palette, const BlPalette *other, const char *name, BlTask *task);
