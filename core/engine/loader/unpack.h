/* SPDX-License-Identifier: MIT-0 */
#pragma once

#include "core/engine/base/far.h"

#include <stdbool.h>

/* Unpacks a block of packed-files.h in place. Its packed bytes are the last of its `bytes`. Returns false if
 * they are damaged, and never touches anything outside the block. */
bool bl_unpack_block (BlFar block, uint16_t bytes, uint16_t packed_bytes);
