/* SPDX-License-Identifier: MIT-0 */
/* A game for the kit that does nothing but go round a loop of known length in each frame. */
#include "blitloom.h"

/* Volatile, so that the builds with and without the delay differ in nothing else. */
static volatile unsigned short rounds = ROUNDS;

void
game_start (int level, bool is_new_game)
{
}

void
game_frame (void)
{
  unsigned short left = rounds;

  /* A bare dbra would not do: its ten cycles put a 68000 out of step with the display's fetches. */
#ifdef KIT_DOS
  __asm__ volatile("1: .rept 100\n nop\n .endr\n loop 1b" : "+c"(left));
#else
  __asm__ volatile("1: .rept 100\n nop\n .endr\n dbra %0, 1b" : "+d"(left));
#endif
}

bool
game_touch (KitActor actor, KitActor other)
{
  return true;
}
