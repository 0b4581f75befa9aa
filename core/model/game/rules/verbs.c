/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The grammar of rules, as tables. */
#include "core/model/game/rules/rule.h"

#include <glib/gi18n.h>

#define WORDS(...)                                                                                           \
  (const char *const[]) { __VA_ARGS__, NULL }

static const BlSlotInfo slots[BL_SLOT_COUNT] = {
  [BL_SLOT_SIDE] = { N_ ("a side"), WORDS ("anywhere", "above", "below", "left", "right", "side") },
  [BL_SLOT_BUTTON] = { N_ ("a button"), WORDS ("left", "right", "up", "down", "fire", "fire2") },
  [BL_SLOT_COMPARISON] = { N_ ("a comparison"), WORDS ("=", "!=", "<", "<=", ">", ">=") },
  [BL_SLOT_DIRECTION] = { N_ ("a direction"),
                          WORDS ("right", "left", "down", "up", "ahead", "back", "away", "to-hero") },
  [BL_SLOT_WHO] = { N_ ("an actor type"), WORDS ("hero", "any", "enemy", "same") },
  [BL_SLOT_TYPE] = { N_ ("an actor type") },
  [BL_SLOT_ACTOR] = { N_ ("an actor"), WORDS ("self", "other", "hero") },
  [BL_SLOT_RECEIVER] = { N_ ("an actor"), WORDS ("self", "other", "hero", "all") },
  [BL_SLOT_AREA] = { N_ ("an area"), WORDS ("self", "other", "hero", "level") },
  [BL_SLOT_VARIABLE] = { N_ ("a counter or a property") },
  [BL_SLOT_VALUE] = { N_ ("a number, a counter or a property"), NULL, -G_MAXINT16, G_MAXINT16 },
  [BL_SLOT_SECONDS] = { N_ ("a time in seconds"), NULL, 0, BL_MAX_RULE_SECONDS },
  [BL_SLOT_PIXELS] = { N_ ("a distance in pixels"), NULL, 0, 4096 },
  [BL_SLOT_PERCENT] = { N_ ("a percentage"), NULL, 0, 100 },
  [BL_SLOT_SPEED] = { N_ ("a speed in pixels a second"), NULL, 0, BL_MAX_RULE_SPEED },
  [BL_SLOT_VELOCITY] = { N_ ("a speed in pixels a second"), NULL, -400, 400 },
  [BL_SLOT_SIGNAL] = { N_ ("a signal") },
  [BL_SLOT_ANIMATION] = { N_ ("an animation") },
  [BL_SLOT_TILE] = { N_ ("a tile’s name") },
  [BL_SLOT_LAYER] = { N_ ("a layer") },
  [BL_SLOT_EFFECT] = { N_ ("a sound effect") },
  [BL_SLOT_TUNE] = { N_ ("a tune") },
  [BL_SLOT_LEVEL] = { N_ ("a level"), WORDS ("next", "ending", "game-over") },
  [BL_SLOT_ENTRANCE] = { N_ ("an entrance") },
  [BL_SLOT_TEXT] = { N_ ("a text") },
};

static const BlVerbInfo verbs[BL_VERB_COUNT] = {
  [BL_WHEN_STARTS] = { "it starts", N_ ("it starts"), BL_PART_WHEN },
  [BL_WHEN_TOUCHED] = { "touched by % | from %",
                        N_ ("a touch begins"),
                        BL_PART_WHEN,
                        { BL_SLOT_WHO, BL_SLOT_SIDE },
                        "anywhere" },
  [BL_WHEN_TOUCHING] = { "touching % | from %",
                         N_ ("a touch goes on"),
                         BL_PART_WHEN,
                         { BL_SLOT_WHO, BL_SLOT_SIDE },
                         "anywhere" },
  [BL_WHEN_HIT] = { "hit", N_ ("it is hit"), BL_PART_WHEN },
  [BL_WHEN_BEATEN] = { "beaten", N_ ("it is beaten"), BL_PART_WHEN },
  [BL_WHEN_WALL] = { "it meets a wall", N_ ("it meets a wall"), BL_PART_WHEN },
  [BL_WHEN_EDGE] = { "it meets an edge", N_ ("it meets an edge"), BL_PART_WHEN },
  [BL_WHEN_PRESSED] = { "% is pressed", N_ ("a button is pressed"), BL_PART_WHEN, { BL_SLOT_BUTTON } },
  [BL_WHEN_HELD] = { "% is held", N_ ("a button is held"), BL_PART_WHEN, { BL_SLOT_BUTTON } },
  [BL_WHEN_TIMER] = { "timer ends", N_ ("its timer ends"), BL_PART_WHEN },
  [BL_WHEN_EVERY] = { "every %", N_ ("every so many seconds"), BL_PART_WHEN, { BL_SLOT_SECONDS } },
  [BL_WHEN_SIGNAL] = { "signal %", N_ ("a signal comes"), BL_PART_WHEN, { BL_SLOT_SIGNAL } },

  [BL_IF_COMPARE] = { "% % %",
                      N_ ("a comparison holds"),
                      BL_PART_IF,
                      { BL_SLOT_VALUE, BL_SLOT_COMPARISON, BL_SLOT_VALUE } },
  [BL_IF_NEAR] = { "% is within %", N_ ("an actor is near"), BL_PART_IF, { BL_SLOT_WHO, BL_SLOT_PIXELS } },
  [BL_IF_CHANCE] = { "chance %", N_ ("by chance"), BL_PART_IF, { BL_SLOT_PERCENT } },
  [BL_IF_PRESSED] = { "% is pressed", N_ ("a button is pressed"), BL_PART_IF, { BL_SLOT_BUTTON } },
  [BL_IF_HELD] = { "% is held", N_ ("a button is held"), BL_PART_IF, { BL_SLOT_BUTTON } },

  [BL_DO_ADD] = { "add % to %", N_ ("add"), BL_PART_DO, { BL_SLOT_VALUE, BL_SLOT_VARIABLE } },
  [BL_DO_SUBTRACT] = { "subtract % from %",
                       N_ ("subtract"),
                       BL_PART_DO,
                       { BL_SLOT_VALUE, BL_SLOT_VARIABLE } },
  [BL_DO_SET] = { "set % to %", N_ ("set"), BL_PART_DO, { BL_SLOT_VARIABLE, BL_SLOT_VALUE } },
  [BL_DO_SPAWN] = { "spawn % | at %", N_ ("spawn"), BL_PART_DO, { BL_SLOT_TYPE, BL_SLOT_ACTOR }, "self" },
  [BL_DO_SHOOT] = { "shoot % | %", N_ ("shoot"), BL_PART_DO, { BL_SLOT_TYPE, BL_SLOT_DIRECTION }, "ahead" },
  [BL_DO_HURT] = { "hurt % | by %", N_ ("hurt"), BL_PART_DO, { BL_SLOT_ACTOR, BL_SLOT_VALUE }, "1" },
  [BL_DO_PUSH] = { "push % % %",
                   N_ ("push"),
                   BL_PART_DO,
                   { BL_SLOT_ACTOR, BL_SLOT_DIRECTION, BL_SLOT_SPEED } },
  [BL_DO_TURN] = { "turn % | %", N_ ("turn"), BL_PART_DO, { BL_SLOT_ACTOR, BL_SLOT_DIRECTION }, "back" },
  [BL_DO_REMOVE] = { "remove %", N_ ("remove"), BL_PART_DO, { BL_SLOT_ACTOR } },
  [BL_DO_ANIMATE] = { "animate %", N_ ("play an animation"), BL_PART_DO, { BL_SLOT_ANIMATION } },
  [BL_DO_ANIMATE_ONCE] = { "animate % once",
                           N_ ("play an animation once"),
                           BL_PART_DO,
                           { BL_SLOT_ANIMATION } },
  [BL_DO_STOP_ANIMATING] = { "look as usual", N_ ("look as usual"), BL_PART_DO },
  [BL_DO_SET_TILE] = { "set tile % | in %",
                       N_ ("change cells"),
                       BL_PART_DO,
                       { BL_SLOT_TILE, BL_SLOT_AREA },
                       "self" },
  [BL_DO_CLEAR_TILE] = { "clear tile | in %", N_ ("clear cells"), BL_PART_DO, { BL_SLOT_AREA }, "self" },
  [BL_DO_SHOW_LAYER] = { "show layer % | in %",
                         N_ ("show a layer"),
                         BL_PART_DO,
                         { BL_SLOT_LAYER, BL_SLOT_AREA },
                         "level" },
  [BL_DO_HIDE_LAYER] = { "hide layer % | in %",
                         N_ ("hide a layer"),
                         BL_PART_DO,
                         { BL_SLOT_LAYER, BL_SLOT_AREA },
                         "level" },
  [BL_DO_SEND] = { "send % | to %",
                   N_ ("send a signal"),
                   BL_PART_DO,
                   { BL_SLOT_SIGNAL, BL_SLOT_RECEIVER },
                   "all" },
  [BL_DO_WAIT] = { "wait %", N_ ("wait"), BL_PART_DO, { BL_SLOT_SECONDS } },
  [BL_DO_START_TIMER] = { "start timer %", N_ ("start its timer"), BL_PART_DO, { BL_SLOT_SECONDS } },
  [BL_DO_SAY] = { "say %", N_ ("say"), BL_PART_DO, { BL_SLOT_TEXT } },
  [BL_DO_CHECKPOINT] = { "set checkpoint", N_ ("set the checkpoint"), BL_PART_DO },
  [BL_DO_GO_TO] = { "go to % | at %",
                    N_ ("go to a level"),
                    BL_PART_DO,
                    { BL_SLOT_LEVEL, BL_SLOT_ENTRANCE },
                    "" },
  [BL_DO_SCROLL] = { "scroll across % down %",
                     N_ ("scroll the level"),
                     BL_PART_DO,
                     { BL_SLOT_VELOCITY, BL_SLOT_VELOCITY } },
  [BL_DO_SHAKE] = { "shake %", N_ ("shake the screen"), BL_PART_DO, { BL_SLOT_SECONDS } },
  [BL_DO_FADE] = { "fade", N_ ("fade out and in"), BL_PART_DO },
  [BL_DO_PLAY] = { "play %", N_ ("play a sound effect"), BL_PART_DO, { BL_SLOT_EFFECT } },
  [BL_DO_PLAY_MUSIC] = { "play music %", N_ ("change the music"), BL_PART_DO, { BL_SLOT_TUNE } },
  [BL_DO_STOP_MUSIC] = { "stop music", N_ ("stop the music"), BL_PART_DO },
  [BL_DO_FADE_MUSIC] = { "fade music | over %",
                         N_ ("fade the music out"),
                         BL_PART_DO,
                         { BL_SLOT_SECONDS },
                         "1" },
};

const BlVerbInfo *
bl_verb_info (BlVerb verb)
{
  return &verbs[verb];
}

const BlSlotInfo *
bl_slot_info (BlSlot slot)
{
  return &slots[slot];
}

int
bl_argument_keyword (const BlArgument *argument, BlSlot slot)
{
  const char *const *keywords = argument->is_quoted ? NULL : slots[slot].keywords;

  for (int i = 0; keywords != NULL && keywords[i] != NULL; i++)
    if (g_ascii_strcasecmp (keywords[i], argument->text) == 0)
      return i;
  return BL_NO_KEYWORD;
}

gboolean
bl_argument_number (const BlArgument *argument, double *number)
{
  const char *text = argument->text;
  char *end = NULL;

  if (!argument->is_quoted
      && (g_ascii_strcasecmp (text, "true") == 0 || g_ascii_strcasecmp (text, "false") == 0))
    {
      *number = g_ascii_tolower (*text) == 't';
      return TRUE;
    }
  /* The library would also take words such as "inf". */
  if (argument->is_quoted || text[strspn (text, "+-.0123456789")] != '\0')
    return FALSE;
  *number = g_ascii_strtod (text, &end);
  return end != text && *end == '\0';
}
