/* SPDX-License-Identifier: MIT-0 */
/* Calls into the ROM, the way back to AmigaDOS, and what gcc expects of a C library and of libgcc. */

/* start.S stores the stack pointer here. */
	.comm	dos_stack, 4

	.text

/* _Noreturn void return_to_dos (int32_t code) */
	.globl	return_to_dos
return_to_dos:
	move.l	4(%sp), %d0
	move.l	dos_stack, %sp
	movem.l	(%sp)+, %d2-%d7/%a2-%a6
	rts

/* uint32_t library_call (void *library, int32_t offset, a1, a0, d0, d1, d2), where NULL stands for exec */
	.globl	library_call
library_call:
	movem.l	%d2/%a2/%a6, -(%sp)
	lea	16(%sp), %a0
	move.l	(%a0)+, %d0
	bne.s	1f
	move.l	4.w, %d0
1:	move.l	%d0, %a6
	move.l	(%a0)+, %a2
	move.l	(%a0)+, %a1
	movem.l	4(%a0), %d0-%d2
	move.l	(%a0), %a0
	jsr	(%a6,%a2.l)
	movem.l	(%sp)+, %d2/%a2/%a6
	rts

/* void *exec_library (void) */
	.globl	exec_library
exec_library:
	move.l	4.w, %a0
	move.l	%a0, %d0
	rts

/* void loading_screen_write (uint16_t *list, int32_t steps) */
	.globl	loading_screen_write
loading_screen_write:
	move.l	4(%sp), %a0
	move.l	8(%sp), %d0
#include "exporters/amiga/player/loading/loading-screen.inc"

/* These two are for small things, a byte at a time. A pointer is returned in both a0 and d0. */
	.globl	memset
memset:	move.l	4(%sp), %a0
	movem.l	8(%sp), %d0-%d1
	bra.s	2f
1:	move.b	%d0, (%a0)+
2:	subq.l	#1, %d1
	bcc.s	1b
	bra.s	return_target

	.globl	memcpy
memcpy:	movem.l	4(%sp), %a0-%a1
	move.l	12(%sp), %d1
	bra.s	2f
1:	move.b	(%a1)+, (%a0)+
2:	subq.l	#1, %d1
	bcc.s	1b
return_target:
	move.l	4(%sp), %a0
	move.l	%a0, %d0
	rts

	.globl	__mulsi3
__mulsi3:
	move.w	4(%sp), %d0
	mulu.w	10(%sp), %d0
	move.w	6(%sp), %d1
	mulu.w	8(%sp), %d1
	add.w	%d1, %d0
	swap	%d0
	clr.w	%d0
	move.w	6(%sp), %d1
	mulu.w	10(%sp), %d1
	add.l	%d1, %d0
	rts

/* Divides d0 by a0, and leaves the remainder in d1. It takes three raster lines, so no frame of play
 * should call it. */
divide:	move.l	%d2, -(%sp)
	moveq	#0, %d1
	moveq	#31, %d2
1:	add.l	%d0, %d0
	addx.l	%d1, %d1
	bcs.s	2f
	cmp.l	%a0, %d1
	bcs.s	3f
2:	sub.l	%a0, %d1
	addq.l	#1, %d0
3:	dbra	%d2, 1b
	move.l	(%sp)+, %d2
	rts

	.globl	__udivsi3
__udivsi3:
	movem.l	4(%sp), %d0/%a0
	bra.s	divide

	.globl	__umodsi3
__umodsi3:
	movem.l	4(%sp), %d0/%a0
	bsr.s	divide
	move.l	%d1, %d0
	rts

	.globl	__divsi3
__divsi3:
	move.l	4(%sp), %d0
	bpl.s	1f
	neg.l	%d0
1:	move.l	8(%sp), %d1
	bpl.s	2f
	neg.l	%d1
2:	move.l	%d1, %a0
	bsr.s	divide
	move.b	4(%sp), %d1
	eor.b	%d1, 8(%sp)
	bpl.s	3f
	neg.l	%d0
3:	rts
