/* SPDX-License-Identifier: MIT-0 */
/* Takes the cards, the keyboard and the timer, and gives them back on every way out. */
#pragma once

/* A kit calls this before all else, so that a crash is one of those ways. */
void system_catch_traps (void);

/* Does nothing if they are taken already. */
void system_take (void);

/* `complaint` is a line to print, or NULL if all is well. */
_Noreturn void system_quit (const char *complaint);
