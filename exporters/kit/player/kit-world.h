/* SPDX-License-Identifier: MIT-0 */
/* The level in play, for the files behind blitloom.h. */
#pragma once

#include "blitloom.h"
#include "core/engine/game/hooks.h"
#include "core/engine/pack/pack-kit.h"

extern BlWorld *bl_kit_world;
extern const BlPackKit *bl_kit_layout;
