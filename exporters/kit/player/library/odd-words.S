/* SPDX-License-Identifier: MIT-0 */
/* The routines and variables that the code from split-words.c needs. */
	.bss
	.even
	.globl	__even_place
__even_place:
	.skip	8
flags:	.skip	8

/* Reading the status register would trap on a 68010 and later, so each flag is kept in a word's top bit. */
	.text
	.globl	__save_flags
__save_flags:
	smi	flags
	seq	flags + 2
	svs	flags + 4
	scs	flags + 6
	rts

/* The X flag needs no saving, because copying bytes leaves it alone. */
	.globl	__restore_flags
__restore_flags:
	movem.l	%d0/%a0, -(%sp)
	lea	flags, %a0
	subx.b	%d0, %d0
	.rept	4
	lsl.w	(%a0)+
	addx.b	%d0, %d0
	.endr
	move.w	%d0, %ccr
	movem.l	(%sp)+, %d0/%a0
	rts
