/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Says in a line what an actor type does. */
#pragma once

#include "core/model/game/actor-type.h"

char *bl_type_summary (const BlActorType *type);
