/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whether a level is so small and so calm that an A500 can give it a bitplane that it does not need. */
#pragma once

#include "core/bake/actors/actor-collector.h"

/* For a level of one playfield. It is a cautious guess, made before the level is packed. */
gboolean bl_can_spare_bitplane (const BlFlatPlayfield *flat, const BlActorCollector *collector, int depth);
