/* SPDX-License-Identifier: MIT-0 */
/* Works out where each playfield is for a position of the camera. */
#pragma once

#include "core/engine/game/camera/camera.h"

/* Returns false if the pack has one playfield, which moves with the camera. */
bool bl_has_parallax (const BlPack *pack);

/* Sets an element of `scroll` for each playfield. */
void bl_parallax_scroll (const BlPack *pack, const BlCamera *camera, BlScroll *scroll);
