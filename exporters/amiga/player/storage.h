/* SPDX-License-Identifier: MIT-0 */
/* Save files in the program's drawer, by calls that Kickstart 1.3 has. They need AmigaDOS, and the ROM must
 * have the machine. */
#pragma once

#include "core/engine/game/saves/storage.h"

extern const BlStorage storage_beside_program;
