/* SPDX-License-Identifier: MIT-0 */
/* Exec enters a task's trap handler in supervisor mode, with the exception's number on the stack above the
 * processor's own frame. This takes both off, and goes on in user mode, where the ROM can be called. */

#define EXEC_PROCESSOR_FLAGS 297
#define HAS_FRAME_FORMATS_BIT 0		/* a 68010 or later */
#define ADDRESS_ERROR 3
#define DIVISION_BY_ZERO 5

	.text
	.globl	crash_take_trap
crash_take_trap:
	move.l	(%sp)+, %d0
	moveq	#0, %d1			/* the instruction's first word, if the frame has it */
	moveq	#6, %d2			/* the frame's size */
	move.l	4.w, %a0
	btst	#HAS_FRAME_FORMATS_BIT, EXEC_PROCESSOR_FLAGS(%a0)
	beq.s	1f
	move.b	6(%sp), %d2
	lsr.b	#4, %d2
	move.b	frame_sizes(%pc,%d2.w), %d2
	bra.s	2f

/* A 68000 has eight more bytes in front for a bus or an address error. */
1:	subq.w	#ADDRESS_ERROR, %d0
	bgt.s	1f
	addq.l	#6, %sp
	move.w	(%sp)+, %d1
1:	addq.w	#ADDRESS_ERROR, %d0

2:	move.l	2(%sp), %a0
	add.w	%d2, %sp
	move.w	#0, %sr
report:	move.l	%sp, %a1
	movem.l	%d0-%d1/%a0-%a1, -(%sp)
	jsr	crash_report

frame_sizes:
	.byte	8, 8, 12, 12, 16, 8, 8, 60, 58, 20, 32, 92

/* The kit's division jumps here, with the game's return address on the stack. */
	.globl	__divide_by_zero
__divide_by_zero:
	moveq	#DIVISION_BY_ZERO, %d0
	moveq	#0, %d1
	move.l	(%sp), %a0
	bra.s	report
