/* SPDX-License-Identifier: MIT-0 */
#pragma once

#include <stdbool.h>

/* Call this as the cave starts. It writes in the status bar, and returns whether all was as expected. */
bool try_shared_calls (void);
