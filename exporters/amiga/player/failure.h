/* SPDX-License-Identifier: MIT-0 */
/* What the player does when it cannot go on. */
#pragma once

#include "exporters/amiga/player/system.h"

/* Shows the reason on a red screen and sends it to the serial port. The ROM must have the machine. */
_Noreturn void fail (const char *reason);

Memory allocate_or_fail (uint32_t bytes, MemoryKind kind);
