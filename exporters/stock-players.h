/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The players that the build embeds, each with another set of features. meson.build has their table. */
#pragma once

#include "core/engine/base/hardware-profile.h"
#include "core/engine/pack/features.h"

/* Returns the file name of the machine's smallest player that has all those features. */
const char *bl_choose_stock_player (BlMachine machine, BlFeatures features);
