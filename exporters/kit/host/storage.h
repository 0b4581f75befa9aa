/* SPDX-License-Identifier: MIT-0 */
/* Save files beside the host's program. */
#pragma once

#include "core/engine/game/saves/storage.h"

extern const BlStorage bl_host_storage;
