/* SPDX-License-Identifier: MIT-0 */
/* Tries the kit's calls on counters, signals, random numbers and text. test-example.c has its levels, and
 * chooses what it does with the first key. */
#include "assets.h"
#include "blitloom.h"
#include "messages.h"

#include <limits.h>
#include <string.h>

#define EXPECT(condition) ((condition) ? (void) 0 : kit_log ("calls: line %d is false", __LINE__))
#define TOSSES 20

static int frame;
static bool is_checking;
static int heads;

static void
check_counters (void)
{
  static const int bad[] = { -1, GAME_COUNTER_MOEDA_X + 1, 64, 65536, INT_MIN };

  EXPECT (kit_counter (GAME_COUNTER_LIVES) == 3 && kit_set_counter (GAME_COUNTER_LIVES, 500) == 99);
  EXPECT (kit_add_to_counter (GAME_COUNTER_PICKUPS, -5) == 0 && kit_add_lives (0) == 99);
  EXPECT (kit_set_counter (GAME_COUNTER_MOEDA_X, INT_MIN) == -32767);
  EXPECT (kit_add_to_counter (GAME_COUNTER_MOEDA_X, INT_MAX) == 32767);
  EXPECT (kit_add_to_counter (GAME_COUNTER_MOEDA_X, INT_MAX) == 32767);
  EXPECT (kit_add_to_counter (GAME_COUNTER_HEALTH, -1) == 2);
  EXPECT (kit_property (KIT_HERO, GAME_PROPERTY_HEALTH) == 2);
  for (unsigned i = 0; i < sizeof bad / sizeof *bad; i++)
    EXPECT (kit_set_counter (bad[i], 1) == 0 && kit_add_to_counter (bad[i], 1) == 0 && !kit_send (bad[i]));
}

static void
check_random_numbers (void)
{
  int seen[6] = { 0 };

  EXPECT (kit_random (0) == 0 && kit_random (-3) == 0 && kit_random (65536) == 0 && kit_random (1) == 0);
  kit_seed_random (0);
  for (int i = 0; i < 600; i++)
    seen[kit_random (6)]++;
  for (int i = 0; i < 6; i++)
    EXPECT (seen[i] > 60 && seen[i] < 140);
  kit_seed_random (INT_MIN);
  EXPECT (kit_random (65535) != kit_random (65535));
}

/* The level answers a ping with a pong and counts 1, and the hero counts 100. */
static void
check_signals (void)
{
  EXPECT (kit_heard (GAME_SIGNAL_PONG) == (frame == 3) && !kit_heard (GAME_SIGNAL_PING) && !kit_heard (0));
  EXPECT (kit_counter (GAME_COUNTER_PINGS) == (frame < 2 ? 0 : frame < 5 ? 101 : 201));
  if (frame == 1)
    EXPECT (kit_send (GAME_SIGNAL_PING) && kit_send (GAME_SIGNAL_PING) && !kit_send (0));
  if (frame == 4)
    EXPECT (kit_send_to (GAME_SIGNAL_PING, KIT_HERO) && !kit_send_to (GAME_SIGNAL_PING, 0));
}

/* The level's rule tosses a coin for each signal, while there are 7 guards. It must get what the game got. */
static void
check_chance (void)
{
  if (frame == 1)
    {
      kit_set_counter (GAME_COUNTER_GUARDS, 7);
      kit_seed_random (5);
      for (int i = 0; i < TOSSES; i++)
        heads |= (kit_random (2) == 0) << i;
      kit_seed_random (5);
    }
  else if (frame <= TOSSES + 1)
    EXPECT (kit_counter (GAME_COUNTER_HEADS) == (heads >> (frame - 2) & 1));
  kit_set_counter (GAME_COUNTER_HEADS, 0);
  kit_send (GAME_SIGNAL_TOSS);
}

/* Each byte of the message would make a page. */
static void
leave_with_odd_text (void)
{
  static char pages[2 * KIT_TEXT_BYTES];

  memset (pages, '\f', sizeof pages - 1);
  EXPECT (kit_print (-1, "x") == 0 && kit_print (38, "x") == 0 && kit_print (INT_MAX, "x") == 0);
  EXPECT (kit_print (30, "%s", pages) == 8 && kit_print (0, "\xc3(\x80\x80\xff\xf0\x9f") == 5);
  EXPECT (!kit_say ("%s", "") && kit_say ("%s", pages) && !kit_say ("The box is taken"));
  kit_log ("calls: one\tline\nat %d\n", frame);
  kit_go_to (GAME_LEVEL_MUTE);
}

static void
check (void)
{
  if (frame == 1)
    {
      check_counters ();
      check_random_numbers ();
      EXPECT (kit_set_checkpoint (100, 120) && !kit_set_checkpoint (-1, 0)
              && !kit_set_checkpoint (0, INT_MAX));
    }
  check_signals ();
  check_chance ();
  if (frame == 5)
    kit_hurt ();
  if (frame < 60)
    return;
  EXPECT (kit_x (KIT_HERO) == 100 && kit_y (KIT_HERO) == 120);
  leave_with_odd_text ();
}

void
game_start (int level, bool is_new_game)
{
  frame = 0;
  is_checking = false;
  if (level == GAME_LEVEL_BARE)
    {
      EXPECT (!kit_send (GAME_SIGNAL_PING) && !kit_set_checkpoint (8, 8));
      kit_set_counter (GAME_COUNTER_SCORE, 1234);
      EXPECT (kit_print (20, "Too much to stay") == 16 && kit_print (20, "%-12s%04d", "Größe", -42) == 16);
      kit_print (36, "end of the bar");
    }
  if (level == GAME_LEVEL_MUTE)
    {
      EXPECT (kit_print (0, "a") == 0 && kit_print (0, "b") == 0 && !kit_say ("c") && !kit_say ("d"));
      kit_log ("calls: %d stay", kit_counter (GAME_COUNTER_MOEDA_X));
    }
}

void
game_frame (void)
{
  frame++;
  is_checking |= (kit_presses () & KIT_UP) != 0;
  if (is_checking)
    check ();
  else if (kit_presses () & KIT_FIRE2)
    kit_say ("%s", messages[frame - 2]);
  else if (kit_presses () & KIT_DOWN)
    kit_go_to (GAME_LEVEL_BARE);
}

bool
game_touch (KitActor actor, KitActor other)
{
  return true;
}
