/* SPDX-License-Identifier: MIT-0 */
#pragma once

#include <stdbool.h>

/* Returns whether the dialogue box is open with a message of the game's. */
bool bl_kit_is_saying (void);
