/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns a script of keys into the file that a player replays. */
#pragma once

#include "core/model/game/script.h"
#include "core/model/project/machine.h"

/* The script as core/engine/game/replay.h reads it on that machine. */
GBytes *bl_bake_script (const BlScript *script, BlMachine machine, gboolean wants_checksums);
