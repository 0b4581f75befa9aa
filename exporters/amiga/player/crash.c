/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/base/inlining.h"
#include "core/engine/base/text.h"
#include "core/engine/pack/features.h"
#include "exporters/amiga/player/failure.h"
#include "exporters/amiga/player/hardware.h"
#include "exporters/amiga/player/sound/paula.h"

enum
{
  ADDRESS_ERROR = 3, /* a bus error, the one before, is a bad address too */
  DIVISION_BY_ZERO = 5,
  FIRST_TRAP_INSTRUCTION = 32,
};

#define LONGEST_INSTRUCTION 10
#define SEARCHED_STACK_WORDS 256

/* The program is linked at 0, so an address less `start` is the one that its debugging information has. */
extern const uint16_t start[], code_end[];

/* trap-handler.S calls this. */
_Noreturn void crash_report (uint32_t exception, uint32_t opcode, const uint16_t *place,
                             const uint16_t *stack);

static inline bool
is_code (const uint16_t *place)
{
  return place > start && place < code_end && (uintptr_t) place % 2 == 0;
}

/* After an address error, a 68000 is some words past the start of the instruction. */
static inline const uint16_t *
find_opcode (const uint16_t *place, uint16_t opcode)
{
  for (const uint16_t *word = place - 1; word >= place - LONGEST_INSTRUCTION / 2; word--)
    if (*word == opcode)
      return word;
  return place;
}

static inline const uint16_t *
find_last_call (const uint16_t *stack)
{
  for (const uint16_t *end = stack + SEARCHED_STACK_WORDS; stack != end; stack++)
    {
      const uint16_t *place = *(const uint16_t *const *) (const void *) stack;

      if (is_code (place))
        return place - 1;
    }
  return start;
}

static inline const char *
name_cause (uint32_t exception)
{
  if (exception <= ADDRESS_ERROR)
    return "address error";
  if (exception == DIVISION_BY_ZERO)
    return "division by zero";
  return exception < FIRST_TRAP_INSTRUCTION ? "illegal instruction" : "trap";
}

BL_COLD void
crash_report (uint32_t exception, uint32_t opcode, const uint16_t *place, const uint16_t *stack)
{
  BlText message;

  message.length = 0;
  bl_text_add (&message, name_cause (exception));
  if (!is_code (place))
    {
      bl_text_add (&message, ", called");
      place = find_last_call (stack);
    }
  else if (opcode != 0)
    place = find_opcode (place, opcode);
  /* These two give the address of the next instruction, which may be on another line. */
  else if (exception == DIVISION_BY_ZERO || exception >= FIRST_TRAP_INSTRUCTION)
    place--;
  bl_text_add (&message, " at 00000");

  char *digit = message.letters + message.length;

  for (uint32_t address = (uintptr_t) place - (uintptr_t) start; address != 0; address >>= 4)
    *--digit = "0123456789abcdef"[address & 0xf];

  /* A level's first hook runs while the ROM has the machine, and only the ROM uses this interrupt. */
  if (!(custom_read (BL_INTENAR) & INTERRUPT_VERTICAL_BLANK))
    {
      if (BL_HAS (SOUND))
        paula_lend_interrupt ();
      system_lend ();
    }
  fail (message.letters);
}
