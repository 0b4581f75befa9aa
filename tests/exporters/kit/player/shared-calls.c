/* SPDX-License-Identifier: MIT-0 */
/* The calls on counters, signals, random numbers and text, in the game that calls every function. */
#include "shared-calls.h"

#include "assets.h"
#include "blitloom.h"

/* The numbers are the first three of a 16-bit xorshift (7, 9, 8) from 40503, scaled. */
bool
try_shared_calls (void)
{
  char word[8];

  kit_seed_random (1);
  kit_log ("The cave has %d lives", kit_counter (GAME_COUNTER_LIVES));
  return kit_random (100) == 44 && kit_random (6) == 2 && kit_random (65535) == 4944
         && kit_set_counter (GAME_COUNTER_DEPTH, -40) == -40
         && kit_add_to_counter (GAME_COUNTER_DEPTH, -2) == -42 && !kit_send (1) && !kit_send_to (1, KIT_HERO)
         && !kit_heard (1) && !kit_set_checkpoint (640, 0)
         && kit_format (word, sizeof word, "Gr%cße", 0xf6) == 7
         && kit_print (10, "%s %04d %u", word, kit_counter (GAME_COUNTER_DEPTH), 4000000000u) == 21
         && !kit_say ("The cave has no box");
}
