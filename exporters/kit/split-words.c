/* SPDX-License-Identifier: MIT-0 */
/* The kit's filter for gcc's assembly. A 68000 cannot read or write a word at an odd address, but gcc for
 * m68k Linux does that whatever its flags say, as when it copies a struct of chars.
 *
 * With -dP, comments before each instruction give the alignment that gcc knows its operands to have. An
 * operand that may be odd is copied a byte at a time to or from an even place, which the instruction then
 * uses. All other instructions stay as they are. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LINE_BYTES 4096
#define MAX_OPERANDS 2

/* These are in odd-words.S. */
#define EVEN_PLACE "__even_place"
#define SAVE_FLAGS "\tjsr __save_flags\n"
#define RESTORE_FLAGS "\tjsr __restore_flags\n"

/* What the comments say of the instructions that follow them. */
typedef struct
{
  int count; /* of the operands in memory; a destination comes first */
  bool first_may_be_odd;
  bool any_may_be_odd;
} Alignments;

typedef struct
{
  const char *name; /* without its size */
  char size;
  int bytes;
  int count;
  const char *operands[MAX_OPERANDS];
  bool may_be_odd[MAX_OPERANDS];
} Instruction;

static bool
starts_with (const char *text, const char *start)
{
  return strncmp (text, start, strlen (start)) == 0;
}

static bool
is_named (const Instruction *instruction, const char *name)
{
  return strcmp (instruction->name, name) == 0;
}

/* A comment starts as "|(insn", and ends each operand in memory with its alignment in bits, as in " A8]". */
static void
read_comment (Alignments *alignments, const char *line)
{
  if (line[1] == '(')
    *alignments = (Alignments){ 0 };
  for (const char *at = strstr (line, " A"); at != NULL; at = strstr (at + 1, " A"))
    {
      char *end;
      long bits = strtol (at + 2, &end, 10);

      if (bits == 0 || *end != ']')
        continue;
      if (alignments->count++ == 0)
        alignments->first_may_be_odd = bits == 8;
      alignments->any_may_be_odd |= bits == 8;
    }
}

/* Cuts up the line. Returns false unless it is an instruction that works on words or longs. */
static bool
parse (Instruction *instruction, char *line)
{
  char *name = line[0] == '\t' ? strtok (line, " \t\n") : NULL;
  char *operands = name == NULL ? NULL : strtok (NULL, "\t|\n");
  char *dot = operands == NULL ? NULL : strchr (name, '.');
  bool is_in_brackets = false;

  if (dot == NULL || dot == name || (dot[1] != 'w' && dot[1] != 'l') || starts_with (name, "movem"))
    return false;
  *dot = '\0';
  *instruction = (Instruction){ name, dot[1], dot[1] == 'w' ? 2 : 4, 1, { operands } };
  for (char *at = operands; *at != '\0' && instruction->count < MAX_OPERANDS; at++)
    if (*at == '(' || *at == ')')
      is_in_brackets = *at == '(';
    else if (*at == ',' && !is_in_brackets)
      {
        *at = '\0';
        instruction->operands[instruction->count++] = at + 1 + strspn (at + 1, " ");
      }
  return true;
}

static bool
is_in_memory (const char *operand)
{
  return operand[0] != '%' && operand[0] != '#';
}

/* The stack is even, and so are the tables of a switch, which are reached from the program counter. */
static bool
may_be_odd (const char *operand, bool is_unaligned)
{
  char *base;
  long offset = strtol (operand, &base, 0);

  if (!is_in_memory (operand) || strstr (operand, "%pc") != NULL || strcmp (operand, "-(%sp)") == 0)
    return false;
  if (starts_with (base, "(%sp)") || starts_with (base, "(%fp)") || *base == '\0')
    return offset % 2 != 0;
  return is_unaligned;
}

static bool
find_odd_operands (Instruction *instruction, const Alignments *alignments)
{
  bool is_copy = is_named (instruction, "move") && is_in_memory (instruction->operands[0]);

  /* A copy must not split its write to a hardware register just because its source may be odd. */
  for (int i = 0; i < instruction->count; i++)
    instruction->may_be_odd[i] =
        may_be_odd (instruction->operands[i],
                    is_copy && i == 1 ? alignments->first_may_be_odd : alignments->any_may_be_odd);
  return instruction->may_be_odd[0] || instruction->may_be_odd[1];
}

static bool
steps_down (const char *operand)
{
  return starts_with (operand, "-(");
}

static bool
steps_up (const char *operand)
{
  return operand[strlen (operand) - 1] == '+';
}

/* With `steps`, an operand such as (%a0)+ or -(%a0) moves its register, as the instruction would have. */
static void
print_byte (const char *operand, int byte, bool steps)
{
  const char *base = strchr (operand, '(');

  if (!steps_down (operand) && !steps_up (operand))
    printf ("%d%s%s", byte, base == operand ? "" : "+", operand);
  else if (steps)
    printf ("%s", operand);
  else
    printf ("%d%.*s", byte, (int) strcspn (base, "+"), base);
}

static void
copy_bytes (const Instruction *instruction, int index, bool is_store, bool steps)
{
  const char *operand = instruction->operands[index];

  for (int i = 0; i < instruction->bytes; i++)
    {
      int byte = steps_down (operand) ? instruction->bytes - 1 - i : i;
      int place = index * instruction->bytes + byte;

      printf (is_store ? "\tmove.b " EVEN_PLACE "+%d," : "\tmove.b ", place);
      print_byte (operand, byte, steps);
      printf (is_store ? "\n" : "," EVEN_PLACE "+%d\n", place);
    }
}

/* These take their two operands in memory only through address registers that step. */
static bool
needs_registers (const Instruction *instruction)
{
  return is_named (instruction, "cmpm") || is_named (instruction, "addx") || is_named (instruction, "subx");
}

static void
print_on_even_place (const Instruction *instruction)
{
  int bytes = instruction->bytes;

  if (needs_registers (instruction))
    {
      bool is_down = steps_down (instruction->operands[0]);

      printf ("\tmovem.l %%a0-%%a1,-(%%sp)\n\tlea " EVEN_PLACE "+%d,%%a0\n\tlea %d(%%a0),%%a1\n"
              "\t%s.%c %s\n\tmovem.l (%%sp)+,%%a0-%%a1\n",
              is_down ? bytes : 0, bytes, instruction->name, instruction->size,
              is_down ? "-(%a0),-(%a1)" : "(%a0)+,(%a1)+");
      return;
    }
  printf ("\t%s.%c ", instruction->name, instruction->size);
  for (int i = 0; i < instruction->count; i++)
    {
      if (instruction->may_be_odd[i])
        printf (EVEN_PLACE "+%d", i * bytes);
      else
        printf ("%s", instruction->operands[i]);
      putchar (i + 1 < instruction->count ? ',' : '\n');
    }
}

/* Copying bytes changes the flags, which must end up as the instruction alone would have left them. */
static void
print_split (const Instruction *instruction)
{
  int last = instruction->count - 1;
  const char *target = instruction->operands[last];
  bool is_comparison = starts_with (instruction->name, "cmp") || is_named (instruction, "tst");
  bool is_written = instruction->may_be_odd[last] && !is_comparison;
  bool is_read = !is_named (instruction, "move") && !is_named (instruction, "clr");
  bool keeps_flags = target[0] == '%' && target[1] != 'd' && !is_comparison;

  printf ("%s", keeps_flags ? SAVE_FLAGS : "");
  if (last > 0 && instruction->may_be_odd[0])
    copy_bytes (instruction, 0, false, true);
  if (instruction->may_be_odd[last] && is_read)
    copy_bytes (instruction, last, false, !is_written || steps_down (target));
  printf ("%s", keeps_flags ? RESTORE_FLAGS : "");
  print_on_even_place (instruction);
  if (!is_written)
    return;
  printf ("%s", is_read ? SAVE_FLAGS : "");
  copy_bytes (instruction, last, true, !is_read || steps_up (target));
  if (is_read)
    printf (RESTORE_FLAGS);
  else
    printf ("\ttst.%c " EVEN_PLACE "+%d\n", instruction->size, last * instruction->bytes);
}

int
main (void)
{
  char line[LINE_BYTES];
  char words[LINE_BYTES];
  Alignments alignments = { 0 };
  bool is_hand_written = false;

  while (fgets (line, sizeof line, stdin) != NULL)
    {
      Instruction instruction;

      if (starts_with (line, "#APP") || starts_with (line, "#NO_APP"))
        is_hand_written = starts_with (line, "#APP");
      if (line[0] == '|')
        read_comment (&alignments, line);
      if (!is_hand_written && parse (&instruction, memcpy (words, line, strlen (line) + 1))
          && find_odd_operands (&instruction, &alignments))
        print_split (&instruction);
      else
        fputs (line, stdout);
    }
  return ferror (stdin) || fclose (stdout) != 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
