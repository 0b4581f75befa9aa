/* SPDX-License-Identifier: MIT-0 */
/* Save files beside PLAY.EXE. */
#pragma once

#include "core/engine/game/saves/storage.h"

extern const BlStorage storage_beside_program;
