/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds palette entries for the colours of a reloaded picture, reusing those that its old version gives up.
 */
#pragma once

#include "core/base/task.h"
#include "core/edit/art/art.h"
#include "core/model/project/project.h"

/* Maps `art`, the new picture of the tileset at `index`, to `palette`, which becomes the project's palette
 * with the new colours. The entries that `recalled` or the painted pixels use are not given away. */
void bl_reload_merge_colours (const BlProject *project, guint index, BlArt *art, const BlImage *recalled,
                              BlPalette *palette, BlTask *task);
