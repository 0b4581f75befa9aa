/* SPDX-License-Identifier: MIT-0 */
/* Turns the processor's exceptions into a message with the cause and the address. Only a kit has this. */
#pragma once

/* trap-handler.S has this. Exec calls it, and it never returns. */
void crash_take_trap (void);
