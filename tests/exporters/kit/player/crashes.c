/* SPDX-License-Identifier: MIT-0 */
/* A game that crashes in another way for each key. The tests find a line by its comment. */
#include "blitloom.h"

#define OPAQUE __attribute__ ((noinline)) static

static volatile int zero;
static volatile long long result = 100;
static int scores[4];
static int frame;
static bool has_left;

OPAQUE void
write_at (void *place)
{
  *(volatile int *) place = frame; /* write */
  result++;
}

OPAQUE void
divide_ints (void)
{
  result = frame / zero; /* ints */
  result++;
}

OPAQUE void
divide_long_longs (void)
{
  result %= zero; /* long longs */
  result++;
}

OPAQUE void
divide_words (void)
{
#ifdef KIT_AMIGA
  __asm__ volatile("divu.w %1, %0" : "+d"(frame) : "d"(zero)); /* words */
#endif
  result++;
}

OPAQUE void
call_data (void)
{
  static const unsigned short illegal[] = { 0x4afc };
  void (*volatile function) (void) = (void (*) (void)) (__UINTPTR_TYPE__) illegal;

  function (); /* call */
  result++;
}

void
game_start (int level, bool is_new_game)
{
  if (has_left)
    __builtin_trap (); /* start */
}

void
game_frame (void)
{
  int keys = kit_presses ();

  if (frame++ == 0)
    kit_log ("blitloom ready");
  if (keys & KIT_LEFT)
#ifdef KIT_HOST
    write_at ((char *) scores + sizeof scores + zero);
#else
    write_at ((char *) scores + 1 + zero);
#endif
  if (keys & KIT_RIGHT)
    divide_ints ();
  if (keys & KIT_UP)
    divide_long_longs ();
  if (keys & KIT_FIRE)
    call_data ();
  if (keys & KIT_FIRE2)
    divide_words ();
  has_left = keys & KIT_DOWN;
  if (has_left)
    kit_go_to (0);
}

bool
game_touch (KitActor actor, KitActor other)
{
  return true;
}
